"""The algorithms of the chapter on games."""
