title: Q 学习
summary: 求若干次状态转移之后的 Q 值和贪心策略。
task: 智能体的初始 Q 值见第一张表（每行一个状态，每列一个动作），它依次经历第二张表中的状态转移。用 Q 学习更新 Q 值，学习率 α = {rate}，折扣因子 γ = {discount}。
start: 初始 Q 值
final: 最终 Q 值
head: [步骤, 状态, 动作, 奖励, 下一状态]
rule:
  update: 在状态 s 执行动作 a，得到奖励 r 并到达状态 s′ 后，令 Q(s, a) ← Q(s, a) + α[r + γ max Q(s′, a′) − Q(s, a)]。最大值对所有动作 a′ 取，每次更新都使用最新的 Q 值。
  terminal: "{states} 为终止状态，其 Q 值均为 0。"
ask:
  values: 写出每一步所更新的那个 Q 值的新值。
  policy: 最后一步之后，贪心策略在各状态选择哪个动作？
step:
  values: "{cell} 更新后的 Q 值是多少？"
  policy: 贪心策略在 {cell} 选择哪个动作？
scene: "{time}：在 {s} 执行动作 {a}，得到奖励 {r}，到达 {to}。"
best: 状态 {state} 的最大 Q 值为 {value}，对应动作 {actions}。
reading: 贪心策略选择每行中 Q 值最大的动作（见阴影格）。
mistakes:
  stale: Q 值更新后仍使用初始值
  no_max: 用了下一状态中同一动作的 Q 值，而不是最大值
  no_discount: 漏乘折扣因子
  old_kept: 方括号内没有减去旧值
  no_rate: 不用学习率，直接以目标值代替旧值
  own_state: 在当前状态而不是下一状态取最大值
why:
  prompt: 学习过程中，智能体为什么有时要选择非贪心的动作？举出一种做法。
  answer: 只有执行过的动作才会得到更新，若总是贪心，估计值偏低的好动作就永远不会被发现。ε-贪心策略以概率 ε 随机选择动作。
  rubric: [未尝试的动作，其估计值得不到纠正。, 举出 ε-贪心或其他探索方法。]
hints:
  values:
    - 随时更新 Q 表：每一步只改一个值，后面的步骤要用到它。
    - t1 时 Q({s}, {a}) 为 {old}，目标值为 {target}。用目标值减去旧值，乘以 {rate} 后加到旧值上。
  policy:
    - 写出最后一步之后的 Q 表。
    - 在状态 {s}，比较 {entries} 的最新值，选出值最大的动作。
