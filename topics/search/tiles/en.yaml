title: The sliding-tile row
summary: A* on a row of black and white tiles, and whether its heuristic is admissible and consistent.
row: A row holds black tiles (B), white tiles (W) and one gap (E). A tile next to the gap may slide into it, at a cost of 1.
jump_one: A tile may also jump over one tile into the gap, at a cost of {jump_cost}.
jump: A tile may also jump over at most {count} tiles into the gap; this costs {per_tile} for each tile jumped, plus 1.
goal: The goal is to have every W left of every B, with the gap anywhere.
task: Search from {start} by f = g + h, where h = {weight} × the number of pairs. Each B makes a pair with every W to its right.
tested:
  whole: the search tree
  first: the tree of the first {count} expansions
  first_one: the tree of the first expansion
word: {standard: consistent, two-sided: "monotone on {tested}"}
failing: {standard: not consistent, two-sided: "not monotone on {tested}"}
rule:
  moves: Generate a node's children in the order of the tiles that can move, the leftmost tile first.
  closed: Drop a child whose row has already been expanded.
  admissible: h is admissible if h ≤ h* for every row of these tiles, where h* is the least cost to a goal.
  standard: h is consistent if h(goal) = 0 and h(u) − h(v) ≤ c(u, v) for every move u→v, where c is its cost.
  two-sided: h is monotone on a search tree if h(goal) = 0 and 0 ≤ h(u) − h(v) ≤ c(u, v) for every node u and child v in it, where c is the move's cost. A child that is dropped as a repeat is not in the tree.
ask:
  h: What is h({start})?
  order: In what order are rows taken for expansion? Write each in letters, beginning with {start}. A goal at the end is optional.
  values: "Give g and h of the row that is taken at each of these steps. Step #1 takes {start}."
  path: Which path is returned? List its rows from the start to the goal.
  cost: What does the path that is returned cost?
  optimal: Is the path that is returned optimal (of least cost)?
  admissibility: Is h admissible? If not, name a row that shows it.
  consistency:
    standard: Is h consistent? If not, name a move that shows it, as the rows before and after.
    two-sided: Is h monotone on {tested}? If not, name a branch that shows it, parent first.
  admissible: Is h admissible?
  standard: Is h consistent?
  two-sided: Is h monotone on {tested}?
  witness: If it is not, give one branch that breaks the rule, parent first. If it is, write “none”.
alt:
  row: The row {row}.
  tree: "The search tree from {start}, with these moves: {moves}."
reading: Under each row of the search tree is g + h = f. The numbers above give the order of expansion, and the path found is heavy. Children dropped as repeats are left out.
columns: The table lists {frontier} in the order in which it would be taken, with f in brackets.
too_large: The search tree has {nodes} nodes, too many to draw.
jump_costs_more: A jump costs {per_tile} for each tile jumped, plus 1.
reason:
  h: "{start} has {count} pairs, so h = {weight} × {count} = {h}."
  h_one: "{start} has one pair, so h = {weight} × 1 = {h}."
  cost: The path is {path}, at a cost of {cost}.
  inadmissible: "h is not admissible: h({row}) = {h}, but {path} reaches a goal at a cost of {true}."
  admissible: h is admissible.
  slide: A slide changes no pair.
  jump_one: A jump over one tile costs {cost}, and lowers h by at most {fall}.
  jump: A jump over {count} tiles costs {cost}, and lowers h by at most {fall}.
  so: So any path to a goal, where h = 0, costs at least h.
  checked: "h is admissible: it is at most h* for each of the {rows} rows."
  standard: "h is consistent: it is 0 at a goal, a slide leaves it unchanged, and no jump lowers it by more than the jump costs."
  two-sided: "h is monotone on {tested}: it is 0 at a goal, and on no branch does it rise, or fall by more than the move costs."
  falls: "h is {failing}: on {move} it falls from {before} to {after}, though the move costs only {cost}."
  rises: "h is {failing}: on {move} it rises from {before} to {after}."
tree:
  prompt: Draw the search tree. Give g, h and f at each node, and number the nodes in their order of expansion.
  answer: The tree is drawn in the worked solution.
  rubric:
    - "Two fifths: each expanded node has the right children."
    - "Two fifths: g, h and f are right; take off for an early error only once."
    - "One fifth: the numbering follows the least f, and stops at a goal."
design:
  prompt: Design a heuristic h₂ for this game, and show that it is admissible. It must not be a multiple of h, nor the same on all rows that are not goals.
  answer: "Answers vary. One is h₂ = 0 at a goal, and h₂ = {per_tile} × the number of pairs + 1 elsewhere. A slide undoes no pair. A jump over n tiles undoes at most n pairs, and costs {per_tile} × n + 1. A row that is not a goal needs at least one jump, so any path to a goal costs at least h₂."
  rubric:
    - "Half: h₂ can be worked out on any row without a search, is 0 at the goals, and meets both conditions."
    - "Half: shows h₂ ≤ h* for every row, for instance from what each move costs and how much it can undo."
why:
  admissible:
    prompt: Why is h admissible, or why not?
    answer: "{reasons}"
    rubric:
      - "Half: compares h with the least cost h* of reaching a goal."
      - "Half: for “no”, any row with h > h*, with both values; for “yes”, an argument that covers every row."
  consistent:
    prompt: Why is h {word}, or why not?
    answer: "{reasons}"
    rubric:
      - "Half: compares the change in h over a move with the move's cost."
      - "Half: for “no”, any move that breaks the rule, with its numbers; for “yes”, covers both slides and jumps."
mistakes:
  no_weight: The weight left out of h
  unit_cost: Every move counted as 1
  start_only: h compared with h* at the start only
  taken_for_consistent: Admissible taken to mean consistent or monotone
hints:
  h:
    - For each W of {start}, count the B tiles anywhere to its left.
    - Add those counts, and multiply by {weight}.
  order:
    - Draw the tree, with g + h = f under each row. Always take the open row with the least f.
    - The children of {start} are {children}. Only a jump over a tile of the other colour changes h. Drop a child that undoes the last move.
  values:
    - g is the cost of the moves from {start}, and h depends on the row alone.
    - A slide adds 1 to g, and a jump over one tile {jump_cost}. Each pair adds {weight} to h.
  path:
    - The path is not always the order of expansion.
    - Follow the tree from the goal back to {start}.
  cost:
    - A slide costs 1, and a jump over one tile {jump_cost}.
    - Add up the moves from {start}; the cost is g at the goal.
  optimal:
    - An admissible h guarantees it. Without one, the path may still be optimal.
    - Look for a path with fewer slides. Try each of {children} as the first move.
  admissible: &admissible
    - Look at rows near the goal, whose true cost is easy to see.
    - A jump over one tile costs {jump_cost}. Compare that with how far it can lower h.
  admissibility: *admissible
  consistent: &consistent
    - Look at the moves on which h changes.
    - Compare each change in h with the cost of the move, which is {jump_cost} for a jump over one tile.
  consistency: *consistent
