"""The topic `maze`."""
