"""The topic `degrees`."""
