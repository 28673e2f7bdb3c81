title: The eight-puzzle
summary: Misplaced tiles, Manhattan distance, and the first expansions of A*.
task: A move slides the blank (shaded) one square up, down, left or right, swapping it with the tile there, and costs 1. The start is to be turned into the goal.
start: Start S
goal: Goal
alt: "{name}, by row, with _ for the blank: {rows}."
tree_alt: "The search tree. Its nodes, each with g + h = f, are {entries}."
move: {U: U (up), D: D (down), L: L (left), R: R (right)}
h: {misplaced: the number of misplaced tiles, manhattan: the Manhattan distance}
rule:
  heuristics: A tile is misplaced if it is not on its goal square. The Manhattan distance adds up how many rows and columns each tile is from its goal square. The blank is not a tile.
  moves: "Generate a node's children by moving the blank in this order: {moves}. Never undo the move just made; there is no other check for repeated boards."
  names: The start is called S. Any other node is named by all the blank's moves from the start, so that UL is reached by moving up and then left.
  take: A* takes the node with the least f = g + h, where g is the number of moves so far and h is {h}.
ask:
  misplaced: How many tiles of the start are misplaced?
  manhattan: What is the Manhattan distance of the start?
  children: Give f for each child of S.
  order: List the first {count} nodes that A* takes for expansion, beginning with S. Stop sooner if it takes the goal.
  frontier: A* stops once it has taken {count} nodes, or the goal, and does not expand the last. Which nodes are left on {frontier}?
  cost: What is the least number of moves that solves the puzzle?
why:
  prompt: Why are both heuristics admissible, and which is the better one for A*?
  answer: A move takes one tile one square. So each misplaced tile needs at least one move, and indeed at least its Manhattan distance, and neither sum can exceed the true cost. The Manhattan distance is never the smaller, so it dominates, and A* usually expands fewer nodes with it.
  rubric:
    - Argues from one tile moving one square that neither overestimates.
    - Says that the Manhattan distance is at least as large, and so better informed.
tile: Tile
distance: Distance
counts: "Leaving out the blank, the misplaced tiles are {tiles}: {misplaced} in all. The Manhattan distance is {terms} = {manhattan}."
children: "Named by the blank's move, the children of S have these values of g + h = f: {entries}."
reading: "In the search tree, each board has g + h = f below it, and #1, #2, … mark the order in which nodes are taken."
left: "When {node} has been taken, these are left on {frontier}: {entries}."
best: "A shortest solution has {count} moves of the blank: {moves}."
best_one: "A shortest solution has one move of the blank: {moves}."
solved: The start is the goal, so no move is needed.
mistakes:
  blank_counted: The blank counted as a tile
  other_h: The other heuristic used for h
  tile_moved: Moves named by the way the tile goes, not the blank
hints:
  misplaced:
    - Compare the start with the goal, square by square.
    - Count only the numbered tiles, never the blank. Begin by looking for tile {tile} on both boards.
  manhattan:
    - For each tile, count the rows and the columns between its square and its goal square.
    - For tile {tile}, that gives {far}. Add those up for tiles 1 to 8, and leave out the blank.
  children:
    - Draw the board after each move that keeps the blank on the board. Each has g = 1.
    - The children are {first_moves}. Only one tile moves, so h changes by at most 1.
  order:
    - Draw the search tree, and write g + h = f at each node.
    - Begin with {first_moves}. At each step compare all the nodes that are not yet expanded, not only the newest children.
  frontier:
    - These are the leaves of your search tree, less the node taken last.
    - Begin with those of {first_moves} that were never taken, then look at the children of each other expanded node.
  cost:
    - The Manhattan distance is a lower bound.
    - Carry A* on from {first_moves} until it takes the goal, whose g is the answer.
