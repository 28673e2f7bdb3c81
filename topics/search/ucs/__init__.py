"""The topic `ucs`."""
