title: Constraint satisfaction
summary: Forward checking, MRV and LCV, AC-3 and backtracking, with numeric constraints or on a map.
task:
  one_domain: Each of {variables} has the domain {domain}.
  own_domains: The table gives the domain of each variable.
  on_edges: The edges of the graph show the constraints.
  listed: "The constraints are: {constraints}."
  free: There are no constraints.
  map: "The regions of a map are to be coloured. In the constraint graph, an edge joins two regions that must have different colours. Each node shows its domain: {colours}."
colour: "{letter} is {name}"
colours: {R: red, G: green, B: blue, Y: yellow, P: purple}
alt:
  nodes: A constraint graph with the nodes {variables}.
  edges: Its edges are {edges}.
  domains: "The domains are: {domains}."
between: "; "
or: " or "
variable: Variable
domain: Domain
queue: Queue
constraints: "Constraints: {constraints}"
constraints_one: "Constraint: {constraints}"
room: Work (not graded)
rule:
  unary: Apply the constraints on a single variable before anything else.
  together: All constraints on the same two variables count as one constraint.
  degree: A variable’s degree counts only its unassigned neighbours.
  arc_order:
    alphabetical: AC-3’s queue is first in, first out, and starts with all arcs in alphabetical order.
    listed: AC-3’s queue is first in, first out. It starts with two arcs for each constraint, in the listed order. The arc from the constraint’s first variable comes first.
  revise: Revising \(X \to Y\) can remove values only from \(X\).
  requeue:
    others: If revising \(X \to Y\) removes a value, add all arcs into \(X\) except \(Y \to X\), in alphabetical order. Skip any arc that is already in the queue.
    all: If revising \(X \to Y\) removes a value, add all arcs into \(X\), in alphabetical order. Skip any arc that is already in the queue.
  empty: If AC-3 empties a domain, answer only “No solution”.
  ties: If a tie remains, choose any of the tied answers.
reminder:
  forward: Forward checking removes the values that conflict with an assigned variable.
  variable: MRV picks the variable with the fewest values, and a tie goes to the highest degree.
  value: LCV picks the value that rules out the fewest values of unassigned neighbours.
  arcs: Revising \(X \to Y\) removes each value of \(X\) that conflicts with every remaining value of \(Y\).
when:
  checked: After {assignment} and forward checking
  start: Before any assignment
ask:
  forward: Assign {assignment} and run forward checking. Which values remain?
  variable: "{when}, which variable does MRV choose? Break ties by degree."
  value: "{when}, which value would LCV try first for {x}?"
  value_of_chosen: Which value does LCV try first for the variable that MRV chooses?
  arcs: Run AC-3. Which values remain?
  arcs_afresh: Start again with no assignment, and run AC-3. Which values remain?
  removals: Run AC-3 from the original domains, with this queue. List in order the arcs whose revision removes a value. Write each in the form \(X \to Y\).
  backtracking:
    forward-checking: Run backtracking search with forward checking from the original domains, and stop at the first solution. Take the variables in the order {order}, and try values {values}. List every assignment as “variable=value”, including those that empty a domain or are undone later.
    plain: Run backtracking search without forward checking from the original domains, and stop at the first solution. Take the variables in the order {order}, and try values {values}. Skip any value that conflicts with an assigned variable. List every assignment as “variable=value”, including those that are undone later.
values:
  rising: from smallest to largest
  named: in the order {values}
  listed: in their listed order
mark: Mark each one that remains.
none: No values remain
no_solution: No solution
phase:
  forward: Forward checking
  variable: MRV and degree
  value: Least constraining value
  arcs: AC-3
  removals: The arcs that remove values
  backtracking: Backtracking
step:
  forward: Assign {assignment} and run forward checking. Which values of {x} remain?
  arcs: Revise {arc}. Which values of {x} remain?
  queued: Revising {arc} removed a value from {x}. For which variables \(Z\) does the arc \(Z \to \val{x}\) join the queue?
  queued_hints:
    - "{x} has fewer values now, so a value of one of its neighbours may have lost its support."
    - Go through the arcs into {x}. Leave out those that the rule excludes, and those that are in the queue already.
  backtracking: What is assignment {number} of the backtracking search?
forward:
  start: Assign {assignment}.
  loses: "{assignment} rules out {removed} for {x}, which leaves {kept}."
  keeps: No value of {x} conflicts with {assignment}, so it keeps {kept}.
  apart: "{x} shares no constraint with an assigned variable, so it keeps {kept}."
