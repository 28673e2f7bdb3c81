"""The topic `kmeans`."""
