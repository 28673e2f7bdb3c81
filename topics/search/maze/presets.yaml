easy:
  algorithm: bfs
  rows: 4
  columns: 5
  require: {expansions: 10, detours: 2..9, distance: 3..20, waiting: 2..20, guessed_steps: 0..1}
medium:
  algorithm: greedy
  rows: 5
  columns: 6
  require: {expansions: 12, detours: 2..9, blocked: true, waiting: 2..20, guessed_steps: 0..1}
hard:
  algorithm: astar
  rows: 6
  columns: 7
  require: {expansions: 16, detours: 4..20, blocked: true, waiting: 2..20, guessed_steps: 0..1}
