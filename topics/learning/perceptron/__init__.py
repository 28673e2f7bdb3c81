"""The topic `perceptron`."""
