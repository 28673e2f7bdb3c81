"""Ready exam specs."""
