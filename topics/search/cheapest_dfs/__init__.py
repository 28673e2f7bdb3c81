"""The topic `cheapest-dfs`."""
