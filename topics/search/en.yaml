rounds:
  tree: The last round's tree. Numbers give the order; faded nodes are never taken.
  ask:
    limits: What is the limit in each round? R1 is the first.
    earlier: In what order are nodes taken in {round}? Begin with the start.
    last: In what order are nodes taken in the last round? Begin with the start.
    values: "Give {what} of each node that the last round takes, in steps {first} to {last}. Step 1 takes the start, so {measure}{first} is for node {first} of that round's order. Leave out the goal."
    limit: What is the limit in round {round}?
  head: {round: Round, limit: Limit, taken: Taken in order, cut_off: Cut off}
  costs: "In the last round, g is: {entries}."
  found: Goal found
  cut_short: These are the first {shown} of {rounds} rounds, and the last.
  first_limit: The first limit is the start's f, which is {limit}.
  next_limit: The least f cut off in round {before} is that of {node}, so round {round} has the limit {limit}.
  begins: With the limit {limit}, the order begins {order}.
  whole: With the limit {limit}, the order is {order}.
  goes_on: No goal is found within that limit, so another round follows.
  alt: "The search tree of the last round, whose nodes are taken in this order: {order}."
task: Run {method} from {start} to {goals}.
task_no_goal: Run {method} from {start}, until nothing is left to expand.
or: " or "
directed: Edges are one-way, and each shows its cost.
undirected: Edges are two-way, and each shows its cost.
alt: "A graph with these edges and costs: {edges}."
node: Node
lists:
  frontier: {frontier: the frontier, explored: Explored}
  open-closed: {frontier: OPEN, explored: CLOSED}
rule:
  alphabetical: Try a node's successors in alphabetical order.
  reverse: Try a node's successors in reverse alphabetical order.
  listed: "Try each node's successors in this order. {lists}."
  alphabet: Here, alphabetical order is {names}.
  ties:
    alphabetical: Break a tie alphabetically, then in favour of the older entry.
    fifo: Break a tie in favour of the older entry.
    lifo: Break a tie in favour of the newer entry.
    path: Break a tie by the alphabetical order of the whole paths.
  goal_test:
    removal: Test for the goal when a node is taken from {frontier}, not when it is generated.
    generation: Test for the goal when a node is generated, and stop at once if it is one.
  repeats:
    once: Never add a node that is on {frontier} or has been expanded.
    reopen: If a node is reached again by a cheaper path, that path takes the place of the old one as a new entry, even if the node has been expanded. Otherwise, drop the new path.
    frontier: Never add a node that has been expanded. If a node on {frontier} is reached again by a cheaper path, that path takes the place of the old one as a new entry; otherwise, drop the new path.
    closed: A node may be on {frontier} several times, but it is expanded only once. If it is taken again, skip it and do not list it.
    path: Never add a node that is already on its own path. Other paths may expand the same node again; list it each time.
    reached: Add a node that is reached again only if the new path to it is cheaper than every earlier one, even if it has been expanded. A dearer entry stays on {frontier}; when its turn comes, take it, expand it and list it again.
    none: This is tree search, with no check for repeated nodes. List a node each time that it is taken.
measure: {g: the path cost g, f: f = g + h}
ask:
  order: In what order are nodes taken for expansion? Begin with the start; a goal at the end is optional.
  values: "Give {what} of each node as it is taken, in steps {first} to {last}. Step 1 takes the start, so {measure}{first} is for node {first} of the order. Leave out the goal."
  frontier: When the search ends, which nodes have been added to {frontier} but never taken?
  path: Which path is returned?
  cost: What does that path cost?
  optimal: Is that path optimal (of least cost)?
  verdict: Is that path optimal (of least cost)? If not, name the first node on it to which there is a cheaper path.
  verdict_goals: Is that path optimal (of least cost)? If not, name the first node on it to which there is a cheaper path. A cheaper path to any goal counts against its last node.
head:
  step: Step
  taken: Taken
  parent: From
  frontier: Then on {frontier}
  explored: "{explored}"
columns:
  plain: Each row lists {frontier} in the order in which it would be taken.
  g: Each row lists {frontier} in the order in which it would be taken, with g in brackets.
  h: Each row lists {frontier} in the order in which it would be taken, with h in brackets.
  f: Each row lists {frontier} in the order in which it would be taken, with g + h = f in brackets.