variable_step:
  alone: "{tied} has the fewest values left ({size}), so MRV chooses it."
  tied: "The smallest domains (size {size}) belong to {tied}. Count their unassigned neighbours: {degrees}. So choose {best}."
  degree: "{x} has {count}"
value_step:
  rules_out: "{pair} rules out {count} values ({pairs})."
  rules_out_one: "{pair} rules out 1 value ({pairs})."
  nothing: "{pair} rules out nothing."
  best: That is the fewest, so LCV tries {best} first.
  tied: No value rules out fewer, so LCV may try {best} first.
arcs:
  start: The queue starts with both arcs of every constraint.
  again: "{arc} was queued again, because {y} lost a value."
  removes: Revising {arc} removes {removed} from {x}, because {y} has no compatible value in {theirs}.
  keeps: Revising {arc} removes nothing, since each value of {x} has a compatible value of {y} in {theirs}.
  queued: Add {arcs} to the queue.
  none_queued: No arc has to be added to the queue.
  empty: A domain is empty, so AC-3 stops.
  queue: "Queue: {arcs}"
  queue_empty: The queue is empty.
  into: "Arcs into {x}: {arcs}"
  removals: "In the table, the arcs that remove a value are {arcs}."
  head: [Step, Arc \(X \to Y\), Removed from \(X\), Domain of \(X\), Added to the queue]
  shortened: The table leaves out the revisions that remove nothing.
  end: "The queue is empty, and the domains are: {domains}."
  fixed_point: "A domain is empty, so AC-3 stops, and the problem has no solution. If it went on, it would end with: {domains}."
search:
  made: Assignments
  forward-checking: Search with forward checking, from the domains below.
  plain: Search without forward checking, and skip values that conflict with an assigned variable.
  order: Take the variables in the order {order}, and try values {values}.
  so_far: "Assignments so far, including any that were undone: {made}"
  line: "Assignment {number}: {text}"
  leaves: "{pair} leaves {domains}."
  fits: "{pair} conflicts with no earlier assignment."
  dead_end: "{pair} leaves no value for {empty}, so it is undone."
  next_value: Try the next value of {x}.
  back: No other value is left, so go back to {x}.
  failed: No choice is left, so the problem has no solution.
  solved: "{pair} completes a solution."
mistakes:
  no_requeue: Arcs not queued again after a domain lost a value
  one_way: Each constraint revised in one direction only
  propagates: Forward checking carried on beyond the assigned variable’s neighbours
  no_degree: A tie in MRV broken alphabetically, not by degree
  degree_first: The variable chosen by degree before MRV
  most_constraining: The value that rules out the most chosen, not the fewest
  no_lookahead: The search went on after forward checking had emptied a domain
  dead_ends_omitted: The assignments that empty a domain left out
  solution_only: Only the solution listed, without the assignments that were undone
why:
  prompt: Suppose that AC-3 ends with no empty domain. Must the problem have a solution? Give a reason or an example.
  answer: No. AC-3 tests only two variables at a time. Three regions that all border each other, with the same two colours, are arc consistent but cannot be coloured.
  rubric: ["No, because arc consistency looks at one constraint at a time.", A valid example or argument that the constraints can still fail together.]
hints:
  forward:
    - Only the neighbours of an assigned variable can lose values.
    - For each neighbour, put {assignment} into the constraint, and test the neighbour’s values one by one.
    - Stop there. In forward checking, a domain that shrinks does not affect its own neighbours.
  variable:
    - Count the values that each unassigned variable has left.
    - Keep only the variables with the smallest count.
    - If several remain, count the edges from each of them to unassigned variables, and take the one with the most.
  value:
    - Consider only the values that the variable has left.
    - For each of them, count the remaining values of its unassigned neighbours that would conflict with it.
    - Add up the counts over all those neighbours, and take the value with the smallest total.
  arcs:
    - Each constraint gives two arcs. Revising an arc changes only the domain at its start.
    - The queue starts with {first_arcs}. Always revise against the domains as they are now.
    - Whenever a variable loses a value, its neighbours may lose values too, so revise the arcs into it again.
  removals:
    - Write the queue down, and cross out each arc as you revise it.
    - The queue starts with {first_arcs}. List an arc only if its revision removes a value.
    - An arc that joins the queue again may remove more values. If it does, list it again.
  backtracking:
    - Begin with {first}, and try its values in the order {first_values}.
    - After each assignment, cross out the values of its neighbours that conflict with it. Those are never assigned.
    - When you undo an assignment, put back the values that it crossed out, and try the variable’s next value.
