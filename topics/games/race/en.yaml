title: A game with loops
summary: A game tree with repeated states, backed up with “?”, and who wins.
game: Two players take turns on a row of {squares} squares. A player must move one square left or right; if the opponent is on that square, the player jumps over it to the next square, if there is one. A (MAX) wins on reaching square {squares}, for a value of 1. B (MIN) wins on reaching square 1, for −1.
one_way: A player who stands on a shaded square (here {shaded}) may not move away from its own goal, unless it has no other move.
unshaded: ", none of them shaded"
task: Write a state as (A's square, B's square). The game starts at {start}, and {first} moves first. Work out the whole game tree.
task_no_tree: Write a state as (A's square, B's square). The game starts at {start}, and {first} moves first.
rule:
  left: Under each node, the left branch is the move to a lower-numbered square.
  right: Under each node, the left branch is the move to a higher-numbered square.
  boxes: Box each end state. Double-box a state that already stands above it on its own path with the same player to move; do not expand it, and give it the value “?”.
  back_up: Back up with max(1, ?) = 1 and min(−1, ?) = −1. Any other node with a child “?” has the value “?”.
ask:
  leaves: List the leaves of the tree, boxed or double-boxed, from left to right, each as often as it occurs.
  repeats: Which states are double-boxed somewhere in the tree?
  values: "Give the backed-up value of each node in the table: 1, −1 or ?."
  value: What is the value of the start?
  winning_move: Can {first} force a win from the start? If so, give the number of a square to which {first} should move first. If not, write “none”.
  winners: Now let the row have n squares{unshaded}, with A on square 1, B on square n, and A to move. For each n below, who wins with best play?
head:
  nodes: [Node, Its path from the root]
layer: {A: A (MAX), B: B (MIN)}
alt:
  row: A row of {squares} squares, with A on square {a} and B on square {b}.
  shaded: "Shaded squares: {shaded}."
  tree: "The game tree, as the path to each leaf and its value: {paths}."
reading: Each state is (A's square, B's square), with its value beside or below it. Each level is labelled with the player to move. End states are boxed, repeats are double-boxed, and best play is heavy.
root: The root
named: "{name}: {text}"
backs_up: "{turn} moves at {state}, so its value is {sum}."
after: "Follow {way}. {text}"
first_leaf: With the branches in the stated order, the leftmost leaf is reached by {way}.
children: The game goes on from here, and {turn} can move to {states}.
play: "The start has the value {value}, so {winner} has a winning strategy. Best play is {line}."
retrograde: "The tree is too large to draw, so work back from the end states: a state is won for the player to move if some move leads to a win, and lost if every move leads to a loss."
parity: On n squares{unshaded}, from the two ends with A to move, A wins if n is even, and B if n is odd. Each step, forward or back, changes the distance between the players by 1, so they stand side by side on A's turn if n is even, and on B's if n is odd. That player keeps going forward and jumps, and so needs n − 2 moves, while the other needs at least n − 1.
tree:
  prompt: Draw the game tree. Box the end states, double-box the repeats, and write its backed-up value beside each node.
  answer: The tree is drawn in the worked solution.
  rubric:
    - "Two fifths: every legal move is there, jumps and moves backward included."
    - "One fifth: end states are boxed, and repeats double-boxed and not expanded."
    - "Two fifths: the values are backed up correctly from the leaves as drawn."
why:
  unknown:
    prompt: Why is it right to take max(1, ?) = 1 and min(−1, ?) = −1, but to leave max(−1, ?) unknown?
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
    prompt: On n squares{unshaded}, from the two ends with A to move, who wins? Explain why.
    answer: "{parity}"
    rubric:
      - "Half: A wins for even n and B for odd n, because of who gets to jump, or by induction from n − 2 squares."
      - "Half: shows that moving backward cannot save the loser."
mistakes:
  swapped: MAX and MIN swapped
  spreads: “?” backed up although the player has a win
  ignored: “?” ignored beside a loss
  anywhere: A state taken for a repeat because it is on another branch
  no_jump_back: Backward jumps left out
  mirrored: The branches drawn in the opposite order
  first_wins: The first player taken to win on every row
step:
  moves: "{turn} is to move at {state}. Which states can follow?"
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
