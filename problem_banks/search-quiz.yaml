title: Search quiz
instructions: Follow the rules printed with each problem, and write your final answers in the boxes.
problems:
  - {topic: concepts, points: 10, chapters: [search]}
  - {topic: dfs, points: 8}
  - {topic: ucs, points: 10}
  - {topic: astar, points: 12}
  - {topic: heuristics, points: 10, difficulty: easy}
