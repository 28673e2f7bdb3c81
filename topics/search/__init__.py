"""The topics of the chapter on search, and what they share."""
