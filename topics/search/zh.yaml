rounds:
  tree: 最后一轮的搜索树。数字为访问顺序，浅色节点未被访问。
  crosses: 打叉的分支已考察，但 \(f\) 值超出界限。
  ask:
    limits: 搜索共进行 {rounds} 轮，写出每一轮的 \(f\) 值界限。
    earlier: 按顺序写出{round}访问的节点。
    last: 按顺序写出最后一轮访问的节点（目标节点可写可不写）。
    last_no_goal: 按顺序写出最后一轮访问的节点。
    values: 写出最后一轮所访问各节点的{what}（目标节点除外）。
    values_until: 写出最后一轮第 {first} 至 {last} 步所访问节点的{what}（目标节点除外）。
    limit: 第 {round} 轮的 \(f\) 值界限是多少？
  goal_test:
    removal: 访问到目标节点时，搜索结束。
    generation: 一旦生成界限之内的目标节点，搜索即结束。
  head: {round: 轮次, limit: 界限, taken: 访问顺序, cut_off: 超出界限的节点}
  last: 最后一轮
  values_row: 该轮的 \(g\) 值
  space: 草稿区（可画搜索树，不计分）
  costs: 最后一轮各节点的 \(g\) 值为：{entries}。
  cut_short: 共 {rounds} 轮，以上为前 {shown} 轮和最后一轮。
  first_limit: 第一轮的界限是起点的 \(f\) 值，即 {limit}。
  next_limit: 第 {before} 轮超出界限的节点中，{node} 的 \(f\) 值最小，故第 {round} 轮的界限为 {limit}。
  begins: 界限为 {limit} 时，应先依次访问 {order}。
  whole: 界限为 {limit} 时，访问顺序应为 {order}。
  goes_on: 在此界限内没有找到目标，还要进行下一轮。
  alt: 最后一轮的搜索树，节点的访问顺序为：{order}。
task: 用{method}求下图中从 {start} 到 {goals} 的路径。
task_no_goal: 在下图中从 {start} 出发执行{method}，直到没有节点可扩展为止。
or: " 或 "
and: "{others} 与 {last}"
directed: 边上的数字为代价。
undirected: 各边均可双向通行，边上的数字为代价。
h_in_nodes: \(h\) 为启发函数值。
two_heads: 两端都有箭头的边可双向通行。
parallel: 从一个节点到另一个节点有多条边时，只考虑代价最小的一条。
rule_infinite: \(h = \infty\) 的节点照常放入 OPEN 表；无穷大的值视为相等，排在所有有限值之后。
cost_tree:
  caption: "代价树。边上的数字为代价，#1、#2 等为节点被取出的顺序。"
  subscripts: 下标按生成的先后区分同一节点的各次出现，作答时可不写。
  faded: 浅色节点因重复而被舍弃。
  branch: 在代价树中沿 {path} 到达目标。
  alt: 代价树的各分支为：{branches}。
h_in_table: 启发函数值 \(h\) 见下表。
tag: {start: 起点, goal: 目标}
alt: 图的各边及其代价为：{edges}。
alt_h: 启发函数值为：{values}。
node: 节点
lists:
  frontier: {frontier: OPEN 表, frontier_title: OPEN 表, explored: CLOSED 表}
  open-closed: {frontier: OPEN 表, frontier_title: OPEN 表, explored: CLOSED 表}
