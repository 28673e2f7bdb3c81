"""The topic `eight-puzzle`."""
