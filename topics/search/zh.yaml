rounds:
  tree: 最后一轮的搜索树。数字为取出的次序，浅色节点未被取出。
  ask:
    limits: 写出每一轮的界限（R1 表示第 1 轮，依此类推）。
    earlier: 从初始节点起，写出{round}中节点被取出的次序。
    last: 从初始节点起，写出最后一轮中节点被取出的次序。
    limit: 第 {round} 轮的界限是多少？
  head: {round: 轮次, limit: 界限, taken: 取出的次序, cut_off: 被截断的节点}
  found: 找到目标
  cut_short: 共 {rounds} 轮，以上为前 {shown} 轮和最后一轮。
  first_limit: 第一轮的界限是初始节点的 f 值，即 {limit}。
  next_limit: 第 {before} 轮被截断的节点中 {node} 的 f 值最小，故第 {round} 轮的界限为 {limit}。
  begins: 界限为 {limit} 时，次序的开头应为 {order}。
  whole: 界限为 {limit} 时，次序应为 {order}。
  goes_on: 在此界限内没有找到目标，还要进行下一轮。
  alt: 最后一轮的搜索树，节点被取出的次序为：{order}。
task: 用{method}求从 {start} 到 {goals} 的路径。
task_no_goal: 从 {start} 出发进行{method}，直到没有节点可扩展为止。
or: " 或 "
directed: 图中各边均为有向边，边上的数为代价。
undirected: 图中各边均为无向边，边上的数为代价。
alt: 图的各边及其代价为：{edges}。
node: 节点
lists:
  frontier: {frontier: Open 表, explored: Closed 表}
  open-closed: {frontier: OPEN 表, explored: CLOSED 表}
rule:
  alphabetical: 按字母顺序考察后继节点。
  reverse: 按字母逆序考察后继节点。
  listed: 各节点的后继按下列次序考察。{lists}。
  alphabet: 本题中的字母顺序为 {names}。
  ties:
    alphabetical: 值相同时按字母顺序，仍相同则取先放入者。
    fifo: 值相同时取先放入者。
    lifo: 值相同时取后放入者。
    path: 值相同时按整条路径的字母顺序选取。
  goal_test:
    removal: 节点从 {frontier}中取出时才判断它是否为目标，生成时不判断。
    generation: 生成节点时即判断它是否为目标，若是则立即结束。
  repeats:
    once: 已在 {frontier}中或已扩展过的节点不再放入。
    reopen: 若经代价更小的路径再次到达某节点，则删去原有记录，把它重新放入 {frontier}（已扩展的节点也如此）；否则舍弃新路径。
    frontier: 已扩展的节点不再放入。若经代价更小的路径再次到达 {frontier}中的节点，则删去原有记录，把它重新放入；否则舍弃新路径。
    closed: 同一节点可在 {frontier}中出现多次，但只扩展一次；再次取出时跳过，不计入次序。
    path: 不生成已在本条路径上的节点；同一节点可经不同路径多次扩展，每次都计入次序。
    none: 采用树搜索，不检查重复节点；节点每取出一次都计入次序。
ask:
  order: 从初始节点起，写出节点被取出扩展的次序（末尾的目标节点可写可不写）。
  path: 写出求得的解路径。
  cost: 该路径的代价是多少？
  optimal: 该路径是否为最优（代价最小）路径？
head:
  step: 步骤
  taken: 取出
  parent: 父节点
  frontier: 扩展后的 {frontier}
  explored: "{explored}"
columns:
  plain: 下表中 {frontier}按取出的先后排列。
  g: 下表中 {frontier}按取出的先后排列，括号内为 g 值。
  h: 下表中 {frontier}按取出的先后排列，括号内为 h 值。
  f: 下表中 {frontier}按取出的先后排列，括号内为 g + h = f。
goal_taken: 是目标节点，搜索结束。
cut_short: 共 {steps} 步，以上为前 {shown} 步。
remark:
  skipped: 第 {step} 步之前，{node} 再次被取出，跳过。
  tied: 第 {step} 步有多个节点的值相同，按约定取 {node}。
  many_tied: 第 {steps} 步都有多个节点的值相同，按约定选取。
  many_skipped: 第 {steps} 步之前，都有已扩展的节点再次被取出，跳过。
  replaced: 第 {step} 步找到通往 {node} 的更优路径（g = {g}），取代 {frontier}中原有的记录。
  reopened: 第 {step} 步找到通往已扩展节点 {node} 的更优路径（g = {g}），把它重新放入 {frontier}。
  goal: 第 {step} 步生成目标节点 {node}，搜索结束。
found: 解路径为 {path}，代价为 {cost}。
is_optimal: 它是最优路径。
not_optimal: 它不是最优路径：{path} 的代价只有 {cost}。
not_found: 已没有节点可扩展，仍未找到目标，故问题无解。
all_visited: 已没有节点可扩展，搜索结束。
takes: 第 {step} 步时 {frontier}为 {entries}，应取出 {node}，因为{reason}。
takes_briefly: 第 {step} 步应取出 {node}，因为{reason}。
and_tie: "{reason}，且值相同时按约定应先取它"
ends_here: 搜索应在第 {step} 步结束。
by_path: 第 {step} 步取出的路径应为 {path}，g = {g}。
mistakes:
  generation: 生成节点时就作目标测试，而不是取出时
  removal: 取出节点时才作目标测试，而不是生成时
  h_alone: 只按 h 排序
  g_alone: 只按 g 排序
  g_added: 按 g + h 排序，而不是只按 h
  last_edge: 把最后一条边的代价当作整条路径的代价
  h_summed: 沿路径累加了 h 值
  cheaper_ignored: 忽略了通往 Open 表中节点的更优路径
  not_reopened: 找到更优路径后，没有重新扩展已扩展的节点
  reopened: 违反约定，重新扩展了已扩展的节点
  tie_rule: 值相同时的取法与约定不符
  successor_order: 考察后继节点的次序颠倒
  whole_frontier: 在整个 Open 表中择优，而不是只在刚生成的子节点中择优
  unsorted: 没有把子节点按值排序
  one_level_short: 每轮都比深度界限少搜索了一层
  no_revisits: 因为别的路径到过某节点，就跳过了它
  children_by_f: 按 f 值的大小考察子节点
  goal_past_limit: 目标节点的 f 值超过界限，却仍接受了它
  largest_cut_off: 新界限取了被截断节点的最大 f 值，而不是最小值
  limit_by_one: 界限每轮加 1，而不是取被截断节点的最小 f 值
  limit_on_g: 用 g 而不是 g + h 与界限比较
  cut_off_listed: 把超过界限的节点也计入了次序
  stack: 把队列误用为栈
  queue: 把栈误用为队列
step:
  next: 下一个取出的节点是哪个？
  waiting: "{frontier}中有：{entries}。"
  entry: "{entry}［第 {step} 步放入］"
  values: 扩展 {node}（g = {g}），求 {names} 的 {measure} 值。
  queued: 放入 {frontier}：{entries}。
hints:
  order:
    - 列出 Open 表，每步取出一个节点，再放入它的后继节点。
    - 注意何时作目标测试，以及如何处理重复到达的节点。
  path:
    - 解路径不同于扩展次序。
    - 从目标节点出发，沿父节点指针回溯到初始节点。
  cost:
    - 把路径上各边的代价相加。
    - 启发函数值不计入代价。
  optimal:
    - 看看从初始节点到目标是否还有代价更小的路径。
    - 从目标往回推，求出各节点到目标的实际代价。
