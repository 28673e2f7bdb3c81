"""The topics of the chapter on games, and what they share."""
