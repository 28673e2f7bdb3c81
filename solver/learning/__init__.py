"""The algorithms of the chapter on learning."""
