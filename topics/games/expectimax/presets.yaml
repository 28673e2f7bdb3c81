easy:
  depth: 2
  branching: 2..4
  leaves: 9
  values: 0..12
  require: {fractions: 1, denominator: 1..4}
medium:
  depth: 3
  branching: 2..3
  leaves: 13
  values: -5..15
  require: {fractions: 2, denominator: 1..4}
hard:
  depth: 4
  branching: 2..3
  leaves: 19
  values: -9..12
  layers: [max, chance, min, chance]
  require: {fractions: 4, denominator: 1..6}