rule:
  alphabetical: 子节点按字母顺序访问。
  reverse: 子节点按字母逆序访问。
  listed: 各节点的子节点按下列顺序访问。{lists}。
  generate:
    alphabetical: 子节点按字母顺序生成。
    reverse: 子节点按字母逆序生成。
    listed: 各节点的子节点按下列顺序生成。{lists}。
  expand:
    alphabetical: 同一节点的子节点中，字母靠前的先扩展。
    reverse: 同一节点的子节点中，字母靠后的先扩展。
    listed: 各节点的子节点按下列顺序访问。{lists}。
  own_path: \(g\) 是搜索到达该节点时所走路径的代价。
  alphabet: 本题中的字母顺序为 {names}。
  ties:
    alphabetical: "{measure} 值相同时，按字母顺序扩展。"
    fifo: "{measure} 值相同时，先生成的节点优先。"
    lifo: "{measure} 值相同时，后生成的节点优先。"
    path: "{measure} 值相同时，按整条路径的字母顺序扩展。"
  tied_copies: 若同一节点有多条记录且值相同，则取最早放入的一条。
  renewed: 节点的路径更新后，视为刚生成的节点。
  goal_test:
    removal: 从 {frontier}中取出目标节点时，搜索结束。
    generation: 一旦生成目标节点，搜索即结束。
  repeats:
    once: 已在 {frontier}或 CLOSED 表中的节点不再放入 {frontier}。
    reopen: 每个节点只保留代价最小的路径（代价相同时保留原有的）。若某节点已扩展，后来又找到更优的路径，则将它重新放入 {frontier}。
    frontier: 每个节点至多扩展一次；{frontier}中的节点只保留目前代价最小的路径。
    closed: 同一节点可多次放入 {frontier}；但已扩展的节点不再放入，也不再扩展。
    path: 一条路径上不能有重复节点，但同一节点可经不同路径多次访问。
    reached: 仅当新路径的代价小于此前各条路径时，才把节点（包括已扩展的）再次放入 {frontier}；表中原有的同名节点保留，轮到时照常扩展。
    none: 采用树搜索，不检查重复节点。
measure: {g: 路径代价 \(g\), f: 估价函数值 \(f\)}
ask:
  order: 按扩展的先后顺序写出各节点（目标节点可写可不写）。
  order_no_goal: 按扩展的先后顺序写出各节点。
  values: 除目标节点外，写出每个被扩展节点的{what}。
  values_until: 除目标节点外，写出第 {first} 至 {last} 步所扩展节点的{what}。
  frontier: 搜索结束时，哪些节点曾放入 {frontier}但从未扩展？（使搜索结束的目标节点除外）
  path: 写出求得的解路径。
  cost: 该路径的代价是多少？
  optimal_cost: 最优路径的代价是多少？
  optimal: 该路径是否为最优路径？
  verdict: 该路径是否为最优路径？若不是，写出其中第一个从 {start} 出发能以更小代价到达的节点。
  verdict_goals: 该路径是否为最优路径？若不是，写出其中第一个从 {start} 出发能以更小代价到达的节点（各目标节点视为同一个节点）。
box:
  no_path: 无解
  not_optimal: 否，该节点是
trace:
  node: 扩展的节点
  frontier: 扩展后的 {frontier_title}（不计分）
  open: "{frontier_title}（不计分）"
  closed: "{explored}（不计分）"
head:
  step: 步骤
  taken: 节点
  parent: 父节点
  frontier: 扩展后的 {frontier_title}
  explored: "{explored}"
columns:
  plain: '{frontier}中的节点按取出顺序排列。'
  g: '{frontier}中的节点按取出顺序排列，括号内为 \(g\) 值。'
  h: '{frontier}中的节点按取出顺序排列，括号内为 \(h\) 值。'
  f: '{frontier}中的节点按取出顺序排列，括号内为 \(f\) 值的算式（\(g + h\)）。'
goal_taken: "{node} 为目标节点，搜索结束。"
newest_first: 新生成的子节点放在表首，故同一节点有多条记录时，后放入的在前。
cut_short: 共 {steps} 步，以上为前 {shown} 步。
remark:
  skipped: 进行第 {step} 步时，表首的 {entries} 均已扩展过，直接丢弃。
  skipped_one: "{node} 已扩展过，故进行第 {step} 步时，先丢弃表首的 {entries}。"
  tied: 第 {step} 步 {nodes} 的 {measure} 值相同，按约定取 {node}。
  copy: "{node}（父节点为 {parent}）"
  tied_copies: 第 {step} 步 {node} 多次出现且值相同，按约定取父节点为 {parent} 的一个。
  many_tied: 第 {steps} 步都有多个节点的值相同，按约定选取。
  many_skipped: 第 {steps} 步之前，都取出了已扩展过的节点，均跳过。
  replaced: 第 {step} 步找到通往 {node} 的更优路径（\(g = \val{g}\)），取代 {frontier}中原有的路径。
  added: 第 {step} 步找到通往 {node} 的更优路径（\(g = \val{g}\)），把它放入 {frontier}，原有的同名节点仍然保留。
  reopened: 第 {step} 步找到通往已扩展节点 {node} 的更优路径（\(g = \val{g}\)），把它重新放入 {frontier}。
  goal: 第 {step} 步生成目标节点 {node}，搜索结束。
