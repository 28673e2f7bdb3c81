rounds:
  tree: The search tree of the last iteration. The numbers give the order of the visits. Faded nodes are not visited.
  crosses: A cross marks a branch that was tried, but whose \(f\) is above the limit.
  ask:
    limits: The search takes {rounds} iterations. Give the \(f\)-limit of each.
    earlier: List the nodes visited {round}, in order.
    last: List the nodes visited in the last iteration, in order. You do not have to list the goal.
    last_no_goal: List the nodes visited in the last iteration, in order.
    values: Give {what} of each node visited in the last iteration, except the goal.
    values_until: Give {what} of the nodes visited at steps {first} to {last} of the last iteration, except the goal.
    limit: What is the \(f\)-limit of iteration {round}?
  goal_test:
    removal: Stop when a goal is visited.
    generation: Stop as soon as a goal within the limit is generated.
  head: {round: Iteration, limit: Limit, taken: Nodes in the order visited, cut_off: Above the limit}
  last: Last iteration
  values_row: Its \(g\) values
  space: Scratch space for the search trees (not graded)
  costs: 'In the last iteration, \(g\) is: {entries}.'
  cut_short: These are the first {shown} of {rounds} iterations, and the last.
  first_limit: The first limit is the \(f\)-value of the start, {limit}.
  next_limit: In iteration {before}, {node} has the lowest \(f\) above the limit, so iteration {round} has the limit {limit}.
  begins: With the limit {limit}, the order begins {order}.
  whole: With the limit {limit}, the order is {order}.
  goes_on: No goal is found within that limit, so another iteration follows.
  alt: "The search tree of the last iteration, whose nodes are visited in this order: {order}."
task: Run {method} from {start} to {goals}.
task_no_goal: Run {method} from {start}, until nothing is left to expand.
or: " or "
and: "{others} and {last}"
directed: Each edge shows its cost.
undirected: Each edge is two-way and shows its cost.
h_in_nodes: Each node shows its heuristic value \(h\).
two_heads: An edge with two arrowheads goes both ways.
parallel: Where several edges lead from one node to another, only the cheapest counts.
rule_infinite: A node with \(h = \infty\) is added like any other. All infinite values are equal, and come after the finite ones.
cost_tree:
  caption: "The search tree. Edges show their costs, and #1, #2, … is the order in which nodes are taken."
  subscripts: Subscripts number the copies of a node as they are generated; answers may leave them out.
  faded: Faded nodes are dropped as repeats.
  branch: The goal is reached along {path}.
  alt: "The search tree has these branches: {branches}."
h_in_table: The table gives the heuristic values \(h\).
tag: {start: start, goal: goal}
alt: "A graph with these edges and costs: {edges}."
alt_h: "The heuristic values are {values}."
node: Node
lists:
  frontier: {frontier: the frontier, frontier_title: Frontier, explored: Explored}
  open-closed: {frontier: OPEN, frontier_title: OPEN, explored: CLOSED}
rule:
  alphabetical: Visit successors in alphabetical order.
  reverse: Visit successors in reverse alphabetical order.
  listed: "Visit each node's successors in this order. {lists}."
  generate:
    alphabetical: Generate successors in alphabetical order.
    reverse: Generate successors in reverse alphabetical order.
    listed: "Generate each node's successors in this order. {lists}."
  expand:
    alphabetical: Expand each node's successors in alphabetical order.
    reverse: Expand each node's successors in reverse alphabetical order.
    listed: "Visit each node's successors in this order. {lists}."
  own_path: \(g\) is the cost of the path that the search took to the node.
  alphabet: Here, alphabetical order is {names}.
  ties:
    alphabetical: Break ties in {measure} alphabetically.
    fifo: If nodes have the same {measure}, choose the one that was added first.
    lifo: If nodes have the same {measure}, choose the one that was added last.
    path: Break ties in {measure} by the alphabetical order of the whole paths.
  tied_copies: If two copies of a node tie, choose the one that was added first.
  renewed: When you break ties, treat a node whose cost was lowered as newly added.
  goal_test:
    removal: Stop when a goal is removed from {frontier}.
    generation: Stop as soon as a goal is generated.
  repeats:
    once: Add a node only if it has never been on {frontier}.
    reopen: Keep only the cheapest path found to each node (the earlier one, if costs are equal). If you find a cheaper path to an expanded node, put that node back on {frontier}.
    frontier: Never expand a node twice. If you find a cheaper path to a node on {frontier}, replace the old path.
    closed: A node may be on {frontier} more than once. Never add an expanded node, and never expand a node twice.
    path: Skip a node that is already on the current path. Visit a node again if you reach it by another path.
    reached: Add a node again, even an expanded one, only if its new path is cheaper than all earlier ones. Older copies stay on {frontier} and are expanded in their turn.
    none: "Use tree search: do not check for repeated nodes."
