easy:
  nodes: 6
  algorithms: [bfs, dfs, ucs]
  heuristic: consistent
  require: {expansions: 16, paths: 2..7}
medium:
  nodes: 7
  algorithms: [bfs, dfs, ucs, astar]
  heuristic: consistent
  require: {expansions: 24, paths: 3..7}
hard:
  nodes: 9
  algorithms: [bfs, dfs, ucs, greedy, astar]
  heuristic: consistent
  require: {expansions: 35, paths: 4..7}
