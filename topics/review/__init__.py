"""Topics that cover the whole course."""
