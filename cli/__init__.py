"""Arguments, progress and the terminal tutor."""
