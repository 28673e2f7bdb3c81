easy:
  nodes: 6
  heuristic: consistent
  require: {expansions: 5}
medium:
  nodes: 8
  require: {expansions: 6}
hard:
  nodes: 10
  heuristic: admissible
  require: {expansions: 9, replaced: true, reopened: true}
