title: Monte Carlo tree search
summary: One round from a tree of wins and visits; UCB1 or AlphaGo's scores, the path, the new counts.
task: Carry out one round of Monte Carlo tree search for a game between Black and White. Black moves at the root {root}. Each node shows w/n, its wins and visits so far. A square is a move that has not been tried.
priors: The number above a node is its prior P, from the policy network.
side: {black: Black, white: White}
layer: {black: Black's wins, white: White's wins}
alt: "{node} has the children {children}."
between: "; "
rule:
  counts: A node counts the wins of the player who moved into it. So the root's children count Black's wins, and the root and its grandchildren count White's.
  ucb1: A child's score is UCB1 = w/n + c × √((ln N)/n), where c = {c} and N is its parent's visits. An untried move scores +∞.
  puct: A child's score is w/n + c × P × (√N)/(1+n), as in AlphaGo, where c = {c} and N is its parent's visits. For an untried move, w/n counts as 0.
  rounding: Take {factor} from the table, and give scores to {places} decimal places. A score within {tolerance} is right.
  select: From the root, go to the child with the highest score, the leftmost on a tie, and repeat. The first untried move that is chosen becomes the new node, and the rollout starts there.
  dead_end: If selection reaches a circle with no children, no node is added, and the rollout starts from that circle.
ask:
  scores: Give the score of each child of {root}.
  path: Which path does selection take? List its circles, beginning with {root}.
  expanded: Which untried move becomes the new node?
  wins: "{winner} wins the rollout. After backpropagation, what is w at each depth, from the root (d0) down to the node where the rollout began?"
  visits: After backpropagation, what is n at the same depths, from the root (d0) down to the node where the rollout began?
why:
  ucb1:
    prompt: What does each of the two terms of UCB1 do, and what could go wrong with c = 0?
    answer: The win rate w/n exploits moves that have done well. The second term explores, as it is large for a child with few visits compared with its parent. With c = 0, a good move that lost its first rollouts might never be tried again.
    rubric:
      - Names w/n as exploitation and the second term as exploration of rarely visited moves.
      - Says that with c = 0 early bad luck can hide the best move for ever.
  puct:
    prompt: What does the prior P do in this score, and why does it matter less as a move is visited more?
    answer: The prior steers the first visits towards moves that the policy network favours. Its term is divided by 1 + n, so it shrinks as the move is visited, and the observed win rate w/n takes over.
    rubric:
      - Says that P directs exploration towards the moves that the network favours.
      - Points to the division by 1 + n, after which w/n decides.
reading: The selected path is heavy, and the new counts are below its nodes.
choice: "Selection at {node}, with N = {total}. {terms}. So {child} is chosen."
untried: Selection at {node}. An untried move scores +∞, and the leftmost one, {child}, is chosen.
expansion: Expansion and simulation. {node} becomes the new node, and the rollout starts there.
no_expansion: Simulation. {node} has no children, so no node is added and the rollout starts there.
backpropagation: "Backpropagation. Every node on the path gains a visit, and those that count {winner}'s wins ({winners}) gain a win. {changes}."
step:
  scores: Give the score of each child of {node}.
  choose: Which child of {node} is chosen?
mistakes:
  win_rate: Choosing by the win rate alone, with no term for exploration
  root_visits: The root's visits used for N, in place of the parent's
  no_constant: The constant c left out
  no_prior: The prior P left out
  prior: Choosing by the prior alone
  lowest: The lowest score taken at White's move, though those nodes count White's wins
  every_level: The rollout counted from Black's side at every level
  wrong_side: The win given to the nodes that count the loser's wins
  winners_only: A visit added only where a win is added
  root_left_out: The root not updated
hints:
  scores:
    - Work out the win rate w/n first, then the term for exploration.
    - For {child}, w = {wins} and n = {visits}, and its parent has N = {total}. Remember to multiply by c = {c}.
  path:
    - Always take the highest score, since each node counts the wins of the player who chooses it.
    - Choose among {moves} with N = {total}. Then score the chosen node's children, with its own visits as N.
  expanded:
    - Score the untried moves by the same formula, and take the leftmost on a tie.
    - Go down from {root} by the highest score, until the highest score is a square's.
  wins:
    - Only the nodes on the path change, and the new node starts from 0/0.
    - "{root} has w = {root_wins} now, and counts White's wins. Only the levels that count {winner}'s wins gain one."
  visits:
    - Only the nodes on the path change, and the new node starts from 0/0.
    - "{root} has n = {total} now. Each node on the path gains one visit, whoever won."
