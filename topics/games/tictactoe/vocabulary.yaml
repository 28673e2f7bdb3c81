# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
symbols: [[○, O], [〇, O]]
labels: [terminal, legal, 终局, 终止, 合法, 落子]
empty_cell: [not terminal, non-terminal, occupied, taken, illegal, 非终局, 未结束, 已占]
parts:
  best_move: {labels: [X, O]}
