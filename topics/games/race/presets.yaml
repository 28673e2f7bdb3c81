easy:
  length: 6..8
  nodes: 11..14
  plain: false
  ask: [leaves, repeats, values, winning_move]
medium:
  length: 6..8
  nodes: 22..26
  plain: false
  ask: [leaves, repeats, values, winning_move]
hard:
  length: 6..8
  nodes: 29..33
  plain: false
  ask: [leaves, repeats, values, winning_move]
