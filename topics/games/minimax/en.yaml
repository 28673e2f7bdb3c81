title: Minimax
summary: The backed-up value of every node of a game tree, and the line of best play.
legend: MAX moves at triangles that point up, and MIN at those that point down. Squares are leaves, with the payoff to MAX.
legend_chance: A circle is a chance node, whose children are equally likely.
legend_probabilities: A circle is a chance node. The number at the end of each of its branches is that branch's probability.
layer: {max: MAX, min: MIN, chance: CHANCE}
alt: "{node} is a {player} node with children {children}."
alt_probabilities: Their probabilities are {probabilities}.
ask:
  values: Give the backed-up value of every inner node.
  value: What is the value of the root A?
  best_move: To which child of A should {player} move?
  line: Which path does the game take if both players play their best? List its nodes, from A to a leaf.
  line_to_chance: Which path does the game take if the players play their best? List its nodes, from A to the first chance node or leaf.
backup:
  max: "{node} = max({children}) = {value}"
  min: "{node} = min({children}) = {value}"
  chance: "{node} = ({total}) / {size} = {value}"
conclusion: The root's value is {value}, by moving to {moves}. The line of best play, drawn heavy, is {line}.
conclusion_chance: The root's value is {value}.
mistakes:
  swapped: MAX and MIN swapped
step:
  value: What is the value of {node}?
hints:
  values:
    - Work upward from the leaves. A triangle that points up takes its largest child; one that points down takes its smallest.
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
