title: Monte Carlo tree search
summary: One iteration from a tree of wins and visits; UCB1 or AlphaGo's scores, the path, the new counts.
task: 'Run one iteration of Monte Carlo tree search. Black and White take turns, and Black is to move at the root. Circles are visited nodes, labelled \(w/n\) (wins/visits). Squares are untried moves.'
priors: 'Each branch is labelled with its prior probability \(P\).'
score:
  ucb1: 'The score of a child is \(\mathrm{UCB1} = w/n + c \sqrt{(\ln N)/n}\), where \(c = \val{c}\) and \(N\) is its parent''s visit count.'
  puct: 'As in AlphaGo, the score of a child is \(w/n + c \cdot P \cdot \sqrt{N}/(1 + n)\), where \(c = \val{c}\) and \(N\) is its parent''s visit count.'
table:
  ucb1: The table below gives the square root for each pair \(N, n\).
  puct: The table below gives the last factor for each pair \(N, n\).
label: {child: Child, score: Score, depth: Depth, depth_of: "Depth {depth}", sides: [Left, Right]}
side: {black: Black, white: White}
layer: {black: Black's wins, white: White's wins}
alt: "{node} has the children {children}."
between: "; "
rule:
  ties: If scores tie, choose the leftmost child.
  untried:
    ucb1: An untried move scores +∞.
    puct: 'For an untried move, take \(w/n = 0\).'
  select: Selection stops when it chooses a square.
  dead_end: If it reaches a circle with no children, no node is added, and the rollout starts there.
reminder: 'Always choose the child with the highest score. After the rollout, add 1 to \(n\) at every node on the path. Also add 1 to \(w\) at each node on the path whose row is labelled with the winner.'
ask:
  scores: 'Selection: give the score of each child of {root}.'
  path: List the circles on the selected path, starting with {root}.
  expanded: 'Expansion: which square becomes the new node?'
  expanded_or_none: 'Expansion: which square becomes the new node? If there is none, answer “none”.'
  wins: 'Backpropagation: suppose that {winner} wins the rollout. Give the new \(w\) of each node on the path, including any new node.'
  visits: 'Backpropagation: give the new \(n\) of each node on the path, including any new node.'
  next_scores: Go to the selected child of {root}. Give the scores of its children.
  counts: 'Backpropagation: suppose that {winner} wins the rollout. Give the new \(w\) and \(n\) of each node on the path, from {root} (depth 0) to the new node.'
  counts_or_none: 'Backpropagation: suppose that {winner} wins the rollout. Give the new \(w\) and \(n\) of each node on the path, including any new node. {root} has depth 0.'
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
reading: The selected path is drawn thick, with the new counts below its nodes.
choice: 'From {node} (\(N = \val{total}\)), select {child}. {terms}.'
tie: The highest score is shared by {tied}, and {child} is the leftmost.
untried: From {node}, select {child}. Untried moves score +∞, and {child} is the leftmost.
expansion: Expansion and simulation. {node} becomes the new node, and the rollout starts there.
no_expansion: Simulation. {node} has no children, so no node is added and the rollout starts there.
backpropagation: Backpropagation. Every node on the path gains a visit. The nodes that count {winner}'s wins ({winners}) also gain a win. {changes}.
step:
  scores: Give the score of each child of {node}.
  scores_hints:
    - Work out each child's win rate w/n first, then its term for exploration.
    - The parent is {node}, so N = {visits} for all of these children.
  choose: Which child of {node} is chosen?
  choose_hints:
    - Take the child with the highest score, whichever player is to move.
    - The win rate alone does not decide. If the highest scores are equal, see the rules.
slide: {selection: Selection, expansion: Expansion and simulation, backpropagation: Backpropagation}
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
    - Go down from {root} by the highest score, until an untried move has the highest score.
  wins:
    - Only the nodes on the path change, and the new node starts from 0/0.
    - "{root} has w = {root_wins} now, and counts White's wins. Only the levels that count {winner}'s wins gain one."
  visits:
    - Only the nodes on the path change, and the new node starts from 0/0.
    - "{root} has n = {total} now. Each node on the path gains one visit, whoever won."
  next_scores:
    - Go to the child with the highest score, and use its own visit count as N.
    - Choose among {moves} first. N is no longer {total}, the visit count of {root}.
  counts:
    - Only the nodes on the path change, and the new node starts from 0/0.
    - '{root} has {root_wins}/{total} now, and counts White''s wins. Every node on the path gains a visit, but only the rows that count {winner}''s wins gain a win.'
whose_wins: 'At each node, \(w\) counts the wins of the player who has just moved. The label at the left of each row names that player.'
one_untried: From {node}, select {child}. It is untried, so it scores +∞.
score_of: "{child} scores "
