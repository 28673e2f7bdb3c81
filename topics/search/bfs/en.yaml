title: Breadth-first search
summary: The order of expansion, the path and its cost, with a queue.
method: breadth-first search
rule: "Use {frontier} as a queue: take the node that has waited longest."
reason: it has waited longest
misses: Breadth-first search finds the fewest steps, not the least cost.
