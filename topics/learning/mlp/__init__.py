"""The topic `mlp`."""
