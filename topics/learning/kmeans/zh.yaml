title: K 均值聚类
summary: 按欧氏距离或余弦相似度，求每轮迭代后的簇和聚类中心。
task: 对下列样本执行 {count} 轮 K 均值迭代，取 k = {k}，初始聚类中心为 {centroids}。
task_one: 对下列样本执行一轮 K 均值迭代，取 k = {k}，初始聚类中心为 {centroids}。
rule:
  euclidean: 每一轮先按欧氏距离把各样本划归最近的聚类中心，再把各中心更新为本簇样本的均值。
  cosine: 每一轮先把各样本 x 划归余弦相似度 x·c / (|x| |c|) 最大的聚类中心 c，再把各中心更新为本簇样本的均值（不作归一化）。
  ties: 并列时取字母靠前的中心。
  empty: 没有样本的中心保持不动。
  origin: 中心位于原点时，它与各样本的余弦相似度按 0 计。
ask:
  distances: 第 {round} 轮：求各样本到各聚类中心的距离的平方 ({heads})。
  clusters: 第 {round} 轮：各样本划归哪个聚类中心？
  centroids: 第 {round} 轮：求更新后的各聚类中心。
step:
  distances: "{cell} 到各聚类中心的距离的平方是多少？"
  clusters: "{cell} 划归哪个聚类中心？"
  centroids: 中心 {cell} 更新后的坐标是什么？
reading:
  euclidean: d²(A) 是样本到中心 A 的距离的平方；样本划归该值最小的中心（见阴影格）。
  cosine: cos(A) 是样本与中心 A 的余弦相似度；样本划归该值最大的中心（见阴影格）。
before: 第 {round} 轮：中心为 {centroids}
distances: 第 {round} 轮中，{point} 的 {values}。
joins: 第 {round} 轮中，{point} 的 {values}，故划归 {cluster}。
empty: 中心 {cluster} 没有样本，保持不动。
caption:
  start: 叉号为初始聚类中心
  moved: 各簇及更新后的中心
converged: 再迭代一轮，各中心都不再移动，算法已收敛。
not_converged: 再迭代一轮，仍有中心会移动，算法尚未收敛。
mistakes:
  centroid_counted: 求均值时把原来的中心也当作样本
  not_reassigned: 中心更新后没有重新划分样本
  manhattan: 按曼哈顿距离划分样本
  euclidean: 按距离而不是按余弦相似度划分样本
why:
  prompt: 换一组初始聚类中心，K 均值的最终结果会不会不同？说明原因及实际中的对策。
  answer: 可能不同。每一轮只在当前划分的基础上改进，算法停在局部最优解，而这取决于初始中心。实际中常用多组初始中心分别运行，或选取彼此分散的初始中心，保留最好的结果。
  rubric: [只能得到局部最优解。, 多次初始化或选取分散的初始中心。]
hints:
  distances:
    - 使用本轮开始时的聚类中心，不必开方。
    - 第 1 轮中 P1 为 {point}，A 为 {centroid}，故 d²(A) = {first}；以后各轮要用更新后的中心。
  clusters:
    - 把各样本与本轮开始时的聚类中心作比较。
    - 对 P1 = {point}，比较 {heads}。第 1 轮用 {start}；以后各轮要用更新后的中心。
  centroids:
    - 只用本轮划归该中心的样本。
    - 对每个坐标分别求平均；原来的中心（如第 1 轮的 A = {centroid}）不是样本。
