"""The topic `heuristics`."""