found: 解路径为 {path}，代价为 {cost}。
is_optimal: 没有代价更小的路径，故该路径为最优路径。
by_luck: 但该算法一般不保证找到最优路径。
not_optimal: 该路径不是最优路径：{path} 的代价只有 {cost}。
witness: 沿所得路径到达 {node} 的代价为 {g}，而最小代价为 {least}；此前各节点都是以最小代价到达的。
left_waiting: 已生成但从未扩展的节点：{names}。
not_found: 已没有节点可扩展，仍未找到目标，故问题无解。
all_visited: 已没有节点可扩展，搜索结束。
takes: 第 {step} 步时 {frontier}为 {entries}，应扩展 {node}，因为{reason}。
takes_briefly: 第 {step} 步应扩展 {node}，因为{reason}。
and_tie: "{reason}，且值相同时按约定应先取它"
ends_here: 搜索应在第 {step} 步结束。
by_path: 第 {step} 步扩展的路径应为 {path}，g = {g}。
slide:
  frontier: "{frontier_title}"
  explored: "{explored}"
  order: 扩展顺序
  start: 开始时，{frontier}中只有 {node}。
  reading:
    plain: 表中节点按取出的先后排列。
    g: 表中节点按取出的先后排列，括号内为 \(g\)。
    h: 表中节点按取出的先后排列，括号内为 \(h\)。
    f: 表中节点按取出的先后排列，括号内为 \(g + h = f\)。
  expand: 扩展 {node}
  goal_title: 到达目标节点 {node}
  first: 搜索从 {node} 开始。
  takes: 取出 {node}，因为{reason}。
  skipped: "{nodes} 已扩展过，取出后跳过。"
  goal: 它是目标节点，搜索结束。
  added: 将 {entries} 放入 {frontier}。
  none_added: 没有节点放入 {frontier}。
  repeats: "{nodes} 此前已到达，不再放入。"
  child:
    replaced: 找到通往 {child} 的更优路径（\(g = \val{g}\)），替换原路径。
    copy: 找到通往 {child} 的更优路径（\(g = \val{g}\)），将其放入，原路径保留。
    reopened: 找到通往 {child} 的更优路径（\(g = \val{g}\)），将它重新放入 {frontier}。
    goal: 生成了目标节点 {child}，搜索结束。
  round: 第 {round} 轮迭代，界限为 {limit}
  first_round: 第一轮迭代的深度界限为 {limit}。
  next_round: 上一轮未找到目标节点，将深度界限增至 {limit}，重新搜索。
  visited: 已访问
  cut_off: 超出界限
  visit: 访问 {node}，其深度为 {value}，路径为 {path}。
  visit_f: 访问 {node}，其 \(f = \val{value}\) 未超出界限，路径为 {path}。
  at_limit: 已到达深度界限，不再向下搜索。
  beyond: "{entries} 超出界限，不予访问。"
mistakes:
  generation: 生成节点时就作目标测试，而不是取出时
  removal: 取出节点时才作目标测试，而不是生成时
  h_alone: 只按 h 排序
  g_alone: 只按 g 排序
  g_added: 按 g + h 排序，而不是只按 h
  last_edge: 把最后一条边的代价当作整条路径的代价
  h_summed: 沿路径累加了 h 值
  cheaper_ignored: 忽略了通往 OPEN 表中节点的更优路径
  dearer_removed: 违反约定，找到更优路径后删去了原有的同名节点
  not_reopened: 找到更优路径后，没有重新扩展已扩展的节点
  reopened: 违反约定，重新扩展了已扩展的节点
  tie_rule: 值相同时的取法与约定不符
  successor_order: 访问子节点的顺序颠倒
  whole_frontier: 在整个 OPEN 表中择优，而不是只在刚生成的子节点中择优
  unsorted: 没有把子节点按值排序
  one_level_short: 每轮都比深度界限少搜索了一层
  no_revisits: 因为别的路径到过某节点，就跳过了它
  children_by_f: 按 f 值的大小访问子节点
  goal_past_limit: 目标节点的 f 值超过界限，却仍接受了它
  largest_cut_off: 新界限取了超出界限的最大 f 值，而不是最小值
  limit_by_one: 界限每轮加 1，而不是取超出界限的最小 f 值
  limit_on_g: 用 g 而不是 g + h 与界限比较
  cut_off_listed: 把超过界限的节点也算作已访问
  stack: 把队列误用为栈
  queue: 把栈误用为队列
