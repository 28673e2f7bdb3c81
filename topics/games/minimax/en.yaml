title: Minimax
summary: The backed-up value of every node of a game tree, and the line of best play.
legend: Upward triangles are MAX nodes, and downward triangles are MIN nodes. Each leaf shows its utility for MAX.
legend_max: Triangles are MAX nodes, and each leaf shows its utility for MAX.
legend_chance: Circles are chance nodes, whose children are equally likely.
legend_probabilities: Circles are chance nodes, and each of their branches is labelled with its probability.
task: Consider this zero-sum game tree.
reminder:
  players: A MAX node takes the largest of its children's values, and a MIN node the smallest.
  max: A MAX node takes the largest of its children's values.
label: {node: Node, value: Value}
note:
  values: Write each value in the box under its node.
layer: {max: MAX, min: MIN, chance: CHANCE}
alt: "{node} is a {player} node with children {children}."
alt_probabilities: Their probabilities are {probabilities}.
ask:
  values: Give the minimax value of each non-leaf node.
  value: What is the value of the root {root}?
  best_move: Which child of {root} should {player} choose?
  line: Which path does the game follow if both players play optimally? List the names of its nodes, from {root} to a leaf.
  line_to_chance: Which path does the game follow under optimal play? List the names of its nodes, from {root} to the first chance node or leaf.
backup:
  max: "{node} = max({children}) = {value}"
  min: "{node} = min({children}) = {value}"
  chance: '{node} = \(\frac{1}{\val{size}} (\val{total}) = \val{value}\)'
  weighted: '{node} = \(\val{total} = \val{value}\)'
conclusion: The root has the value {value}, and the best move is to {moves}. Optimal play follows the thick line, {line}.
conclusion_chance: The root's value is {value}.
slide:
  max: "{node} is a MAX node, so it takes the largest value of its children: {sum}."
  min: "{node} is a MIN node, so it takes the smallest value of its children: {sum}."
  chance: "{node} is a chance node, so it takes the expected value of its children: {sum}."
mistakes:
  swapped: MAX and MIN swapped
step:
  value: What is the value of {node}?
  hint:
    max_node: "{node} is a MAX node, so it takes the largest of its children's values."
    min_node: "{node} is a MIN node, so it takes the smallest of its children's values."
    chance_node: "{node} is a chance node, so it takes the average of its children's values."
    weighted_node: "{node} is a chance node. Multiply each child's value by its probability, and add up the products."
    children: The children of {node} have the values {children}.
hints:
  values:
    - Work upward from the leaves. A MAX node takes its largest child, and a MIN node its smallest.
    - Start with {lowest}, a {lowest_player} node whose children have the values {lowest_leaves}.
  value:
    - Back the values up from the leaves, one level at a time. Pruning never changes the root's value.
    - Start with {lowest}, and go on until you have the values of {root_moves}.
  best_move:
    - The best move leads to the child whose value the root takes.
    - Compare the backed-up values of {root_moves}.
  line:
    - At each node, the player moves to the child whose value that node takes.
    - Choose among {root_moves} by their backed-up values, and then choose again below that node.
