title: A game with loops
summary: A game tree with repeated states, backed up with “?”, and who wins.
game: Two players, A (MAX) and B (MIN), take turns on a row of {squares} squares.
one_way: From a shaded square, A must move right and B must move left.
unshaded: ", none of them shaded"
task: We write a state as (A's square, B's square). The game starts at {start}, and {first} moves first.
lettered: The table gives names to some nodes of the tree.
rule:
  left: When a player has two moves, draw the leftward move as the left child.
  right: When a player has two moves, draw the rightward move as the left child.
  boxes: A node is a loop state if one of its ancestors has the same state and the same player to move. Do not expand a loop state. Its value is “?”.
  back_up: Use max(1, ?) = 1 and min(−1, ?) = −1. In all other cases, a node with a “?” child has the value “?”.
ask:
  leaves: List the leaves of the tree (terminal states and loop states) from left to right. List every leaf, even if its state repeats.
  repeats: List each loop state once.
  values: Give the minimax value (1, −1 or “?”) of each of the nodes {letters}.
  value: What is the value of the start state?
  winning_move: To which square must {first} move first to be sure of winning? If there is no such move, write “none”.
  winners: 'Now suppose that the row has \(n\) squares{unshaded}. A starts on square 1 and moves first, and B starts on square \(n\). For each \(n\), who wins under optimal play?'
label: {node: Node, value: Value, wins: "{name} wins"}
work: Scratch space for the game tree (not graded)
head:
  nodes: [Node, "State and depth (the root has depth 0)"]
place:
  only: "{state} at depth {depth}"
  one_of: the {ordinal} copy of {state} at depth {depth}, counting from the left
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]
layer: {A: "Depth {depth}, A moves", B: "Depth {depth}, B moves"}
alt:
  row: A row of {squares} squares, with A on square {a} and B on square {b}.
  shaded: "Shaded squares: {shaded}."
  tree: "The game tree, as the path to each leaf and its value: {paths}."
reading: In the tree, the value of each state is written beside or below it. Terminal states have a box, and loop states have a double box. The thick line is optimal play.
named: The children's values give {sums}.
backs_up: It is {turn}'s turn at {state}, so the value is {sum}.
after: "Follow {way}. {text}"
first_leaf: With the branches in the stated order, the leftmost leaf is reached by {way}.
children: The game goes on from here, and {turn} can move to {states}.
play: The start state has the value {value}, so {winner} has a winning strategy. One line of optimal play is {line}.
retrograde: "The tree is too large to draw, so work back from the terminal states: a state is won for the player to move if some move leads to a win, and lost if every move leads to a loss."
parity: On n squares{unshaded}, from the two ends with A to move, A wins if n is even, and B if n is odd. Each step, forward or back, changes the distance between the players by 1, so they stand side by side on A's turn if n is even, and on B's if n is odd. That player keeps going forward and jumps, and so needs n − 2 moves, while the other needs at least n − 1.
tree:
  prompt: Draw the game tree. Draw a box around each terminal state and a double box around each loop state. Write the backed-up value beside each node.
  answer: The tree is drawn in the worked solution.
  rubric:
    - "Two fifths: every legal move is there, jumps and moves backward included."
    - "One fifth: terminal states are boxed, and loop states double-boxed and not expanded."
    - "Two fifths: the values are backed up correctly from the leaves as drawn."
why:
  unknown:
    prompt: Explain why max(1, ?) = 1 and min(−1, ?) = −1, while max(−1, ?) remains unknown.
    answer: Whatever “?” stands for, it lies between −1 and 1. A win is the best that a player can get, so a player who has one takes it, and “?” cannot matter. A player whose other moves lose does at least as well by repeating, so that node is worth whatever “?” is.
    rubric:
      - "Half: no value is better than a win, so “?” cannot change that choice."
      - "Half: “?” is no worse than a loss, so the value stays unknown."
  loops:
    prompt: Why does plain minimax fail on this game? Does the “?” rule give the best move in every game with loops?
    answer: Minimax searches depth first, so it would go round a loop for ever; stopping at a state that repeats on its path makes the tree finite. The rule is enough here, where a game can only be won or lost. With draws or graded scores it is not, since it does not say how “?” compares with a draw or a small win.
    rubric:
      - "Half: depth-first recursion never ends on a loop, and checking the path stops it."
      - "Half: no; “?” cannot be compared with values between a win and a loss."
  parity:
    prompt: 'Suppose that the row has \(n\) squares{unshaded}, the players start at the two ends, and A moves first. Who wins under optimal play? Explain.'
    answer: "{parity}"
    rubric:
      - "Half: A wins for even n and B for odd n, because of who gets to jump, or by induction from n − 2 squares."
      - "Half: shows that moving backward cannot save the loser."
mistakes:
  swapped: MAX and MIN swapped
  spreads: “?” backed up although the player has a win
  ignored: “?” ignored beside a loss
  anywhere: A state taken for a loop state because it is on another branch
  no_jump_back: Backward jumps left out
  mirrored: The branches drawn in the opposite order
  first_wins: The first player taken to win on every row
step:
  moves: "{turn} is to move at {state}. Which states can follow?"
  moves_hints:
    - Only {turn}'s square changes. Try each direction that the rules allow from that square.
    - If the other player is on the next square, the move is a jump over that player. No move leaves the row.
  value_hints:
    - A takes the largest of the children's values, and B the smallest.
    - A player who has a winning move takes it. Otherwise, a “?” among the children gives “?”.
  value: After {way}, {turn} is to move. What is the value of this node?
hints:
  leaves:
    - Try both directions at every node, jumps included. A branch ends when a player arrives, or when its state repeats on its own path.
    - From {start}, {first} can move to {after}. Finish the leftmost branch before you start the next.
  repeats:
    - Compare a state only with those above it on its own path.
    - The same player must be to move, so {start} can repeat only on {first}'s turn. Look two, four or six levels up.
  values:
    - A player who has a winning move takes it. Otherwise, a “?” among the children gives “?”.
    - Work up from the leaves. A takes the maximum and B the minimum, and the levels alternate from {first} at {start}.
  value:
    - Back the values up to the root.
    - "{first} can move to {after}. Look for a first move after which every reply loses."
  winning_move:
    - A move wins if it leads to a node whose value is that player's win.
    - "{first} can move to {after}. Back the values up to there."
  winners:
    - The player who jumps saves a move. Whose turn is it when they meet?
    - Try 3, 4 and 5 squares, with both players always moving forward, and carry the pattern on to {lengths}.
move: On your turn, you must move one square left or right. If the opponent is on that square, jump over the opponent to the next square. You cannot leave the board.
blocked: If that move or jump would leave the board, move the other way.
goal: Player A wins on reaching square {squares} (utility 1). Player B wins on reaching square 1 (utility −1).
draw: Draw the whole game tree in the scratch space, and then answer the questions.
one_move: '{turn} has only one move at {state}, so the value {sum} is passed up unchanged.'
between: "; "
