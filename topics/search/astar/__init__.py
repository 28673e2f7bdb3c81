"""The topic `astar`."""
