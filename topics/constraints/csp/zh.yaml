title: 约束满足问题
summary: 在数值约束或地图着色问题上运用前向检验、MRV 与 LCV、AC-3 和回溯搜索。
task:
  one_domain: 变量 {variables} 的值域均为 {domain}。
  own_domains: 各变量的值域如下表所示。
  on_edges: 约束图如下，每条边上标有相应的约束。
  listed: 约束为：{constraints}。
  free: 变量之间没有约束。
  map: 给一幅地图的各区域着色。约束图如下，有边相连的两个区域不能同色。节点内标出了该区域的值域，其中 {colours}。
colour: "{letter} 为{name}"
colours: {R: 红色, G: 绿色, B: 蓝色, Y: 黄色, P: 紫色}
alt:
  nodes: 约束图，节点为 {variables}。
  edges: 各边为 {edges}。
  domains: 各值域为：{domains}。
between: ；
or: " 或 "
variable: 变量
domain: 值域
queue: 队列
constraints: 约束：{constraints}
room: 演算（不计分）
rule:
  unary: 先用一元约束缩小值域，再进行其他步骤。
  together: 同一对变量上的多个约束合起来算作一个约束。
  degree: 变量的度指与其相邻的未赋值变量的个数。
  arc_order:
    alphabetical: AC-3 使用先进先出队列，初始时全部弧按字母顺序入队。
    listed: AC-3 使用先进先出队列，初始时依次放入每个约束的两条弧，从约束中第一个变量出发的弧在前。
  revise: 修正弧 \(X \to Y\) 只会删去 \(X\) 的值。
  requeue:
    others: 若修正弧 \(X \to Y\) 时删去了值，则将弧 \(Z \to X\)（\(Z \ne Y\)）按字母顺序加入队尾，已在队列中的除外。
    all: 若修正弧 \(X \to Y\) 时删去了值，则将所有指向 \(X\) 的弧按字母顺序加入队尾，已在队列中的除外。
  empty: 若 AC-3 使某个值域变为空集，则只答“无解”。
  ties: 若仍有并列，任选其一。
reminder:
  forward: 前向检验删去与已赋值变量冲突的值。
  variable: 最少剩余值（MRV）启发式选剩余值最少的变量，并列时选度最大的。
  value: 最少约束值（LCV）启发式：哪个取值从未赋值邻居的值域中排除的值最少，就先试哪个。
  arcs: 修正弧 \(X \to Y\)，即删去 \(X\) 中与 \(Y\) 的任何值都不相容的值。
when:
  checked: 令 {assignment} 并做前向检验后
  start: 尚未赋值时
ask:
  forward: 令 {assignment} 并做前向检验，各变量还剩哪些值？
  variable: "{when}，按最少剩余值（MRV）启发式应选哪个变量？若并列，按度启发式选取。"
  value: "{when}，假设接着给 {x} 赋值，按最少约束值（LCV）启发式应先试哪个值？"
  value_of_chosen: 对 MRV 选出的变量，按 LCV 应先试哪个值？
  arcs: 运行 AC-3 算法，各变量还剩哪些值？
  arcs_afresh: 撤销赋值，在初始值域上运行 AC-3 算法，各变量还剩哪些值？
  removals: 按上述队列规则，在初始值域上运行 AC-3 算法。以 \(X \to Y\) 的形式，依次写出修正时删去了值的弧。
  backtracking:
    forward-checking: 从初始值域出发，进行带前向检验的回溯搜索，找到一个解即停止。变量按 {order} 的顺序选取，值{values}尝试。以“变量=值”的形式依次写出每次赋值；导致值域为空的赋值和后来撤销的赋值也要写出。
    plain: 从初始值域出发，进行不带前向检验的回溯搜索，找到一个解即停止。变量按 {order} 的顺序选取，值{values}尝试，跳过与已赋值变量冲突的值。以“变量=值”的形式依次写出每次赋值，后来撤销的赋值也要写出。
values:
  rising: 从小到大
  named: 按 {values} 的顺序
  listed: 按所列顺序
mark: 勾选剩余的值。
none: 没有剩余的值
no_solution: 无解
phase:
  forward: 前向检验
  variable: MRV 与度启发式
  value: 最少约束值
  arcs: AC-3 算法
  removals: 删去了值的弧
  backtracking: 回溯搜索
step:
  forward: 令 {assignment} 并做前向检验，{x} 还剩哪些值？
  arcs: 修正弧 {arc} 后，{x} 还剩哪些值？
  queued: 修正弧 {arc} 时删去了 {x} 的值。对哪些变量 \(Z\)，弧 \(Z \to \val{x}\) 应入队？
  queued_hints:
    - "{x} 的值域缩小后，其邻居的某些值可能不再有相容的值。"
    - 逐条检查指向 {x} 的弧，去掉按约定不入队的弧和已在队列中的弧。
  backtracking: 回溯搜索的第 {number} 次赋值是什么？
forward:
  start: 令 {assignment}。
  loses: "{assignment} 排除了 {x} 的值 {removed}，剩下 {kept}。"
  keeps: "{x} 的值都不与 {assignment} 冲突，值域仍为 {kept}。"
  apart: "{x} 与已赋值变量之间没有约束，值域仍为 {kept}。"
