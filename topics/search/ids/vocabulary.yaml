# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [limit, depth, round, 深度, 限制, 轮]
