title: Expectimax
summary: The values of a game tree with chance nodes, as exact fractions, and the best move.
rule: A chance node's value is the average of its children's values. Give exact values, as whole numbers or fractions; do not round.
why:
  prompt: If every leaf is replaced by a new value that keeps the leaves in the same order, minimax chooses the same move. Is that also true with chance nodes? Why?
  answer: No. An average depends on the sizes of the values, not only on their order. Equally likely leaves 0 and 9 beat a sure 4, but after taking square roots, 0 and 3 lose to a sure 2. A positive linear change is always safe.
  rubric:
    - Says no, because an average depends on the sizes of the values.
    - Gives an example, or says that a positive linear change is safe.
mistakes:
  as_min: A chance node treated as a MIN node
  as_max: A chance node treated as a MAX node
  not_divided: The children of a chance node added up, but not divided by their number
  all_leaves: All the leaves below a chance node averaged, in place of its children
  rounded_down: An average rounded down to a whole number
hints:
  values:
    - Start with the nodes just above the leaves, and work upward.
    - A circle adds its children's values and divides by how many children it has. A triangle picks one child.
  value:
    - Back the values up from the leaves, one level at a time.
    - To compare fractions, give them a common denominator.
  best_move:
    - Compare the values of the root's children.
    - Go by each child's backed-up value, not by its best or its worst leaf.
