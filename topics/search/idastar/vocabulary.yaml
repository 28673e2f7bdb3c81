# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  limits: {labels: [round, iteration, limit, limits, bound, threshold, 轮, 阈值, 界限, 限值, 上限]}
