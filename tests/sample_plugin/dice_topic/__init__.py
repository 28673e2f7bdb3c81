"""A sample plug-in for quizgen: the topic `dice`."""
