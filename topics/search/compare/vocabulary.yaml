# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
symbols:
  [[breadth-first, BFS], [depth-first, DFS], [uniform-cost, UCS], [广度优先, BFS], [宽度优先, BFS],
   [深度优先, DFS], [一致代价, UCS], [贪婪, Greedy], [贪心, Greedy]]
labels: [search, 搜索, 算法]
