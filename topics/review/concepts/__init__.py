"""The topic `concepts`."""
