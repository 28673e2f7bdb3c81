"""Random instances that meet requirements."""
