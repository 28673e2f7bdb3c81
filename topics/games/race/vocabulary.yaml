# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  winners: {labels: [n=, n, win, wins, winner, 胜, 赢, 获胜, 必胜]}
