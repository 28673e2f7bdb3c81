title: 蒙特卡洛树搜索
summary: 由标有获胜次数和访问次数的树，求 UCB1 或 AlphaGo 的 UCB 值、选择的路径及更新后的计数。
task: '黑白双方轮流走棋，黑方先走。对下图的搜索树进行一次蒙特卡洛树搜索迭代。圆圈为已访问的节点，其中标有 \(w/n\)（获胜次数/访问次数）；方框为尚未尝试的走步。'
priors: '各分支上标有先验概率 \(P\)。'
score:
  ucb1: '子节点的 UCB 值按 \(w/n + c \sqrt{(\ln N)/n}\)（UCB1 公式）计算，其中 \(c = \val{c}\)，\(N\) 为父节点的访问次数。'
  puct: '采用 AlphaGo 的方法，子节点的 UCB 值为 \(w/n + c \cdot P \cdot \sqrt{N}/(1 + n)\)，其中 \(c = \val{c}\)，\(N\) 为父节点的访问次数。'
table:
  ucb1: 根式的值可查下表。
  puct: 最后一个因子的值可查下表。
label: {child: 子节点, score: UCB 值, depth: 深度, depth_of: "深度 {depth}", sides: [左, 右]}
side: {black: 黑方, white: 白方}
layer: {black: 黑方获胜次数, white: 白方获胜次数}
alt: "{node} 的子节点为 {children}。"
between: ；
rule:
  ties: UCB 值相同时选最左边的。
  untried:
    ucb1: 未尝试的走步，UCB 值取 +∞。
    puct: '对未尝试的走步，取 \(w/n = 0\)。'
  select: 选到方框时，选择阶段结束。
  dead_end: 若到达的已访问节点没有子节点，则不扩展，直接从该节点开始模拟。
reminder: '每次取 UCB 值最大的子节点。模拟结束后，路径上各节点的 \(n\) 都加 1。若黑方获胜，只有黑方各层（见图左侧）的 \(w\) 加 1；白方获胜时同理。'
ask:
  scores: 选择：求 {root} 的各子节点的 UCB 值。
  path: 从 {root} 起，依次写出选择阶段经过的圆圈节点。
  expanded: 扩展：本次扩展出哪个新节点？
  expanded_or_none: 扩展：本次扩展出哪个新节点？若没有，填“无”。
  wins: '反向传播：设模拟结果为{winner}获胜，写出路径上各节点（含新节点）更新后的 \(w\)。'
  visits: '反向传播：写出路径上各节点（含新节点）更新后的 \(n\)。'
  next_scores: 设在 {root} 处选中的子节点为 X，求 X 的各子节点的 UCB 值。
  counts: '反向传播：设模拟结果为{winner}获胜，沿 {root} 到新节点的路径，写出各节点更新后的 \(w\) 和 \(n\)（{root} 的深度为 0）。'
  counts_or_none: '反向传播：设模拟结果为{winner}获胜，写出路径上各节点（含新节点）更新后的 \(w\) 和 \(n\)（{root} 的深度为 0）。'
why:
  ucb1:
    prompt: UCB1 的两项各起什么作用？若取 c = 0，可能出现什么问题？
    answer: 胜率 w/n 体现利用，偏向目前表现好的走步；第二项体现探索，子节点的访问次数相对于父节点越少，该项越大。若 c = 0，最初几次模拟失利的好棋可能再也不会被尝试。
    rubric:
      - 指出 w/n 是利用项，第二项用于探索访问较少的走步。
      - 指出 c = 0 时，早期的偶然失利可能使最佳走步一直被忽略。
  puct:
    prompt: 先验概率 P 在 UCB 值中起什么作用？为什么走步被访问得越多，它的影响越小？
    answer: 先验概率使最初的访问偏向策略网络看好的走步。该项要除以 1 + n，随访问次数增加而减小，UCB 值逐渐由实际胜率 w/n 决定。
    rubric:
      - 指出 P 引导搜索优先探索策略网络看好的走步。
      - 指出该项除以 1 + n，因而最终由 w/n 起主导作用。
reading: 粗线为选择的路径，节点下方为更新后的计数。
choice: '在 {node} 处（\(N = \val{total}\)）选 {child}。{terms}。'
tie: "{tied} 的 UCB 值相同，取最左边的 {child}。"
untried: 在 {node} 处选 {child}。未尝试的走步 UCB 值均为 +∞，取最左边的。
expansion: 扩展与模拟：把 {node} 扩展为新节点，并从它开始模拟。
no_expansion: 模拟：{node} 没有子节点，不扩展，直接从它开始模拟。
backpropagation: '反向传播：路径上各节点的 \(n\) 加 1；记录{winner}获胜次数的节点（{winners}），\(w\) 也加 1。{changes}。'
step:
  scores: 求 {node} 的各子节点的 UCB 值。
  scores_hints:
    - 对每个子节点，先算胜率 w/n，再算探索项。
    - 它们的父节点都是 {node}，故 N = {visits}。
  choose: 应选择 {node} 的哪个子节点？
  choose_hints:
    - 不论轮到哪一方，都选择 UCB 值最大的子节点。
    - 不能只看胜率。UCB 值相同时，按约定选取。
slide: {selection: 选择, expansion: 扩展与模拟, backpropagation: 反向传播}
mistakes:
  win_rate: 只按胜率选择，漏掉了探索项
  root_visits: N 误用了根节点的访问次数，而不是父节点的
  no_constant: 漏乘常数 c
  no_prior: 漏乘先验概率 P
  prior: 只按先验概率选择
  lowest: 轮到白方时取最小的 UCB 值，但这些节点统计的正是白方的获胜次数
  every_level: 各层都按黑方的胜负更新
  wrong_side: 把获胜次数加到了负方的节点上
  winners_only: 只给获胜方的节点增加访问次数
  root_left_out: 没有更新根节点
hints:
  scores:
    - 先算胜率 w/n，再算探索项。
    - 对 {child}，w = {wins}，n = {visits}，其父节点的 N = {total}；不要忘记乘 c = {c}。
  path:
    - 各节点统计的正是作选择一方的获胜次数，所以总是取最大的 UCB 值。
    - 先以 N = {total} 在 {moves} 中选择，再以所选节点的访问次数为 N，求其子节点的 UCB 值。
  expanded:
    - 未尝试的走步也用同一公式计算，UCB 值相同时取最左者。
    - 从 {root} 起逐层取最大的 UCB 值，直到 UCB 值最大的是未尝试的走步为止。
  wins:
    - 只有路径上的节点会改变，新节点从 0/0 算起。
    - "{root} 现在的 w = {root_wins}，是白方的获胜次数。只有{winner}的节点才加 1。"
  visits:
    - 只有路径上的节点会改变，新节点从 0/0 算起。
    - "{root} 现在的 n = {total}。不论哪方获胜，路径上各节点的访问次数都加 1。"
  next_scores:
    - 先选出 UCB 值最大的子节点，再以它的访问次数作为 N。
    - 先在 {moves} 中作出选择；此时 N 不再是 {root} 的访问次数 {total}。
  counts:
    - 只有路径上的节点会改变，新节点从 0/0 算起。
    - '{root} 现为 {root_wins}/{total}，记录的是白方的获胜次数。路径上各节点的 n 都加 1，只有记录{winner}的各层 w 才加 1。'
whose_wins: '各层的 \(w\) 记录哪一方的获胜次数，见图左侧的标注。'
one_untried: 在 {node} 处选 {child}。它尚未尝试，UCB 值为 +∞。
score_of: "{child}："
