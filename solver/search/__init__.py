"""The algorithms of the chapter on search."""
