"""Random instances for the chapter on games."""
