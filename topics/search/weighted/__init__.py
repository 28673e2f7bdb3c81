"""The topic `weighted`."""
