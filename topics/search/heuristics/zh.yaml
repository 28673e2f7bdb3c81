title: 启发函数
summary: 求实际代价，判断可纳性、一致性与占优关系，并求未知值的取值范围。
task: 下图的目标节点为 {goals}。
task_one: 下图的目标节点为 {goals}。
table: 启发函数 {names} 的值见下表。
table_one: 启发函数 {names} 的值见下表。
unknown: 表中 \(x\) 为未知数。
word: {standard: 一致性, two-sided: 单调限制}
neither: 都不占优
rule:
  admissible: 若对每个节点 \(n\) 都有 \(h(n) \le h^*(n)\)，则称 \(h\) 是可纳的（可采纳的），其中 \(h^*(n)\) 是从 \(n\) 到目标的最小代价。
  standard: 若目标节点的 \(h\) 值为 0，且每条边 \(u \to v\) 都满足 \(h(u) - h(v) \le c(u, v)\)（\(c\) 为边的代价），则称 \(h\) 满足一致性。
  two-sided: 若目标节点的 \(h\) 值为 0，且每条边 \(u \to v\) 都满足 \(0 \le h(u) - h(v) \le c(u, v)\)（\(c\) 为边的代价），则称 \(h\) 满足单调限制。
  infinite: 无法到达目标的节点，其 \(h^* = \infty\)。约定 \(\infty \le \infty\) 成立，\(\infty - \infty = 0\)。
  finite_x: \(x\) 取有限值。
  both_ways: 无向边的两个方向都要满足。
  dominance: 若一个启发函数处处不小于另一个，且至少在一个节点处更大，则称前者占优（不论是否可纳）。
ask:
  true_costs: 求各节点到目标的最小代价 \(h^*\)。
  admissible: "{h} 是否可纳？若不可纳，举一反例。"
  consistent: "{h} 是否满足{word}？若不满足，举一反例。"
  dominance: \(h_1\) 与 \(h_2\) 相比，哪一个占优？
  admissible_range: 设 \(x \ge 0\)，求使 {h} 可纳的 \(x\) 的取值范围。
  consistent_range: 设 \(x \ge 0\)，求使 {h} 满足{word}的 \(x\) 的取值范围。
box: {true_cost: \(h^*\), admissible: 否，反例：节点, consistent: 否，反例：边}
reading: 图中粗线是各节点到目标的最优路径，由此得到 \(h^*\)。
shaded: 表中大于 \(h^*\) 的值以阴影标出。
step: 求 \(h^*(\val{node})\)，即从 {node} 到目标节点的最优路径的代价。
reason:
  no_path: 从 {node} 无法到达目标节点，故 h*({node}) = ∞。
  true_cost: 从 {node} 出发的最优路径是 {path}，故 h*({node}) = {cost}。
  admissible: '{h} 处处不超过 \(h^*\)，是可纳的。'
  inadmissible: "{h} 不可纳：{facts}。"
  consistent: 各边均符合条件，{h} 满足{word}。
  inconsistent: "{h} 不满足{word}：{facts}。"
  dominates: "{a} 处处不小于 {b}，且在 {node} 处更大，故 {a} 占优。"
  neither: 在 {above} 处 {a} 较大，在 {below} 处 {b} 较大，故都不占优。
  equal: "{a} 与 {b} 处处相等，故都不占优。"
  admissible_range: '{h} 的其余各值均不超过 \(h^*\)，故当 \(0 \le x \le h^*(\val{node}) = \val{most}\) 时 {h} 可纳。'
  arc_limits: 边 {arc} 要求 \(\val{range}\)
  arcs: 要使 {h} 满足{word}，{facts}。
  together: 其余各边均符合条件，故 \(\val{low} \le x \le \val{high}\)。
  no_x: 不存在满足全部条件的 x。
mistakes:
  taken_for_consistent: 误以为可纳就一定满足一致性（单调限制）
  not_shortest: 与 h 比较的不是最优路径的代价
  one_way: 无向边只检查了一个方向
hints:
  true_costs:
    - 从目标节点往回推。
    - 先写出 {goals} 的 h* = 0。对节点的每条出边求“边的代价加所指节点的 h*”，取最小者；边数多的路径代价可能更小。
  admissible:
    - 逐个节点比较 h 与 h*。
    - 只要有一个节点的 h 大于 h*，就不可纳。例如，比较 h({node}) 与 h*({node})。
  consistent:
    - 逐条检查各边；可纳的启发函数未必满足这一条件。
    - 找一条边，h 沿它的减少量超过了它的代价。例如在边 {u}→{v} 上，h({u}) − h({v}) 不能超过 {cost}。
  dominance:
    - 逐个节点比较两行的值。
    - 先比较 h₁({node}) 与 h₂({node})。若两者各有较大之处，则都不占优。
  admissible_range:
    - 只需考虑取值为 x 的那个节点。
    - 把 x 与 h*({x}) 相比较。
  consistent_range:
    - 与该节点相连的每条边都给出一个不等式。
    - 这些边是 {arcs}。{x} 的出边给出 x 的上界，入边给出 x 的下界。
