title: α-β 剪枝
summary: 求根节点的倒推值、最佳走步、各节点的 α 与 β 值以及被剪去的分支。
task: 对下图所示的博弈树进行 α-β 剪枝搜索。
ask:
  values: 若不剪枝，求各非叶节点的倒推值。
  bounds: 写出被访问的各非叶节点最终的 α 值和 β 值。
  own_bounds: 写出被访问的各 MAX 节点最终的 α 值和各 MIN 节点最终的 β 值。
  pruned: 哪些叶节点被剪去（未被访问）？
  cuts: 在哪些节点处发生了剪枝？填写剪枝类型（MIN 节点填 α，MAX 节点填 β）。
  best_order: 若只调整 {root} 的子节点的搜索顺序，按什么顺序搜索可使访问的叶节点最少？
  pruned_range: "{x} 在什么范围内取值时，{node} 被剪去（未被访问）？"
  visited_range: "{x} 在什么范围内取值时，{node} 会被访问（未被剪去）？"
  move_range: "{x} 在什么范围内取值时，{move} 是 {player} 方在 {root} 处唯一的最佳走步？"
unknown:
  task: 在下图所示的博弈树中，{x} 为未知实数。
  form: 各小题用关于 {x} 的不等式作答；若恒成立，填“任意”；若不存在，填“无”。
  reading: 与 {x} 无关的倒推值已标在图中，其余为：
  method: 搜索到某个节点时，α 等于其各 MAX 祖先节点已搜索完的子节点的最大值，β 等于其各 MIN 祖先节点已搜索完的子节点的最小值。
  pruned: 对于 {node}，α = {alpha}，β = {beta}。它被剪去的条件是 α {sign} β，该条件{when}。
  visited: 对于 {node}，α = {alpha}，β = {beta}。它被访问的条件是 α {sign} β，该条件{when}。
  best: "{move} 的值为 {value}，其余走步的最优值为 {rival}。“{move} 是唯一的最佳走步”{when}。"
  from: "{value}（来自 {nodes}）"
  when: 当且仅当 {range} 时成立
  always: 对任意 {x} 都成立
  never: 对任何 {x} 都不成立
  sources: 对于 {node}，决定 α 的节点：{alphas}；决定 β 的节点：{betas}。
  no_node: 无
label: {own_bound: α 或 β, cutoff: 类型, no_cutoff: 若没有剪枝，请勾选此框}
note:
  bounds: 终值填在右格，中间值可记在左格；未访问的不填。
  pruned: 在图中叶节点下方的框内打“√”。
  cuts: 只填确有分支被剪去的节点，其余留空。
  order: 每格填一个节点。
rule:
  equal: 从左到右访问子节点，α ≥ β 时即剪枝。
  strict: 从左到右访问子节点，α > β 时才剪枝，α = β 时不剪枝。
  own_equal: 从左到右访问子节点。将节点与其各祖先节点比较，α ≥ β 时即剪枝。
  own_strict: 从左到右访问子节点。将节点与其各祖先节点比较，α > β 时才剪枝，α = β 时不剪枝。
  inherit: 各节点以父节点当前的 α、β 值为初值。
  soft: 先更新 α 或 β，再判断是否剪枝；MAX 节点返回已访问子节点的最大值，MIN 节点返回最小值。
  test-first: 若某个子节点的值引起剪枝，则不用它更新 α、β。MAX 节点返回已访问子节点的最大值，MIN 节点返回最小值。
  hard: 每访问完一个子节点，先更新 α 或 β，再判断是否剪枝。MAX 节点返回 α 值，MIN 节点返回 β 值。
  own: MAX 节点只标 α 值，MIN 节点只标 β 值，均取该节点已访问子节点中的最优值。
reminder:
  bounds: 根节点的初值为 α = −∞，β = +∞。MAX 节点只会增大 α，MIN 节点只会减小 β。