step:
  next: 下一步扩展哪个节点？
  done: 已依次取出 {nodes}。
  waiting: "{frontier}中有：{entries}。"
  entry: "{entry}［父节点 {parent}］"
  takes: 在 {entries} 中应取出 {node}，因为{reason}。
  takes_only: "{frontier}中只有 {node}，故取出它。"
  values: 扩展 {node}（g = {g}），求 {names} 的 {measure} 值。
  sum:
    g: '{node} 的 \(g = \val{before} + \val{cost} = \val{g}\)。'
    f: '{node} 的 \(g = \val{before} + \val{cost} = \val{g}\)，故 \(f = \val{g} + \val{h} = \val{f}\)。'
  g_for_f: 把 g 当作 f，漏加了 h
  h_for_f: 把 h 当作 f，漏加了 g
  traced: 从目标节点沿父节点指针回溯，得 {path}。
  returned: 解路径为 {path}。
  hint:
    siblings: 同一节点的各子节点，按约定的顺序取出。
    skipped: 已扩展过的节点再次取出时，直接舍弃。
    g: 子节点的 g 等于 {node} 的 g（即 {g}）加上从 {node} 到该子节点的代价。
    f: 再加上子节点自己的 h，即 f = g + h；{node} 的 h 不计入。
again:
  hint: 新路径的 g = {g} + {cost}。把它与 {old} 比较，并看 {node} 是否已扩展过。
  ask: 从 {parent}（g = {g}）经代价为 {cost} 的边再次到达 {node}，此前通往 {node} 的最优路径 g = {old}。应如何处理？
  option:
    keep: 保留原路径
    replace: 替换原路径
    reopen: 重新放入已扩展的节点
    add: 放入新路径
  why:
    keep: 新路径的 g = {g} + {cost} = {new}，不小于 {old}，故舍弃。
    barred: 新路径的 g = {new}，小于 {old}，但 {node} 已扩展过，按约定不再放入。
    replace: 新路径的 g = {g} + {cost} = {new} < {old}，且 {node} 仍在 {frontier}中，故替换原路径。
    reopen: 新路径的 g = {g} + {cost} = {new} < {old}，且 {node} 已扩展过，故把它重新放入 {frontier}。
    add: 新路径的 g = {g} + {cost} = {new} < {old}，故放入新路径，原路径不删除。
own_hint:
  order: &own_order 扩展 {start} 生成 {successors}。按约定判断其中哪一个最先扩展。
  rounds: *own_order
  limits: 第一轮访问 {start}，生成 {successors}。其中 {node} 的 f = {value}，把它与界限比较。
  values: 从 {start} 直接到达 {node} 时，{measure} = {value}。照此继续，并记下每个节点的父节点。
  frontier: 扩展 {start} 时放入 {successors}。照此继续，每扩展一个节点就把它划去。
  path: 使搜索结束的 {goals} 是扩展哪个节点时生成的？从那里回溯到 {start}。
  cost: 从 {start} 的 0 开始，逐边相加直到 {goals}。例如从 {start} 到 {node} 的边代价为 {cost}。
  optimal: &own_optimal 在每个节点旁写出从 {start} 到它的最小代价：先写 {successors}，直到 {goals}。
  verdict: *own_optimal
  optimal_cost: *own_optimal
hints:
  order:
    - 列出 OPEN 表，每步取出一个节点，再放入它的子节点。
    - 注意何时作目标测试，以及如何处理重复到达的节点。
  values:
    - g 是本次搜索到达该节点所经路径的代价，不一定是最小代价。
    - 子节点的 g 等于父节点的 g 加上两者之间的边的代价。
  frontier:
    - 已扩展节点的子节点都要放入，除非按重复节点的约定应当舍弃。
    - 去掉扩展顺序中已有的节点。
  path:
    - 解路径不同于扩展顺序。
    - 从目标节点出发，沿父节点指针回溯到起点。
  cost:
    - 把路径上各边的代价相加。
    - 启发函数值不计入代价。
  verdict:
    - 看看从起点到目标是否还有代价更小的路径。
    - 沿解路径逐个节点比较：已付出的代价是否等于到达该节点的最小代价。
  optimal: &optimal
    - 看看从起点到目标是否还有代价更小的路径。
    - 从目标往回推，求出各节点到目标的实际代价。
  optimal_cost: *optimal
