"""The topic `ids`."""
