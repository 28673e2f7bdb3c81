title: Search quiz, CS50 style
course: cs50
paper: letter
instructions: Follow the rules printed with each problem, and write your final answers in the boxes.
problems:
  - {topic: concepts, points: 10, difficulty: easy, subjects: [formulation, uninformed, informed]}
  - {topic: maze, points: 12}
  - {topic: degrees, points: 8}
  - {topic: tictactoe, points: 10, difficulty: easy}
  - {topic: alphabeta, points: 10, difficulty: easy, ask: [value, best_move, pruned]}
