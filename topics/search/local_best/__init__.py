"""The topic `local-best`."""
