title: Alpha–beta pruning
summary: The root's value, the best move, α and β at each node, and what is pruned.
task: Search this game tree with α–β pruning.
