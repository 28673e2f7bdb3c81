"""The topic `convolution`."""
