"""Problems and figures as lines for a terminal."""
