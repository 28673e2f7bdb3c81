"""The topics of the chapter on learning, and what they share."""
