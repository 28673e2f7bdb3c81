title: Alpha–beta pruning
summary: The root's value, the best move, α and β at each node, and what is pruned.
task: Run α–β pruning on this game tree.
ask:
  values: Give the minimax value of each non-leaf node, without pruning.
  bounds: Give the final α and β of each non-leaf node that is visited.
  own_bounds: Give the final α of each visited MAX node, and the final β of each visited MIN node.
  pruned: Which leaves are pruned (never visited)?
  cuts: At which nodes does pruning happen? Write α for an α-cutoff (at a MIN node) and β for a β-cutoff (at a MAX node).
  best_order: In which order should the children of {root} be searched, so that the fewest leaves are visited? Do not reorder anything below them.
  pruned_range: For which values of {x} is {node} pruned (never visited)?
  visited_range: For which values of {x} is {node} visited (not pruned)?
  move_range: For which values of {x} is the move to {move} strictly better for {player} than every other move at {root}?
unknown:
  task: In this game tree, {x} is an unknown real number.
  form: Give each answer as an inequality in {x}, or write “all” or “none”.
  reading: "The figure shows the minimax values that do not depend on {x}. The others are:"
  method: When the search comes to a node, α is the largest value among the earlier children of its MAX ancestors, and β is the smallest among the earlier children of its MIN ancestors.
  pruned: For {node}, α = {alpha} and β = {beta}. It is pruned if α {sign} β, which holds {when}.
  visited: For {node}, α = {alpha} and β = {beta}. It is visited if α {sign} β, which holds {when}.
  best: "{move} has the value {value}, and the best of the other moves has {rival}. So {move} is strictly better {when}."
  from: "{value} (from {nodes})"
  when: exactly when {range}
  always: for every value of {x}
  never: for no value of {x}
  sources: For {node}, α comes from {alphas}, and β comes from {betas}.
  no_node: no node
label: {own_bound: α or β, cutoff: Cutoff, no_cutoff: Mark here if there is no cutoff}
note:
  bounds: Write the final values in the right-hand boxes. The left-hand boxes are for your working. Leave unvisited nodes blank.
  pruned: Put an X in the box under each of them.
  cuts: Leave a node blank if it is never visited, or if all its children are visited.
  order: Write one child in each box.
rule:
  equal: Visit children from left to right, and prune as soon as α ≥ β.
  strict: Visit children from left to right, and prune only when α > β, not when α = β.
  own_equal: Visit children from left to right. Prune as soon as α ≥ β for a node and one of its ancestors.
  own_strict: Visit children from left to right. Prune only when α > β (not α = β) for a node and one of its ancestors.
  inherit: Each node starts with its parent's α and β.
  soft: After each child, update α or β, then test for pruning. Return the best child value seen.
  test-first: After each child, test for pruning first. Update α or β only if the value causes no cutoff. Return the best child value seen.
  hard: After each child, update α or β, and then test for pruning. A MAX node returns its α, and a MIN node its β.
  own: "A MAX node has only α, and a MIN node only β: the best value among its own visited children."
reminder:
  bounds: The root starts with α = −∞ and β = +∞. MAX nodes raise α, and MIN nodes lower β.
reading: Each node shows the best value among its visited children. After pruning, this may be only a bound on its minimax value. Old values of α and β are struck through. A cross marks a pruned branch.
no_cutoff: No branch is pruned.
reordered: In the order {orders}, the search visits {fewest} leaves, against {now} as drawn. No order visits fewer.
unpruned: Minimax values, with no pruning
trace:
  gives: "{child} returns {value} to the {player} node {node}"
  gives_bound: "{child} has the value {value}, but returns its {childs} = {returned} to the {player} node {node}"
  value: '{node} has the value {best}, and {best}'
  bound: '{node} has {mine} = {bound}, and {bound}'
  update: "{gives}, which then has {bounds}."
  go_on: '{tested} {sign} {other} = {limit}. So the search goes on to its next child.'
  cutoff: '{other}-cutoff at {node}. After {child}, {tested} {sign} {other} = {limit}{origin}. Prune {skipped}.'
  source:
    parent: " (from its parent {owner})"
    deep: " (a deep cutoff: the bound comes from its ancestor {owner})"
cause_visited: "{leaf} is visited: its value is what causes the cutoff at {node}. Only the children after it are pruned."
slide:
  bounds: Each node that the search reaches shows its [α, β]. It gets a value when the search leaves it.
  own: Each node that the search reaches shows its α or its β. It gets a value when the search leaves it.
mistakes:
  parent_only: Comparing with the parent only, so that deep cutoffs are missed
  equality: The other rule for α = β
  reversed_test: The test for a cutoff reversed
  globals: α and β kept as global variables, not restored on the way back up
  right_to_left: Children visited from right to left
  cause_pruned: The leaf that causes a cutoff counted as pruned
  tie_counted: A tie counted as a strictly better move
  passed_up: The unknown passed up the tree without comparing it with the other children
step:
  bounds: "{gives}. What are α and β at {node} now?"
  own: "{gives}. What is {mine} at {node} now?"
  prune: Are the remaining children of {node} pruned?
  why:
    first: This is the first value that reaches {node}.
    best: A {player} node changes only {mine}, here to {operator}({old}, {returned}).
    stops: The test for a cutoff comes first, and it succeeds, so {mine} is not updated.
  hint:
    max: "{node} is a MAX node, so only α can change here, and it can only rise."
    min: "{node} is a MIN node, so only β can change here, and it can only fall."
    first: No value has reached {node} before this one.
    compare: So far, {node} has {mine} = {old}. Compare that with {returned}.
    test_first: By these rules, a node that stops does not update its bound. It stops if {returned} {stop_sign} {other}.
    test: A {player} node stops as soon as its best value so far is {stop_sign} {other}.
    tested: At {node}, the best value so far is {best}, and {other} = {limit}.
  overwritten: The bound replaced by the child's value, without comparing the two
  other_bound: "{other} changed at a {player} node, in place of {mine}"
  not_inherited: "{other} not passed down from the parent"
hints:
  bounds:
    - A MAX node can only raise α, and a MIN node can only lower β. A bound is passed down to the children.
    - Start at the left, and update {lowest} after each of its leaves ({lowest_leaves}). Only then does the node above it change.
  pruned:
    - After each child, compare α with β at that node. The leaf that causes a cutoff has been visited.
    - Finish {first_move} first. Its value gives {root} a bound, which holds at every node below {last_move} too.
  cuts:
    - A MIN node is stopped by an α from above; a MAX node by a β.
    - Search {root_moves} in turn, and look for nodes that stop while they still have children to visit.
  best_order:
    - Pruning is strongest when a good bound is known early.
    - Try the best of {root_moves} first, then count the leaves visited in each other subtree.
  pruned_range:
    - Write each node's value in terms of {x}, such as min({x}, 5). Then find α and β just before the node would be visited, and compare them.
    - "{sources}"
  move_range:
    - Pruning does not change the best move, so use plain minimax. A tie is not strictly better.
    - Write the values of {root_moves} in terms of {x}, and compare them.
nothing_left: At {nodes}, the condition for pruning holds only after the last child, so nothing is left to prune.
