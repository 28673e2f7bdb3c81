# 按“盲目搜索、代价树搜索、启发式搜索、博弈搜索”的次序编排。
title: 搜索策略全章复习题
course: open-closed
lang: zh
instructions: 请按各题所附的约定作答，并把最终答案填入方框。
problems:
  - {topic: concepts, points: 20, draw: 10, chapters: [search, games]}
  - {topic: bfs, points: 6}
  - {topic: dfs, points: 6}
  - {topic: ids, points: 6}
  - {topic: ucs, points: 8}
  - {topic: cheapest-dfs, points: 6}
  - {topic: greedy, points: 6}
  - {topic: local-best, points: 6}
  - {topic: astar, points: 10}
  - {topic: idastar, points: 8}
  - {topic: heuristics, points: 12}
  - {topic: weighted, points: 10}
  - {topic: eight-puzzle, points: 10}
  - {topic: tiles, points: 14}
  - {topic: minimax, points: 8}
  - {topic: tictactoe, points: 10}
  - {topic: alphabeta, points: 14}
  - {topic: race, points: 10}
  - {topic: mcts, points: 10}
