"""The topic `alphabeta`."""
