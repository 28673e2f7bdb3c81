"""The topic `expectimax`."""
