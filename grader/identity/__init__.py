"""Whose each row is, and which of a student's rows count."""
