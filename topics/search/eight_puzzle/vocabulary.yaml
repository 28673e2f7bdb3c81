# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [misplaced, manhattan, 错位, 棋子, 数码, 不在位, out of place, 曼哈顿, not counting the blank, excluding the blank, excluding blank, 不含空格, 不计空格]
parts:
  frontier: {labels: [open list, open表]}
  children:
    labels: [blank, 空格, 向, 移]
    results: [f]
    empty_cell: [illegal, impossible, not possible, 不能移动, 不可移动, 不合法]
    symbols: [[up, U], [down, D], [left, L], [right, R], [上, U], [下, D], [左, L], [右, R]]
