# The line of best play is asked from the root, so an answer may leave the root out.
forms: [no_start]
