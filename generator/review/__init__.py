"""Instances for the review chapter."""
