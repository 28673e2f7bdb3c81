"""The Python interface, which the commands also use. docs/python.md describes it."""
