easy:
  nodes: 5
  heuristics: 2
  ask: [true_costs, admissible, consistent]
medium:
  nodes: 6
  heuristics: 2
  ask: [true_costs, admissible, consistent, dominance, admissible_range]
hard:
  nodes: 7
  heuristics: 3
