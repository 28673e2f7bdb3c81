# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [w, ucs, greedy, 一致代价搜索, 贪婪搜索]
results: [w]
