# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [cluster, centroid, centre, center, joins, join, unchanged, no change, μ, 归, 归入, 分到, 不变, 簇, 质心, 中心, 聚类中心]
parts:
  distances: {symbols: [[A, d²(A)], [B, d²(B)], [C, d²(C)], [d(A), d²(A)], [d(B), d²(B)], [d(C), d²(C)]]}
  centroids: {symbols: [[y, x₂]]}
