# The presets of quizgen 0.1.0, so that a late student's variant of an exam made then is of the
# same size as the rest.
bfs:
  easy: {nodes: 6, require: {expansions: 5}}
  medium: {nodes: 8, require: {expansions: 7}}
  hard: {nodes: 11, require: {expansions: 9}}
dfs:
  easy: {nodes: 6, require: {expansions: 6, detours: 1..9}}
  medium: {nodes: 8, require: {expansions: 7, detours: 1..9}}
  hard: {nodes: 11, require: {expansions: 9, detours: 2..9}}
ucs:
  easy: {nodes: 5, require: {expansions: 5}}
  medium: {nodes: 8, require: {expansions: 7, replaced: true}}
  hard: {nodes: 10, require: {expansions: 9, replaced: true}}
greedy:
  easy: {nodes: 6, require: {expansions: 4}}
  medium: {nodes: 8, require: {expansions: 5, detours: 1..9}}
  hard: {nodes: 11, require: {expansions: 7, detours: 1..9}}
astar:
  easy: {nodes: 6, heuristic: consistent, require: {expansions: 5}}
  medium: {nodes: 8, require: {expansions: 6}}
  hard: {nodes: 10, heuristic: admissible, require: {expansions: 9, replaced: true, reopened: true}}
cheapest-dfs:
  easy: {nodes: 6, require: {expansions: 5}}
  medium: {nodes: 8, require: {expansions: 7, detours: 1..9}}
  hard: {nodes: 11, require: {expansions: 9, detours: 2..9}}
local-best:
  easy: {nodes: 6, require: {expansions: 5}, heuristic: consistent}
  medium: {nodes: 8, require: {expansions: 7, detours: 1..9}, heuristic: consistent}
  hard: {nodes: 10, require: {expansions: 8, detours: 1..9}, heuristic: consistent}
ids:
  easy: {nodes: 6, require: {expansions: 12, rounds: 3}}
  medium: {nodes: 7, require: {expansions: 17, rounds: 4}}
  hard: {nodes: 9, require: {expansions: 35, rounds: 5}}
idastar:
  easy: {nodes: 6, heuristic: consistent, require: {expansions: 9, rounds: 3}}
  medium: {nodes: 8, heuristic: consistent, require: {expansions: 11, rounds: 3}}
  hard: {nodes: 9, require: {expansions: 16, rounds: 4}}
compare:
  easy: {nodes: 6, algorithms: [bfs, dfs, ucs], heuristic: consistent, require: {expansions: 16, paths: 2..7}}
  medium: {nodes: 7, algorithms: [bfs, dfs, ucs, astar], heuristic: consistent, require: {expansions: 24, paths: 3..7}}
  hard: {nodes: 9, algorithms: [bfs, dfs, ucs, greedy, astar], heuristic: consistent, require: {expansions: 35, paths: 4..7}}
heuristics:
  easy: {nodes: 5, heuristics: 2, ask: [true_costs, admissible, consistent]}
  medium: {nodes: 6, heuristics: 2, ask: [true_costs, admissible, consistent, dominance, admissible_range]}
  hard: {nodes: 7, heuristics: 3}
weighted:
  easy: {family: blend}
  medium: {family: shifted}
  hard: {family: quadratic}
tiles:
  easy: {tiles: 4..7, require: {expansions: 5, nodes: 7..11}}
  medium: {tiles: 4..7, require: {expansions: 7, nodes: 11..15}}
  hard: {tiles: 4..7, require: {expansions: 9, nodes: 14..19}}
eight-puzzle:
  easy: {scramble: 5..9, heuristic: misplaced, expansions: 4}
  medium: {scramble: 9..14, expansions: 5, require: {switches: 1..2}}
  hard: {scramble: 12..19, expansions: 7, require: {switches: 2..4}}
maze:
  easy: {algorithm: bfs, rows: 4, columns: 5, require: {expansions: 10, detours: 2..9, distance: 3..20}}
  medium: {algorithm: greedy, rows: 5, columns: 6, require: {expansions: 11, detours: 2..9, blocked: true}}
  hard: {algorithm: astar, rows: 6, columns: 7, require: {expansions: 16, detours: 4..20, blocked: true}}
degrees:
  easy: {film_count: 4, degrees: 2..3}
  medium: {film_count: 6, degrees: 3..4}
  hard: {film_count: 9, degrees: 4..5}
minimax:
  easy: {depth: 2, branching: 2..4, leaves: 9, values: 1..20}
  medium: {depth: 3, branching: 2..3, leaves: 13, values: -9..20}
  hard: {depth: 4, branching: 2..3, leaves: 19, values: -20..20}
alphabeta:
  easy: {depth: 3, branching: 2..3, leaves: 10, values: 1..20, require: {visited_leaves: 7}}
  medium: {depth: 4, branching: 2..3, leaves: 16, values: -9..20, require: {visited_leaves: 11}}
  hard: {depth: 4, branching: 2..3, leaves: 19, values: -6..12, ask: [value, best_move, bounds, pruned, cuts, best_order], require: {visited_leaves: 13, equality_cutoff: true}}
expectimax:
  easy: {depth: 2, branching: 2..4, leaves: 9, values: 0..12, require: {fractions: 1, denominator: 1..4}}
  medium: {depth: 3, branching: 2..3, leaves: 13, values: -5..15, require: {fractions: 2, denominator: 1..4}}
  hard: {depth: 4, branching: 2..3, leaves: 19, values: -9..12, layers: [max, chance, min, chance], require: {fractions: 4, denominator: 1..6}}
tictactoe:
  easy: {empty: 3}
  medium: {empty: 4}
  hard: {empty: 5, depth: 2}
race:
  easy: {length: 4, nodes: 11..14}
  medium: {length: 5, nodes: 24..26}
  hard: {length: 5, nodes: 31..32}
mcts:
  easy: {depth: 1, branching: 3, c: 1}
  medium: {depth: 2, branching: 3, c: 2}
  hard: {depth: 2, branching: 3, c: 2, policy: puct}
regression:
  easy: {examples: 2, features: 1}
  medium: {examples: 4, features: 1}
  hard: {examples: 5, features: 2}
knn:
  easy: {examples: 6, classes: 2, k: [1, 3]}
  medium: {examples: 8, classes: 2, k: [1, 3, 5]}
  hard: {examples: 10, classes: 3, k: [1, 5, 7]}
kmeans:
  easy: {examples: 6, k: 2, rounds: 1}
  medium: {examples: 6, k: 2, rounds: 2}
  hard: {examples: 8, k: 3, rounds: 2}
perceptron:
  easy: {examples: 4, passes: 1}
  medium: {examples: 6, passes: 1}
  hard: {examples: 5, passes: 2}
mlp:
  easy: {sizes: [2, 2, 1]}
  medium: {sizes: [2, 3, 2]}
  hard: {sizes: [3, 3, 3, 2]}
convolution:
  easy: {image_size: 3, kernel_size: 2, layer_stride: 1}
  medium: {image_size: 4, kernel_size: 2, pool_stride: 1}
  hard: {image_size: 5, kernel_size: 3, padding: 1, stride: 2, pool_stride: 1}
qlearning:
  easy: {updates: 3, states: 2, actions: 2, rate: '0.5', discount: 1}
  medium: {updates: 4, states: 3, actions: 2, rate: '0.5', discount: '0.8'}
  hard: {updates: 6, states: 3, actions: 3, rate: '0.4', discount: '0.5'}
concepts:
  easy: {draw: 5, mix: [easy]}
  medium: {draw: 5, mix: [medium, easy, medium]}
  hard: {draw: 5, mix: [hard, medium, hard]}
