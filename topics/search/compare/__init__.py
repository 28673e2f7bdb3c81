"""The topic `compare`."""
