"""The topic `tictactoe`."""
