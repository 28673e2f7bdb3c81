"""The topic `tiles`."""
