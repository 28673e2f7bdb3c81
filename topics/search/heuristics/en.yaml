title: Heuristics
summary: True costs, admissibility, consistency, dominance, and the range of a hidden value.
task: "{goals} are the goal nodes."
task_one: "{goals} is the goal node."
table: The table gives the heuristics {names}.
table_one: The table gives the heuristic {names}.
unknown: One value in it, \(x\), is unknown.
word: {standard: consistent, two-sided: monotone}
neither: Neither
rule:
  admissible: \(h\) is admissible if \(h(n) \le h^*(n)\) at every node \(n\), where \(h^*(n)\) is the cost of a cheapest path from \(n\) to a goal.
  standard: \(h\) is consistent if it is 0 at a goal and \(h(u) - h(v) \le c(u, v)\) for every edge \(u \to v\) of cost \(c(u, v)\).
  two-sided: \(h\) is monotone if it is 0 at a goal and \(0 \le h(u) - h(v) \le c(u, v)\) for every edge \(u \to v\) of cost \(c(u, v)\).
  infinite: \(h^* = \infty\) where no goal can be reached. Count \(\infty \le \infty\) as true, and \(\infty - \infty\) as 0.
  finite_x: \(x\) is finite.
  both_ways: An undirected edge counts in both directions.
  dominance: One heuristic dominates another if it is nowhere smaller and somewhere larger. Neither has to be admissible.
ask:
  true_costs: Give \(h^*\), the cost of a cheapest path to the goal, for each node.
  admissible: Is {h} admissible? If not, give a counterexample.
  consistent: Is {h} {word}? If not, give a counterexample.
  dominance: Which of \(h_1\) and \(h_2\) dominates the other?
  admissible_range: For what values of \(x \ge 0\) is {h} admissible?
  consistent_range: For what values of \(x \ge 0\) is {h} {word}?
box: {true_cost: \(h^*\), admissible: "No, at node", consistent: "No, on edge"}
reading: The heavy edges are cheapest paths to the goal, which give \(h^*\).
shaded: Values that are greater than \(h^*\) are shaded in the table.
step: What is \(h^*(\val{node})\), the cost of a cheapest path from {node} to a goal?
reason:
  true_cost: The cheapest path from {node} is {path}, so h*({node}) = {cost}.
  no_path: No path leads from {node} to a goal, so h*({node}) = ∞.
  admissible: '{h} is admissible: it is at most \(h^*\) at every node.'
  inadmissible: "{h} is not admissible: {facts}."
  consistent: "{h} is {word}: every edge meets the condition."
  inconsistent: "{h} is not {word}: {facts}."
  dominates: "{a} dominates {b}: it is nowhere smaller, and it is larger at {node}."
  neither: "Neither dominates: {a} is larger at {above}, and {b} at {below}."
  equal: "Neither dominates: {a} and {b} are equal."
  admissible_range: The other values of {h} are at most \(h^*\), so it is admissible for \(0 \le x \le h^*(\val{node}) = \val{most}\).
  arc_limits: '{arc} needs \(\val{range}\)'
  arcs: For {h} to be {word}, {facts}.
  together: The other edges meet the condition, so \(\val{low} \le x \le \val{high}\).
  no_x: No value of x meets every condition.
mistakes:
  taken_for_consistent: Admissible taken to mean consistent
  not_shortest: h compared with a path that is not the cheapest
  one_way: An undirected edge checked in one direction only
hints:
  true_costs:
    - Work backward from the goal.
    - Begin with h* = 0 at {goals}. A node's h* is the least, over its edges, of the edge's cost plus h* at its end. More edges may cost less.
  admissible:
    - Compare h with h* at every node.
    - One node with h above h* is enough to make it inadmissible. For instance, compare h({node}) with h*({node}).
  consistent:
    - Go through the edges one by one. An admissible h need not be consistent.
    - Look for an edge along which h falls by more than the edge costs. On {u}→{v}, h({u}) − h({v}) may be at most {cost}.
  dominance:
    - Compare the two rows node by node.
    - Begin with h₁({node}) and h₂({node}). If each is larger somewhere, neither dominates.
  admissible_range:
    - Only the node with x is in question.
    - Compare x with h*({x}).
  consistent_range:
    - Each edge into or out of the node with x gives an inequality.
    - The edges are {arcs}. Those out of {x} bound x from above, and those into it from below.
