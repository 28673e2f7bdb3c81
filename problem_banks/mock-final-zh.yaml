title: 人工智能导论期末模拟试卷
course: open-closed
lang: zh
instructions: 请按各题所附的约定作答，并把最终答案填入方框。
problems:
  - {topic: concepts, points: 20, draw: 10}
  - {topic: astar, points: 10}
  - {topic: heuristics, points: 10, difficulty: easy}
  - {topic: alphabeta, points: 14}
  - {topic: mcts, points: 8, difficulty: easy}
  - {topic: regression, points: 8}
  - {topic: knn, points: 6, difficulty: easy}
  - {topic: kmeans, points: 8, difficulty: easy}
  - {topic: perceptron, points: 8, difficulty: easy}
  - {topic: convolution, points: 8}
