title: Searches compared
summary: One graph, and several searches that all go different ways on it.
method: each of the searches below
labelled: "{label}: {text}"
labelled_title: "{title} ({label})"
every_search: All searches
difference: "{label} against {base}: Δg = {cost}, and Δn = {nodes}."
rule: "{title}. {rule}"
ask:
  order: the order in which nodes are taken for expansion, beginning with the start. A goal at the end is optional.
  path: the path that is returned.
  cost: What does each path cost?
  optimal: Which of {labels} return a path of least cost?
  comparison: Compare each search with {base}. Δg is the cost of its path minus that of {base}, and Δn is its number of expansions minus that of {base}. Taking the goal is not an expansion.
head: {search: Search, order: Order, expansions: Expansions, path: Path, cost: Cost, optimal: Optimal}
hints:
  order:
    - Start afresh for each search. They differ only in which node leaves the frontier next.
    - Keep a written frontier, with the number by which this search orders it.
  path:
    - The path is not the order of expansion.
    - Start from the goal, and follow each node back to the one from which this search generated it.
  cost:
    - Add the costs of the edges on each path, even where the search ignored them.
  comparison:
    - A negative Δn means less work, and a positive Δg a dearer path.
  optimal:
    - Find the least cost from the start to the goal, and compare each path's cost with it.
