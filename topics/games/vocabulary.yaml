# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels:
  [child, move, moves, best, play, plays, go, goes, max, min, leaf, leaves, branch, subtree, utility,
   player, turn, square, board, boards, v, 走, 走向, 走到, 移到, 移动, 下, 下在, 子节点, 子结点, 最佳, 走法, 走步,
   叶, 叶子, 叶节点, 叶结点, 分支, 子树, 倒推值, 效用, 棋盘, 方, 轮到, 最好]
units: [leaves]
symbols: [[alpha, α], [beta, β]]
parts:
  # The root of a game tree is A, so `A -> B` is the move to B.
  line: {forms: [no_start], labels: [path, 路径]}
  best_move: {labels: [A, left, middle, right, optimal, 最优]}