variable_step:
  alone: "{tied} 的剩余值最少（{size} 个），故 MRV 选它。"
  tied: "{tied} 的剩余值并列最少（{size} 个）。再比较未赋值邻居的个数：{degrees}。故选 {best}。"
  degree: "{x} 有 {count} 个"
value_step:
  rules_out: "{pair} 排除 {count} 个值（{pairs}）。"
  rules_out_one: "{pair} 排除 1 个值（{pairs}）。"
  nothing: "{pair} 不排除任何值。"
  best: 它排除的值最少，故按 LCV 先试 {best}。
  tied: 它排除的值并列最少，故按 LCV 可先试 {best}。
arcs:
  start: 初始时，每个约束的两条弧都在队列中。
  again: 因 {y} 的值域缩小，弧 {arc} 曾再次入队。
  removes: 修正弧 {arc}：{x} 的值 {removed} 在 {y} 的值域 {theirs} 中没有相容的值，应删去。
  keeps: 修正弧 {arc}：{x} 的每个值在 {y} 的值域 {theirs} 中都有相容的值，无需删除。
  queued: 将 {arcs} 入队。
  none_queued: 没有需要入队的弧。
  empty: 出现空值域，AC-3 终止。
  queue: 队列：{arcs}
  queue_empty: 队列为空。
  into: 指向 {x} 的弧：{arcs}
  removals: 由上表，删去了值的弧依次为 {arcs}。
  head: [步骤, 弧 \(X \to Y\), 从 \(X\) 中删去, \(X\) 的值域, 入队的弧]
  shortened: 表中略去了没有删去值的步骤。
  end: 队列为空，最终值域为：{domains}。
  fixed_point: 出现空值域，AC-3 终止，问题无解。若继续修正，最终值域为：{domains}。
search:
  made: 已做的赋值
  forward-checking: 从下列值域出发，进行带前向检验的回溯搜索。
  plain: 进行不带前向检验的回溯搜索，跳过与已赋值变量冲突的值。
  order: 变量按 {order} 的顺序选取，值{values}尝试。
  so_far: 已做的赋值（含已撤销的）：{made}
  line: 第 {number} 次赋值：{text}
  leaves: 令 {pair}，剩下 {domains}。
  fits: 令 {pair}，与此前的赋值不冲突。
  dead_end: 令 {pair}，则 {empty} 无值可取，撤销该赋值。
  next_value: 改试 {x} 的下一个值。
  back: 已无其他值可试，回溯到 {x}。
  failed: 所有选择都已试过，问题无解。
  solved: 令 {pair}，得到一个解。
mistakes:
  no_requeue: 值域缩小后，没有把相关的弧重新入队
  one_way: 每个约束只修正了一个方向的弧
  propagates: 前向检验时，把删除传播到了已赋值变量的邻居之外
  no_degree: MRV 并列时按字母顺序选取，没有用度启发式
  degree_first: 先按度而不是先按 MRV 选取变量
  most_constraining: 选了排除值最多而不是最少的值
  no_lookahead: 前向检验已得到空值域，仍继续向下搜索
  dead_ends_omitted: 漏写了导致值域为空的赋值
  solution_only: 只写了解，漏写了被撤销的赋值
why:
  prompt: 若 AC-3 结束时没有空值域，问题是否一定有解？请说明理由或举例。
  answer: 不一定。AC-3 每次只检查两个变量。例如三个区域两两相邻，且都只能用同样的两种颜色，则问题是弧相容的，但无解。
  rubric: [不一定，因为弧相容每次只考虑一个约束。, 举例或论证各约束可能无法同时满足。]
hints:
  forward:
    - 只有已赋值变量的邻居才可能失去值。
    - 对每个邻居，把 {assignment} 代入约束，逐个检验该邻居的值。
    - 到此为止。在前向检验中，某个值域缩小后不再影响它的邻居。
  variable:
    - 数一数每个未赋值变量还剩几个值。
    - 只保留剩余值最少的变量。
    - 若不止一个，数一数它们各有几条边连向未赋值变量，选最多的。
  value:
    - 只考虑该变量剩余的值。
    - 对每个值，数一数各未赋值邻居的剩余值中有几个与它冲突。
    - 把各邻居的冲突数相加，选总数最小的值。
  arcs:
    - 每个约束对应两条弧。修正一条弧，只会改变其起点的值域。
    - 队列最前面是 {first_arcs}。每次修正都要用当前的值域。
    - 某变量失去值后，它的邻居也可能失去值，所以要重新修正指向它的弧。
  removals:
    - 先写出队列，每修正一条弧就把它划去。
    - 队列最前面是 {first_arcs}。只写出修正时删去了值的弧。
    - 再次入队的弧可能又删去值，这时要再写一次。
  backtracking:
    - 从 {first} 开始，按 {first_values} 的顺序尝试。
    - 每次赋值后，划去邻居中与之冲突的值，这些值不会被尝试。
    - 撤销赋值时，恢复被它划去的值，再试该变量的下一个值。
