"""Pure, exact algorithms that return traces: no I/O and no wording."""
