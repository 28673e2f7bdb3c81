title: α-β 剪枝
summary: 求根节点的倒推值、最佳走步、各节点的 α 与 β 值以及被剪去的分支。
task: 用 α-β 剪枝搜索下面的博弈树。
ask:
  values: 不作剪枝，求各非叶节点的倒推值。
  bounds: 写出每个被访问的非叶节点最终的 α 值和 β 值。
  own_bounds: 对被访问的非叶节点，写出 MAX 节点最终的 α 值和 MIN 节点最终的 β 值。
  pruned: 哪些叶节点未被访问？可用非叶节点代表其下的全部叶节点。
  cuts: 在发生剪枝的节点处填写剪枝类型（α 或 β）。
  best_order: 各子树内部保持不变，按什么次序搜索 A 的子节点，访问的叶节点最少？
rule:
  order: 从左到右访问子节点。
  inherit: 根节点的初值为 α = −∞，β = +∞；其余节点以父节点当时的 α、β 值为初值。
  equal: 一旦 α ≥ β，就剪去该节点其余的子节点（相等时也剪枝）。
  strict: 仅当 α > β 时，才剪去该节点其余的子节点（相等时不剪枝）。
  own_equal: 一旦 MIN 节点的 β 值 ≤ 某个 MAX 先辈节点的 α 值，或 MAX 节点的 α 值 ≥ 某个 MIN 先辈节点的 β 值，就剪去该节点其余的子节点。
  own_strict: 仅当 MIN 节点的 β 值 < 某个 MAX 先辈节点的 α 值，或 MAX 节点的 α 值 > 某个 MIN 先辈节点的 β 值时，才剪去该节点其余的子节点。
  soft: 每访问完一个子节点，MAX 节点更新 α，MIN 节点更新 β，然后判断是否剪枝。节点的返回值是已访问子节点中的最优值。
  test-first: 每访问完一个子节点，先判断新得到的值是否会使剪枝条件成立：若成立，则立即返回，α、β 保持原值；否则 MAX 节点更新 α，MIN 节点更新 β。节点的返回值是已访问子节点中的最优值。
  hard: 每访问完一个子节点，MAX 节点更新 α，MIN 节点更新 β，然后判断是否剪枝。MAX 节点返回其 α 值，MIN 节点返回其 β 值。
  own: MAX 节点只标 α 值，MIN 节点只标 β 值，即该节点自己已访问的子节点中的最优值，这也是它的返回值。
  cuts: 发生在 MIN 节点的剪枝称为 α 剪枝，发生在 MAX 节点的称为 β 剪枝；确有分支被剪去才算一次剪枝。
reading: 各节点上标出的是其未被剪去的子节点的最大值或最小值，它可能只是倒推值的一个界。α、β 的历次取值依次列出，最后一个为终值；被剪去的分支打叉表示。
no_cutoff: 没有分支被剪去。
reordered: 按 {orders} 的次序搜索，只需访问 {fewest} 个叶节点（原次序为 {now} 个），已不能再少。
unpruned: 不作剪枝时的倒推值
trace:
  gives: "{child} 向 {player} 节点 {node} 返回 {value}"
  gives_bound: "{child} 的值为 {value}，但它向 {player} 节点 {node} 返回的是 {childs} = {returned}"
  value: 其值 {best}
  bound: 其 {mine} = {bound}
  update: "{gives}，后者此时有 {bounds}。"
  go_on: "{node} 继续访问下一个子节点，因为{tested} {sign} {other} = {limit}。"
  cutoff: "{node} 处发生 {other} 剪枝：访问 {child} 后，{tested} {sign} {other} = {limit}{origin}，故剪去 {skipped}。"
  source:
    parent: （来自父节点 {owner}）
    deep: （来自先辈节点 {owner}，属深层剪枝）
cause_visited: "{leaf} 已被访问，正是它的值引起了 {node} 处的剪枝；被剪去的只是它右边的子节点。"
mistakes:
  parent_only: 只与父节点比较，漏掉了深层剪枝
  equality: α = β 时的处理与约定不符
  reversed_test: 剪枝条件的不等号方向弄反
  globals: 把 α、β 当作全局变量，回溯时没有恢复
  right_to_left: 从右到左访问子节点
  cause_pruned: 把引起剪枝的叶节点也算作被剪去
step:
  bounds: "{gives}。此时 {node} 的 α、β 值各是多少？"
  own: "{gives}。此时 {node} 的 {mine} 值是多少？"
  prune: 是否剪去 {node} 其余的子节点？
hints:
  bounds:
    - MAX 节点只会增大 α，MIN 节点只会减小 β；已有的界要向下传给子节点。
    - 从左边开始，每访问 {lowest} 的一个叶节点（{lowest_leaves}）就更新一次 {lowest}，之后才更新其父节点。
  pruned:
    - 每访问完一个子节点，就比较该节点的 α 与 β；引起剪枝的叶节点本身已被访问。
    - 先搜索完 {first_move}。它的值给 A 提供了一个界，这个界对 {last_move} 之下的各节点同样有效。
  cuts:
    - MIN 节点因先辈的 α 值而停止，MAX 节点因先辈的 β 值而停止。
    - 依次搜索 {root_moves}，找出还有子节点未访问就停止搜索的节点。
  best_order:
    - 越早得到好的界，剪枝越多。
    - 试着先搜索 {root_moves} 中最好的一个，再数一数其余各子树要访问几个叶节点。