reading: MAX 节点内的数是已访问子节点的最大值，MIN 节点内是最小值。若某节点下方有分支被剪去，该节点内的数可能只是倒推值的上界或下界。α、β 以最后一个值为准，被剪去的分支打叉。
no_cutoff: 没有分支被剪去。
reordered: 按 {orders} 的次序搜索，只需访问 {fewest} 个叶节点（原次序为 {now} 个），已不能再少。
unpruned: 不作剪枝时的倒推值
trace:
  gives: "{child} 向 {player} 节点 {node} 返回 {value}"
  gives_bound: "{child} 的值为 {value}，但它向 {player} 节点 {node} 返回的是 {childs} = {returned}"
  value: '{node} 的值 {best}'
  bound: '{node} 的 {mine} = {bound}'
  update: "{gives}，后者此时有 {bounds}。"
  go_on: '{tested} {sign} {other} = {limit}，故继续访问下一个子节点。'
  cutoff: "{node} 处发生 {other} 剪枝：访问 {child} 后，{tested} {sign} {other} = {limit}{origin}，故剪去 {skipped}。"
  source:
    parent: （来自父节点 {owner}）
    deep: （来自祖先节点 {owner}，属深层剪枝）
cause_visited: "{leaf} 已被访问，正是它的值引起了 {node} 处的剪枝；被剪去的只是它右边的子节点。"
slide:
  bounds: 搜索到的节点下方标出其 [α, β]；该节点搜索完毕后，标出它的值。
  own: 搜索到的节点下方标出其 α 值或 β 值；该节点搜索完毕后，标出它的值。
mistakes:
  parent_only: 只与父节点比较，漏掉了深层剪枝
  equality: α = β 时的处理与约定不符
  reversed_test: 剪枝条件的不等号方向弄反
  globals: 把 α、β 当作全局变量，回溯时没有恢复
  right_to_left: 从右到左访问子节点
  cause_pruned: 把引起剪枝的叶节点也算作被剪去
  tie_counted: 把并列最佳也算作唯一的最佳走步
  passed_up: 未与其他子节点比较，就把未知数直接向上倒推
step:
  bounds: "{gives}。此时 {node} 的 α、β 值各是多少？"
  own: "{gives}。此时 {node} 的 {mine} 值是多少？"
  prune: 是否剪去 {node} 其余的子节点？
  why:
    first: 这是 {node} 得到的第一个值。
    best: "{player} 节点只更新 {mine}，这里取 {operator}({old}, {returned})。"
    stops: 按约定先判断剪枝；剪枝条件成立，故不更新 {mine}。
  hint:
    max: "{node} 是 MAX 节点，只有 α 可能改变，且只会增大。"
    min: "{node} 是 MIN 节点，只有 β 可能改变，且只会减小。"
    first: 在此之前，{node} 还没有得到任何值。
    compare: 此前 {node} 的 {mine} = {old}，把它与 {returned} 比较。
    test_first: 按约定，节点停止搜索时不更新界。若 {returned} {stop_sign} {other}，就停止搜索。
    test: "{player} 节点当前的最优值一旦 {stop_sign} {other}，就停止搜索。"
    tested: "{node} 当前的最优值为 {best}，而 {other} = {limit}。"
  overwritten: 未作比较，就用子节点的值替换了原有的界
  other_bound: 在 {player} 节点更新了 {other}，而不是 {mine}
  not_inherited: 没有从父节点继承 {other}
hints:
  bounds:
    - MAX 节点只会增大 α，MIN 节点只会减小 β；已有的界要向下传给子节点。
    - 从左边开始，每访问 {lowest} 的一个叶节点（{lowest_leaves}）就更新一次 {lowest}，之后才更新其父节点。
  pruned:
    - 每访问完一个子节点，就比较该节点的 α 与 β；引起剪枝的叶节点本身已被访问。
    - 先搜索完 {first_move}。它的值给 {root} 提供了一个界，这个界对 {last_move} 之下的各节点同样有效。
  cuts:
    - MIN 节点因祖先节点的 α 值而停止，MAX 节点因祖先节点的 β 值而停止。
    - 依次搜索 {root_moves}，找出还有子节点未访问就停止搜索的节点。
  best_order:
    - 越早得到好的界，剪枝越多。
    - 试着先搜索 {root_moves} 中最好的一个，再数一数其余各子树要访问几个叶节点。
  pruned_range:
    - 先用 {x} 表示各节点的值，如 min({x}, 5)；再求出即将访问该节点时的 α 与 β，并加以比较。
    - "{sources}"
  move_range:
    - 剪枝不改变最佳走步，按极大极小搜索倒推即可；并列最佳不算唯一。
    - 用 {x} 表示 {root_moves} 的值，再加以比较。
nothing_left: 节点 {nodes} 访问完全部子节点后才满足剪枝条件，已无分支可剪，不算剪枝。
