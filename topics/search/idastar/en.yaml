title: IDA* search
summary: The limit on f and the order of each round, the path and its cost.
method: iterative deepening A* (IDA*)
rule: Each round is a new depth-first search with a limit on f = g + h, where g is the cost of the path. A child whose f is greater than the limit is cut off, even if it is a goal, and is not listed. The first limit is the start's f. Each later one is the least f cut off in the round before; a child dropped as a repeat does not count.
round: round {round}
columns: Each node has g + h = f in brackets. The least f that a round cuts off is the next limit.
beyond: "{node} is cut off there, as its f is {value}."
misses: It is missed because a node is not tried again when a cheaper path reaches it.
hints:
  limits:
    - The first limit is h of the start.
    - Note the f of each child that a round cuts off. The least of them is the next limit.
  rounds: &idastar_order
    - Start again from the start node. Children are tried in their usual order, not in order of f.
    - Take a child only if its g + h is at most the limit.
  order: *idastar_order
