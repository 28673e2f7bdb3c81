easy:
  nodes: 7
  heuristic: consistent
  require: {expansions: 5, guessed_steps: 0..1}
medium:
  nodes: 8
  require: {expansions: 6, guessed_steps: 0..1}
hard:
  nodes: 10
  heuristic: admissible
  require: {expansions: 9, replaced: true, reopened: true, guessed_steps: 0..1}
