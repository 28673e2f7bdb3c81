title: Games quiz
instructions: Follow the rules printed with each problem, and write your final answers in the boxes.
problems:
  - {topic: concepts, points: 10, chapters: [games]}
  - {topic: minimax, points: 8}
  - {topic: alphabeta, points: 14}
  - {topic: expectimax, points: 8}
  - {topic: mcts, points: 10, difficulty: easy}
