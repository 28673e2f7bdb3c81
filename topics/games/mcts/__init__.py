"""The topic `mcts`."""
