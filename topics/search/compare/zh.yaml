title: 搜索算法的比较
summary: 在同一个图上运行几种搜索算法，它们的扩展次序各不相同。
method: 下列各种搜索算法分别
labelled: "{label}：{text}"
labelled_title: "{title}（{label}）"
every_search: 所有算法
difference: "{label} 与 {base} 相比：Δg = {cost}，Δn = {nodes}。"
rule: "{title}。{rule}"
ask:
  order: 从初始节点起，写出节点被取出扩展的次序。末尾的目标可写可不写。
  path: 写出求得的解路径。
  cost: 各条解路径的代价是多少？
  optimal: 在 {labels} 中，哪些算法求得的路径代价最小？
  comparison: 把其余各算法与 {base} 比较：Δg 为其解路径的代价减去 {base} 的，Δn 为其扩展次数减去 {base} 的（取出目标节点不算扩展）。
head: {search: 算法, order: 扩展次序, expansions: 扩展次数, path: 解路径, cost: 代价, optimal: 是否最优}
hints:
  order:
    - 每种算法都从头开始；它们的区别只在于下一步从 OPEN 表中取出哪个节点。
    - 列出 OPEN 表，并注明该算法用来排序的值。
  path:
    - 解路径不同于扩展次序。
    - 从目标节点出发，沿该算法记下的父节点指针回溯到初始节点。
  cost:
    - 把各条路径上的边的代价相加；不考虑代价的算法也是如此。
  comparison:
    - Δn 为负表示工作量更小，Δg 为正表示路径的代价更大。
  optimal:
    - 先求出从初始节点到目标的最小代价，再与各条路径的代价比较。
