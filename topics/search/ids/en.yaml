title: Iterative deepening search
summary: The order of each round of depth-limited search, the path and its cost.
method: iterative deepening search
rule: Each round is a new depth-first search with a limit on depth, which is 0, then 1, then 2, and so on. The start has depth 0. A node at the limit is taken and listed, but gets no children.
round: the round with depth limit {limit}
columns: Each round starts afresh and goes one level deeper.
beyond: "{node} is not reached there, as it lies at depth {value}."
misses: Iterative deepening finds the fewest steps, not the least cost.
hints:
  rounds: &ids_order
    - Forget the round before, and start again from the start node.
    - Follow one branch down to the limit before you try the next. Draw the tree as you go.
  order: *ids_order
