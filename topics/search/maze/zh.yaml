title: 迷宫搜索
summary: 用深度优先、广度优先、贪心或 A* 算法走迷宫，求扩展的方格和解路径。
task: 用{method}求从起点 {start}（○）到终点 {goal}（●）的路径。每个白色方格是一个节点，用列号和行号命名；黑色方格是墙。每步可向上、下、左、右移动一格，代价为 1。
alt: 迷宫的左上角为 A1，右下角为 {last}，起点为 {start}，终点为 {goal}。墙：{walls}。
move: {up: 上, down: 下, left: 左, right: 右}
moves: 按{moves}的次序考察后继节点。
manhattan: 启发函数 h 为到终点的曼哈顿距离，即相差的行数与列数之和，不考虑墙。
alphabet: 字母顺序指先比较列号，再比较行号。
ask:
  order: 从起点起，写出方格被取出扩展的次序（方格用列号和行号表示）。末尾的目标可写可不写。
  frontier: 搜索结束时，哪些方格曾放入 {frontier}但从未被取出？
  path: 写出求得的解路径。
  cost: 该路径共有几步？
  optimal: 该路径是否为最短路径？
  verdict: 该路径是否为最短路径？若不是，指出该路径上第一个能以更少步数到达的方格。
explored: 扩展次序与解路径
values: 各方格的 h 值
found: 解路径为 {path}，共 {count} 步。
found_one: 解路径为 {path}，只有 1 步。
shortest: 它是最短路径。
longer: 它不是最短路径：{path} 只有 {moves} 步。
hints:
  order:
    - 每取出一个方格，就在图上标出序号，同时列出 OPEN 表。
    - 扩展 {start} 时依次生成 {successors}；方向的次序也决定了谁先放入。
  frontier:
    - 已扩展方格的相邻白色方格都曾被放入；终点不扩展。
    - 扩展 {start} 时放入 {successors}。照此继续，每取出一个方格就把它划去。
  path:
    - 解路径不包括搜索中走过的死胡同。
    - 从终点 {goal} 出发，沿父节点指针回溯到起点 {start}。
  cost:
    - 步数比路径上的方格数少 1。
    - 在 {start} 记 0，每走一格加 1，直到 {goal}。
  optimal: &shortest
    - 不论搜索过程如何，先求出到达各方格的最少步数。
    - 在 {start} 标 0，在 {successors} 标 1，再向外标 2，直到标到 {goal}。
  verdict: *shortest