goal_taken: "This is the goal: stop."
cut_short: These are the first {shown} of {steps} steps.
remark:
  skipped: Before step {step}, {node} is taken again and skipped.
  tied: In step {step}, the rule for ties picks {node}.
  many_tied: The rule for ties decides steps {steps}.
  many_skipped: A node that has been expanded is taken again and skipped before steps {steps}.
  replaced: In step {step}, a cheaper path to {node} (g = {g}) replaces the one on {frontier}.
  added: In step {step}, a cheaper path to {node} (g = {g}) is added, and the dearer entry stays on {frontier}.
  reopened: In step {step}, a cheaper path to {node} (g = {g}) puts it back on {frontier}, though it has been expanded.
  goal: In step {step}, the goal {node} is generated, and the search stops.
found: The path is {path}, at a cost of {cost}.
is_optimal: No path is cheaper.
not_optimal: "It is not optimal: {path} costs {cost}."
witness: The first node of the path found that can be reached more cheaply is {node}, at {least} and not {g}.
left_waiting: "Added but never taken: {names}."
not_found: Nothing is left to expand and no goal was found, so there is no path.
all_visited: Nothing is left to expand, so the search ends.
takes: At step {step}, {frontier} holds {entries}; {node} is next, because {reason}.
takes_briefly: At step {step}, {node} is next, because {reason}.
and_tie: "{reason} and the rule for ties picks it"
ends_here: The search ends with step {step}.
by_path: At step {step}, the path that is taken is {path}, with g = {g}.
mistakes:
  generation: The goal tested when it is generated, not when it is taken
  removal: The goal tested when it is taken, not when it is generated
  h_alone: Ordering by h alone
  g_alone: Ordering by g alone
  g_added: Ordering by g + h, not by h alone
  last_edge: The last edge's cost used for the whole path's
  h_summed: h summed along the path
  cheaper_ignored: A cheaper path to a queued node ignored
  dearer_removed: The dearer entry removed when a cheaper path is found, against the rule
  not_reopened: An expanded node not reopened for a cheaper path
  reopened: An expanded node reopened, against the rule
  tie_rule: Another rule for ties
  successor_order: Successors tried in the opposite order
  whole_frontier: The best node of the whole frontier taken, not the best of the newest children
  unsorted: The children not sorted by their values
  one_level_short: Each round stopped one level short of its limit
  no_revisits: A node skipped because another path had already reached it
  children_by_f: Children tried in order of f
  goal_past_limit: A goal accepted though its f is over the limit
  largest_cut_off: The limit raised to the largest f cut off, not the least
  limit_by_one: The limit raised by 1, not to the least f cut off
  limit_on_g: The limit put on g, not on g + h
  cut_off_listed: Nodes past the limit listed as taken
  stack: A stack used in place of a queue
  queue: A queue used in place of a stack
step:
  next: Which node is taken next?
  waiting: "On {frontier}: {entries}."
  entry: "{entry} since step {step}"
  values: Expand {node}, which has g = {g}. Give {measure} for {names}.
  queued: "Added to {frontier}: {entries}."
again:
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
  order: &own_order Expanding {start} generates {successors}. Decide by the rules which of them is taken first.
  rounds: *own_order
  limits: The first round takes {start} and generates {successors}. For {node}, f = {value}; compare that with the limit.
  values: Reached straight from {start}, {node} has {measure} = {value}. Go on like that, and note for each entry the node that generated it.
  frontier: Expanding {start} adds {successors}. Go on adding, and cross out each node as you take it.
  path: Which expansion generated the entry for {goals} that ended the search? Go back from there to {start}.
  cost: Begin with 0 at {start}, and add each edge up to {goals}. The edge from {start} to {node}, for example, costs {cost}.
  optimal: &own_optimal Write beside each node the least cost of reaching it from {start}. Begin with {successors}, and go on to {goals}.
  verdict: *own_optimal
  comparison: Count the nodes in each order from {start} on, but leave out {goals}.
hints:
  order:
    - Keep a written frontier. At each step take one node off it, and add that node's successors.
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
  optimal:
    - Look for any other path from the start to the goal that costs less.
    - Work back from the goal to find each node's true cost.
