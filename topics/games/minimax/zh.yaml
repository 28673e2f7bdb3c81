title: 极大极小搜索
summary: 求博弈树各节点的倒推值和双方的最佳路线。
legend: 正三角形为 MAX 节点，倒三角形为 MIN 节点，叶节点中的数是 MAX 方的效用值。
legend_max: 三角形为 MAX 节点，叶节点中的数是 MAX 方的效用值。
legend_chance: 圆圈为机会节点，其各子节点出现的概率相等。
legend_probabilities: 圆圈为机会节点，其各分支上标有相应的概率。
task: 某零和博弈的博弈树如下图所示。
reminder:
  players: MAX 节点取各子节点值的最大值，MIN 节点取最小值。
  max: MAX 节点取各子节点值的最大值。
label: {node: 节点, value: 倒推值}
note:
  values: 填在图中各节点下方的框内。
layer: {max: MAX, min: MIN, chance: 机会}
alt: "{node} 是 {player} 节点，其子节点为 {children}。"
alt_probabilities: 它们的概率依次为 {probabilities}。
ask:
  values: 求各非叶节点的倒推值。
  value: 根节点 {root} 的倒推值是多少？
  best_move: "{player} 方应选择 {root} 的哪个子节点？"
  line: 若双方都采用最优策略，写出从 {root} 到叶节点的最佳路线（填节点的名称）。
  line_to_chance: 若采用最优策略，写出从 {root} 到第一个机会节点（或叶节点）的最佳路线（填节点的名称）。
backup:
  max: "{node} = max({children}) = {value}"
  min: "{node} = min({children}) = {value}"
  chance: '{node} = \(\frac{1}{\val{size}} (\val{total}) = \val{value}\)'
  weighted: '{node} = \(\val{total} = \val{value}\)'
conclusion: 根节点的倒推值为 {value}，最佳的选择是 {moves}。最佳路线为 {line}（图中粗线）。
conclusion_chance: 根节点的倒推值为 {value}。
slide:
  max: "{node} 是 MAX 节点，取子节点值中的最大者：{sum}。"
  min: "{node} 是 MIN 节点，取子节点值中的最小者：{sum}。"
  chance: "{node} 是机会节点，取子节点值的期望：{sum}。"
mistakes:
  swapped: 混淆了 MAX 与 MIN
step:
  value: "{node} 的倒推值是多少？"
  hint:
    max_node: "{node} 是 MAX 节点，取子节点值中的最大值。"
    min_node: "{node} 是 MIN 节点，取子节点值中的最小值。"
    chance_node: "{node} 是机会节点，取子节点值的平均值。"
    weighted_node: "{node} 是机会节点，把各子节点的值乘以相应的概率，再相加。"
    children: "{node} 的子节点的值为 {children}。"
hints:
  values:
    - 自下而上倒推：正三角形取子节点的最大值，倒三角形取最小值。
    - 先求 {lowest}：它是 {lowest_player} 节点，子节点的值为 {lowest_leaves}。
  value:
    - 从叶节点开始，逐层向上倒推；剪枝不改变根节点的值。
    - 先求 {lowest}，再逐层向上，求出 {root_moves} 的值。
  best_move:
    - 根节点的值取自哪个子节点，就走向哪个子节点。
    - 比较 {root_moves} 的倒推值。
  line:
    - 每个节点的值取自哪个子节点，走棋方就走向哪个子节点。
    - 先按倒推值在 {root_moves} 中选择，再在所选节点之下继续选择。
