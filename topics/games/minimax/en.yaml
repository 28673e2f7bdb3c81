title: Minimax
summary: The backed-up value of every node of a game tree, and the best move.
