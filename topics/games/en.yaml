or: " or "
