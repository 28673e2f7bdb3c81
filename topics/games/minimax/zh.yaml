title: 极大极小搜索
summary: 求博弈树各节点的倒推值和最佳走步。
legend: 图中正三角形为 MAX 节点，倒三角形为 MIN 节点；方框为叶节点，框内的数是 MAX 方的得分。
legend_chance: 圆圈为机会节点，其各子节点出现的概率相等。
layer: {max: MAX, min: MIN, chance: 机会}
alt: "{node} 是 {player} 节点，其子节点为 {children}。"
ask:
  values: 求各非叶节点的倒推值。
  value: 根节点 A 的倒推值是多少？
  best_move: "{player} 方应走向 A 的哪个子节点？"
backup:
  max: "{node} = max({children}) = {value}"
  min: "{node} = min({children}) = {value}"
  chance: "{node} = ({total}) / {size} = {value}"
conclusion: 根节点的倒推值为 {value}，最佳走步是走向 {moves}。双方的最佳路线为 {line}（图中粗线）。
conclusion_chance: 根节点的倒推值为 {value}。
mistakes:
  swapped: 混淆了 MAX 与 MIN
step:
  value: "{node} 的倒推值是多少？"
hints:
  values:
    - 从紧靠叶节点的一层开始，自下而上倒推。
    - 正三角形取子节点的最大值，倒三角形取最小值。
  value:
    - 从叶节点开始，逐层向上倒推。
    - 剪枝不改变根节点的值，可用极大极小法验算。
  best_move:
    - 比较根节点各子节点的倒推值。
    - 根节点的值取自哪个子节点，就走向哪个子节点。
