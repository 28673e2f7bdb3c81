# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [chain, film, movie, starred, acted, appeared, 电影, 影片, 出演, 合演, 共同, 参演, 认识]
units: [degree, degrees, degrees of separation, 度, 度分隔]
parts:
  chain: {forms: [no_start]}
