"""What grading writes: tables of marks, statistics and feedback."""
