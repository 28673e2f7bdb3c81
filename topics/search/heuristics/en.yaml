title: Heuristics
summary: True costs, admissibility, consistency, dominance, and the range of a hidden value.
task: The goals of this graph are {goals}, and each row of the table is a heuristic.
task_one: The goal of this graph is {goals}, and each row of the table is a heuristic.
word: {standard: consistent, two-sided: monotone}
neither: neither
rule:
  admissible: h*(n) is the least cost from n to a goal. h is admissible if h(n) ≤ h*(n) at every node n.
  standard: h is consistent if h(goal) = 0 and h(u) − h(v) ≤ c(u, v) on every arc u→v, where c is its cost.
  two-sided: h is monotone if h(goal) = 0 and 0 ≤ h(u) − h(v) ≤ c(u, v) on every arc u→v, where c is its cost.
  both_ways: A two-way edge is an arc in each direction.
  dominance: One heuristic dominates another if it is at least as large at every node and larger at one, whether or not it is admissible.
ask:
  true_costs: Give the true cost h* of each node.
  admissible: Is {h} admissible? If not, name a node that shows it.
  consistent: Is {h} {word}? If not, name an arc that shows it.
  dominance: Which of h₁ and h₂ dominates the other?
  admissible_range: For which x ≥ 0 is {h} admissible?
  consistent_range: For which x ≥ 0 is {h} {word}?
reading: The heavy edges are cheapest paths to the goal, which give h*. Any value above h* is shaded in the table.
reason:
  true_cost: The cheapest path from {node} is {path}, so h*({node}) = {cost}.
  admissible: "{h} is admissible: it is nowhere above h*."
  inadmissible: "{h} is not admissible: {facts}."
  consistent: "{h} is {word}: every arc keeps the rule."
  inconsistent: "{h} is not {word}: {facts}."
  dominates: "{a} dominates {b}: it is nowhere smaller, and it is larger at {node}."
  neither: "Neither dominates: {a} is larger at {above}, and {b} at {below}."
  equal: "Neither dominates: {a} and {b} are equal."
  admissible_range: "The other values of {h} are at most h*, so it is admissible for 0 ≤ x ≤ h*({node}) = {most}."
  arc_limits: "{arc} needs {range}"
  arcs: For {h} to be {word}, {facts}.
  together: The other arcs keep the rule, so {low} ≤ x ≤ {high}.
  no_x: No value of x meets every condition.
mistakes:
  taken_for_consistent: Admissible taken to mean consistent
  not_shortest: h compared with a path that is not the cheapest
  one_way: A two-way edge checked in one direction only
hints:
  true_costs:
    - Work backward from the goal.
    - Begin with h* = 0 at {goals}. A node's h* is the least, over its arcs, of the arc's cost plus h* at its end. More edges may cost less.
  admissible:
    - Compare h with h* at every node.
    - One node with h above h* is enough to make it inadmissible. For instance, compare h({node}) with h*({node}).
  consistent:
    - Go through the arcs one by one. An admissible h need not be consistent.
    - Look for an arc along which h falls by more than the arc costs. On {u}→{v}, h({u}) − h({v}) may be at most {cost}.
  dominance:
    - Compare the two rows node by node.
    - Begin with h₁({node}) and h₂({node}). If each is larger somewhere, neither dominates.
  admissible_range:
    - Only the node with x is in question.
    - Compare x with h*({x}).
  consistent_range:
    - Each arc into or out of the node with x gives an inequality.
    - The arcs are {arcs}. Those out of {x} bound x from above, and those into it from below.
