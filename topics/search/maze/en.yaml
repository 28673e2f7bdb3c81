title: Search in a maze
summary: The explored squares and the path on a grid, by DFS, BFS, greedy search or A*.
task: Run {method} from {start} (○) to {goal} (●). Each white square is a node, named by its column and row; black squares are walls. A move goes to the next square up, down, left or right, and costs 1.
alt: "A maze with the corners A1 (top left) and {last}. The start is {start} and the goal {goal}. Walls: {walls}."
move: {up: up, down: down, left: left, right: right}
moves: "Try a square's successors in this order: {moves}."
manhattan: "h is the Manhattan distance to the goal: the rows apart plus the columns apart, whatever walls lie between."
alphabet: Alphabetical order is by column, then by row.
ask:
  order: In what order are squares taken for expansion? Begin with the start, and name each by column and row. A goal at the end is optional.
  frontier: When the search ends, which squares have been added to {frontier} but never taken?
  path: Which path is returned?
  cost: How many moves does that path have?
  optimal: Is that path a shortest one?
  verdict: Is that path a shortest one? If not, name the first square on it that can be reached in fewer moves.
explored: The order of expansion, and the path
values: h of each square
found: The path is {path}, with {count} moves.
found_one: The path is {path}, with one move.
shortest: No path is shorter.
longer: "It is not a shortest one: {path} has {moves} moves."
hints:
  order:
    - Number each square on the grid as you take it, and keep a written frontier.
    - Expanding {start} generates {successors}, in that order. The order of moves also decides which entry is older.
  frontier:
    - Every open neighbour of an expanded square has been added. The goal is not expanded.
    - Expanding {start} adds {successors}. Go on adding, and cross out each square as you take it.
  path:
    - The path leaves out the dead ends that the search explored.
    - Start from {goal}, and follow each square back to the one from which it was generated, as far as {start}.
  cost:
    - Count the moves, which are one fewer than the squares on the path.
    - Count 0 at {start}, and 1 more at each square up to {goal}.
  optimal: &shortest
    - Find the fewest moves to each square, whatever the search did.
    - Write 0 on {start}, 1 on {successors}, 2 on their new neighbours, and so on until you reach {goal}.
  verdict: *shortest
