title: Midterm on search and games, CS188 style
course: cs188
paper: letter
instructions: Follow the rules printed with each problem, and write your final answers in the boxes.
problems:
  - topic: concepts
    points: 16
    draw: 8
    subjects: [formulation, uninformed, informed, heuristics, minimax, pruning]
  - {topic: compare, points: 20}
  - {topic: astar, points: 14, heuristic: admissible}
  - {topic: heuristics, points: 20}
  - {topic: alphabeta, points: 18, ask: [value, best_move, bounds, pruned]}
  - {topic: expectimax, points: 12}
