# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  winners: {labels: [n=, n, win, wins, winner, 胜, 赢, 获胜, 必胜]}
  winning_move:
    labels: ["yes,", "yes:", "是，", "能，", "可以，", B, move to, moves to, 格]
    none: [cannot, "no, none", 不能, "不能，无", 否]
