title: Introduction to AI, mock final
instructions: Follow the rules printed with each problem, and write your final answers in the boxes.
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
