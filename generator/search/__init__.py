"""Random instances for the chapter on search."""
