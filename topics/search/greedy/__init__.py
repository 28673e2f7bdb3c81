"""The topic `greedy`."""
