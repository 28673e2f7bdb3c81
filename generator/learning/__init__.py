"""Random instances for the chapter on learning."""
