title: Minimax
summary: The backed-up value of every node of a game tree, and the best move.
legend: MAX moves at triangles that point up, and MIN at those that point down. Squares are leaves, with the payoff to MAX.
legend_chance: A circle is a chance node, whose children are equally likely.
layer: {max: MAX, min: MIN, chance: CHANCE}
alt: "{node} is a {player} node with children {children}."
ask:
  values: Give the backed-up value of every inner node.
  value: What is the value of the root A?
  best_move: To which child of A should {player} move?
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
    - Start with the nodes just above the leaves, and work upward.
    - A triangle that points up takes its largest child; one that points down takes its smallest.
  value:
    - Back the values up from the leaves, one level at a time.
    - Pruning never changes the root's value, so plain minimax will check it.
  best_move:
    - Compare the values of the root's children.
    - The best move leads to the child whose value the root takes.
