"""The topic `minimax`."""