measure: {g: the path cost \(g\), f: the \(f\)-value}
ask:
  order: List the nodes in order of expansion. You do not have to list the goal.
  order_no_goal: List the nodes in order of expansion.
  values: Give {what} of each expanded node, except the goal.
  values_until: Give {what} of the nodes expanded at steps {first} to {last}, except the goal.
  frontier: Which nodes are added to {frontier} but never expanded? Do not list the goal that ends the search.
  path: What path does the search return?
  cost: What is the cost of this path?
  optimal_cost: What is the cost of an optimal path?
  optimal: Is this path optimal?
  verdict: Is this path optimal? If not, name its first node that has a cheaper path from {start}.
  verdict_goals: Is this path optimal? If not, name its first node that has a cheaper path from {start}. Count all goals as one node.
box:
  no_path: There is no path.
  not_optimal: "No, at node"
trace:
  node: Node expanded
  frontier: "{frontier_title} after this step (not graded)"
  open: "{frontier_title} (not graded)"
  closed: "{explored} (not graded)"
head:
  step: Step
  taken: Node
  parent: Parent
  frontier: "{frontier_title} after this step"
  explored: "{explored}"
columns:
  plain: In each row, the first node of {frontier} is removed next.
  g: In each row, the first node of {frontier} is removed next. The parentheses show \(g\).
  h: In each row, the first node of {frontier} is removed next. The parentheses show \(h\).
  f: In each row, the first node of {frontier} is removed next. The parentheses show \(g + h = f\).
goal_taken: "{node} is a goal, so the search stops."
newest_first: New successors go to the front. If a node appears twice, its newer copy comes first.
cut_short: These are the first {shown} of {steps} steps.
remark:
  skipped: Before step {step}, the search discards {entries}, since these nodes have already been expanded.
  skipped_one: Before step {step}, the search discards {entries}, since {node} has already been expanded.
  tied: In step {step}, the nodes {nodes} have the same {measure}. The rule for ties chooses {node}.
  copy: "{node} (from {parent})"
  tied_copies: In step {step}, two copies of {node} tie, and the one reached from {parent} is chosen.
  many_tied: Ties are broken in steps {steps}.
  many_skipped: Before steps {steps}, the search discards copies of nodes that have already been expanded.
  replaced: In step {step}, a cheaper path to {node} (\(g = \val{g}\)) replaces the one on {frontier}.
  added: In step {step}, a cheaper path to {node} (\(g = \val{g}\)) is added, and the older copy stays on {frontier}.
  reopened: In step {step}, a cheaper path to {node} (\(g = \val{g}\)) puts it back on {frontier}, though it has been expanded.
  goal: In step {step}, the goal {node} is generated, and the search stops.
found: The search returns {path}. Its cost is {cost}.
is_optimal: No path is cheaper, so this path is optimal.
by_luck: On other graphs, this search may miss the optimal path.
not_optimal: "This path is not optimal: {path} costs only {cost}."
witness: This path reaches {node} at a cost of {g}, but {least} is enough. It reaches every earlier node as cheaply as possible.
left_waiting: "Generated but never expanded: {names}."
not_found: Nothing is left to expand and no goal was found, so there is no path.
all_visited: Nothing is left to expand, so the search ends.
takes: At step {step}, {frontier} holds {entries}; {node} is next, because {reason}.
takes_briefly: At step {step}, {node} is next, because {reason}.
and_tie: "{reason}, and the rule for ties prefers it to the others with that value"
ends_here: The search ends with step {step}.
by_path: At step {step}, the path that is expanded is {path}, with g = {g}.
slide:
  frontier: "{frontier_title}"
  explored: "{explored}"
  order: Order
  start: At the start, {frontier} holds only {node}.
  reading:
    plain: It is listed with the next node first.
    g: It is listed with the next node first, and \(g\) in parentheses.
    h: It is listed with the next node first, and \(h\) in parentheses.
    f: It is listed with the next node first, and \(g + h = f\) in parentheses.
  expand: Expand {node}
  goal_title: Reach the goal {node}
  first: The search begins with {node}.
  takes: "{node} is next, because {reason}."
  skipped: "Removed and skipped, as already expanded: {nodes}."
  goal: It is a goal, so the search stops.
  added: It adds {entries} to {frontier}.
  none_added: It adds nothing to {frontier}.
  repeats: "Reached before, and not added again: {nodes}."
  child:
    replaced: A cheaper path to {child} (\(g = \val{g}\)) replaces the old one.
    copy: A cheaper path to {child} (\(g = \val{g}\)) is added, and the old one stays.
    reopened: A cheaper path to {child} (\(g = \val{g}\)) puts it back on {frontier}.
    goal: It generates the goal {child}, so the search stops.
  round: Iteration {round}, with the limit {limit}
  first_round: The first iteration has the depth limit {limit}.
  next_round: No goal was found, so the search starts again with the depth limit {limit}.
  visited: Visited
  cut_off: Cut off
  visit: Visit {node}, at depth {value}. Its path is {path}.
  visit_f: Visit {node}, whose \(f = \val{value}\) is within the limit. Its path is {path}.
  at_limit: This is the depth limit, so the search goes no deeper.
  beyond: "Over the limit, and cut off: {entries}."
