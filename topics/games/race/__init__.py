"""The topic `race`."""
