"""Tests for the author of a topic. docs/adding-a-topic.md shows how to run them with pytest."""

from .contract import CHECKS
from .helpers import a_class, assert_legible, key_of, marks_for, score_for

__all__ = ["CHECKS", "a_class", "assert_legible", "key_of", "marks_for", "score_for"]
