"""The topic `dfs`."""
