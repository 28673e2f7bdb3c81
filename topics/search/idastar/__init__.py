"""The topic `idastar`."""
