"""The topic `knn`."""
