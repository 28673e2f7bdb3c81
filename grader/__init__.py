"""Answers to marks. Nothing here knows a topic by name."""
