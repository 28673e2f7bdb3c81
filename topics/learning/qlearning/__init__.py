"""The topic `qlearning`."""
