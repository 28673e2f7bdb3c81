title: Depth-first search
summary: The order of expansion, the path and its cost, with a stack.
method: depth-first search
rule: "Use {frontier} as a stack: the children just generated go on top, with the first to be tried uppermost."
reason: it is on top of the stack
misses: Depth-first search takes no account of cost.
