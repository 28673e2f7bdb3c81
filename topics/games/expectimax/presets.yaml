easy:
  depth: 2
  branching: 2..4
  leaves: 9
  values: 0..12
  require: {fractions: 1, denominator: 1..4}
medium:
  depth: 4
  branching: 2..3
  leaves: 12
  values: -5..15
  require: {chance_nodes: 5, fractions: 2, denominator: 1..6}
hard:
  depth: 4
  branching: 2..3
  leaves: 16
  values: -9..12
  layers: [max, chance, min, chance]
  chances: unequal
  require: {chance_nodes: 6, fractions: 4, denominator: 1..12}
