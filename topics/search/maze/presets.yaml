easy:
  algorithm: bfs
  rows: 4
  columns: 5
  require: {expansions: 10, detours: 2..9, distance: 3..20}
medium:
  algorithm: greedy
  rows: 5
  columns: 6
  require: {expansions: 11, detours: 2..9, blocked: true}
hard:
  algorithm: astar
  rows: 6
  columns: 7
  require: {expansions: 16, detours: 4..20, blocked: true}
