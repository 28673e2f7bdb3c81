"""From users' files to rows of answers."""
