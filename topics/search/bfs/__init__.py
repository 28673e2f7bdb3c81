"""The topic `bfs`."""
