"""The topic `regression`."""
