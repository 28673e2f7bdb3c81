title: Alpha–beta pruning
summary: The root's value, the best move, α and β at each node, and what is pruned.
task: Search this game tree with α–β pruning.
ask:
  values: Give the minimax value of every inner node, with no pruning.
  bounds: Give the final α and β at each inner node that is visited.
  own_bounds: Give the final α of each MAX node and the final β of each MIN node that is visited.
  pruned: Which leaves are never visited? An inner node's name stands for all the leaves below it.
  cuts: Write α or β under each node where an α-cut or β-cut happens.
  best_order: In what order should the children of A be searched, to visit the fewest leaves? Each subtree stays as it is.
rule:
  order: Visit children from left to right.
  inherit: The root starts with α = −∞ and β = +∞, and each node with its parent's current α and β.
  equal: Prune a node's remaining children as soon as α ≥ β.
  strict: Prune a node's remaining children only when α > β, not when they are equal.
  own_equal: Prune a MIN node's remaining children as soon as its β ≤ the α of any MAX ancestor, and a MAX node's as soon as its α ≥ the β of any MIN ancestor.
  own_strict: Prune a MIN node's remaining children only when its β < the α of some MAX ancestor, and a MAX node's only when its α > the β of some MIN ancestor.
  soft: After each child, a MAX node updates α and a MIN node updates β, and then tests for a cut. A node returns the best value among the children that it visited.
  test-first: After each child, a node first tests whether the new value would bring α and β to a cut. If so, it returns at once and leaves α and β as they were; if not, a MAX node updates α and a MIN node updates β. A node returns the best value among the children that it visited.
  hard: After each child, a MAX node updates α and a MIN node updates β, and then tests for a cut. A MAX node returns its α, and a MIN node its β.
  own: "At a MAX node write only α, and at a MIN node only β: the best value among the children that the node itself visited, which it also returns."
  cuts: A cut at a MIN node is an α-cut, and a cut at a MAX node is a β-cut. It counts only if it removes a branch.
reading: Each node shows the maximum or minimum of its unpruned children, which may be only a bound on its minimax value. α and β show their superseded values before the final one, and pruned branches are crossed.
no_cutoff: No branch is pruned.
reordered: In the order {orders}, the search visits {fewest} leaves, against {now} as drawn. No order visits fewer.
unpruned: Minimax values, with no pruning
trace:
  gives: "{child} gives {value} to the {player} node {node}"
  gives_bound: "{child} has the value {value}, but returns its {childs} = {returned} to the {player} node {node}"
  value: value {best}
  bound: "{mine} = {bound}"
  update: "{gives}, which then has {bounds}."
  go_on: "{node} goes on to its next child, as its {tested} {sign} {other} = {limit}."
  cutoff: "{other}-cut at {node}: after {child}, its {tested} {sign} {other} = {limit}{origin}. Prune {skipped}."
  source:
    parent: ", set by its parent {owner}"
    deep: ", set by its ancestor {owner} (a deep cutoff)"
cause_visited: "{leaf} is visited: its value is what causes the cut at {node}. Only the children after it are pruned."
mistakes:
  parent_only: Comparing with the parent only, so that deep cutoffs are missed
  equality: The other rule for α = β
  reversed_test: The test for a cut reversed
  globals: α and β kept as global variables, not restored on the way back up
  right_to_left: Children visited from right to left
  cause_pruned: The leaf that causes a cut counted as pruned
step:
  bounds: "{gives}. What are α and β at {node} now?"
  own: "{gives}. What is {mine} at {node} now?"
  prune: Are the remaining children of {node} pruned?
hints:
  bounds:
    - A MAX node can only raise α, and a MIN node can only lower β. A bound is passed down to the children.
    - Start at the left, and update {lowest} after each of its leaves ({lowest_leaves}). Only then does the node above it change.
  pruned:
    - After each child, compare α with β at that node. The leaf that causes a cut has been visited.
    - Finish {first_move} first. Its value gives A a bound, which holds at every node below {last_move} too.
  cuts:
    - A MIN node is stopped by an α from above; a MAX node by a β.
    - Search {root_moves} in turn, and look for nodes that stop while they still have children to visit.
  best_order:
    - Pruning is strongest when a good bound is known early.
    - Try the best of {root_moves} first, then count the leaves visited in each other subtree.