mistakes:
  generation: Stopping when the goal is generated, not when it is removed from the frontier
  removal: Stopping when the goal is removed from the frontier, not when it is generated
  h_alone: Ordering by h alone
  g_alone: Ordering by g alone
  g_added: Ordering by g + h, not by h alone
  last_edge: The last edge's cost used for the whole path's
  h_summed: h summed along the path
  cheaper_ignored: A cheaper path to a queued node ignored
  dearer_removed: The older copy removed when a cheaper path is found, against the rule
  not_reopened: An expanded node not reopened for a cheaper path
  reopened: An expanded node reopened, against the rule
  tie_rule: Ties broken by another rule
  successor_order: Successors visited in the opposite order
  whole_frontier: The best node of the whole frontier expanded, not the best of the newest children
  unsorted: The children not sorted by their values
  one_level_short: Each iteration stopped one level short of its limit
  no_revisits: A node skipped because another path had already reached it
  children_by_f: Children visited in order of f
  goal_past_limit: A goal accepted though its f is over the limit
  largest_cut_off: The limit raised to the highest f cut off, not the lowest
  limit_by_one: The limit raised by 1, not to the lowest f cut off
  limit_on_g: The limit put on g, not on g + h
  cut_off_listed: Nodes past the limit listed as visited
  stack: A stack used in place of a queue
  queue: A queue used in place of a stack
step:
  next: Which node is expanded next?
  done: "Taken so far, in order: {nodes}."
  waiting: "On {frontier}: {entries}."
  entry: "{entry} from {parent}"
  takes: "{node} is next, because {reason}. The choice was among {entries}."
  takes_only: "{node} is next, because nothing else is on {frontier}."
  values: Expand {node}, which has g = {g}. Give {measure} for {names}.
  sum:
    g: For {node}, \(g = \val{before} + \val{cost} = \val{g}\).
    f: For {node}, \(g = \val{before} + \val{cost} = \val{g}\), so \(f = \val{g} + \val{h} = \val{f}\).
  g_for_f: g given in place of f, with h left out
  h_for_f: h given in place of f, with g left out
  traced: "Go back from the goal, from each node to its parent: {path}."
  returned: The search returns {path}.
  hint:
    siblings: Among the successors of one node, the order in the rules decides.
    skipped: An entry is discarded if its node has been expanded already.
    g: "{node} has g = {g}. To get the g of a child, add the cost of the move from {node} to that child."
    f: Then add the child's own h, since f = g + h. The h of {node} plays no part.
again:
  hint: The new path has g = {g} + {cost}. Compare that with {old}, and see whether {node} has been expanded.
  ask: "{parent} (g = {g}) reaches {node} again, by an edge of cost {cost}. The best path to {node} so far has g = {old}. What happens?"
  option:
    keep: keep the old path
    replace: replace the waiting entry
    reopen: reopen the expanded node
    add: add the new path
  why:
    keep: The new path has g = {g} + {cost} = {new}, which is not less than {old}, so it is dropped.
    barred: The new path has g = {new}, which is less than {old}, but {node} has been expanded and these rules never add it again.
    replace: The new path has g = {g} + {cost} = {new} < {old}, and {node} is still on {frontier}, so its entry is replaced.
    reopen: The new path has g = {g} + {cost} = {new} < {old}, and {node} has been expanded, so it goes back on {frontier}.
    add: The new path has g = {g} + {cost} = {new} < {old}, so it is added. No entry is removed.
own_hint:
  order: &own_order Expanding {start} generates {successors}. Decide by the rules which of them is expanded first.
  rounds: *own_order
  limits: The first iteration visits {start} and generates {successors}. For {node}, f = {value}; compare that with the limit.
  values: Reached straight from {start}, {node} has {measure} = {value}. Go on like that, and note for each entry the node that generated it.
  frontier: Expanding {start} adds {successors}. Go on adding, and cross out each node as you expand it.
  path: Which expansion generated the entry for {goals} that ended the search? Go back from there to {start}.
  cost: Begin with 0 at {start}, and add each edge up to {goals}. The edge from {start} to {node}, for example, costs {cost}.
  optimal: &own_optimal Write beside each node the least cost of reaching it from {start}. Begin with {successors}, and go on to {goals}.
  verdict: *own_optimal
  optimal_cost: *own_optimal
hints:
  order:
    - Keep a written frontier. At each step, remove one node from it, and add that node's successors.
    - Check the rules for the goal test and for nodes that are reached twice.
  values:
    - g is the cost of the path by which this search reached the node, which may not be the cheapest one.
    - A child's g is its parent's g plus the cost of the edge between them.
  frontier:
    - Every successor of an expanded node is added, unless the rule for repeated nodes drops it.
    - Leave out each node that is in your order.
  path:
    - The path is not the order of expansion.
    - Start from the goal, and follow each node back to the one from which it was generated.
  cost:
    - Add the costs of the edges on the path.
    - Heuristic values are no part of the cost.
  verdict:
    - Look for any other path from the start to the goal that costs less.
    - Walk along the path, and compare its cost so far with the least cost of each node.
  optimal: &optimal
    - Look for any other path from the start to the goal that costs less.
    - Work back from the goal to find each node's true cost.
  optimal_cost: *optimal
