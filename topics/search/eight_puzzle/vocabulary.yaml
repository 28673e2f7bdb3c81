# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [misplaced, manhattan, 错位, 曼哈顿, not counting the blank, excluding the blank, excluding blank, 不含空格, 不计空格]
parts:
  children:
    labels: [向, 移]
    empty_cell: [illegal, impossible, not possible, 不能移动, 不可移动, 不合法]
    symbols: [[up, U], [down, D], [left, L], [right, R], [上, U], [下, D], [左, L], [右, R]]
