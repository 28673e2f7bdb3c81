# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [Q, d, d^2, k, nearest, neighbours, neighbors, 近邻, 最近邻]
parts:
  # A neighbour may have its class beside it.
  neighbours: {labels: [A, B, C], doubt: [farthest, furthest, 由远到近, 从远到近]}
