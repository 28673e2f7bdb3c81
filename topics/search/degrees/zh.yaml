title: 演员之间的最短关系链
summary: 根据演员表，求两人之间由影片和合作演员组成的最短关系链。
task: 下表列出了各影片的演员。若两人出演过同一部影片，则称两人相距一步；两人之间的最少步数称为距离。从 {start} 出发进行广度优先搜索。
head:
  casts: [影片, 演员]
  levels: [距离, 首次访问的演员（经由的影片，父节点）]
  chain: [步骤, 影片, 演员]
  distance: 距离
rule:
  order: 以演员为节点。扩展节点时，按编号顺序查看其出演的影片，再按表中的先后顺序访问片中尚未访问的演员。搜索进行到没有演员可扩展为止。
  unlinked: 若两人之间没有关系链，则距离为 ∞。
reminder: 广度优先搜索按访问的先后顺序扩展各演员。
no_chain: 不存在关系链
ask:
  order: 从 {start} 起，按首次访问的先后顺序写出各演员。
  distances: 求 {start} 到下列各演员的距离。
  degrees: 求 {start} 到 {goal} 的距离。
  chain: 写出从 {start} 到 {goal} 步数最少的一条路径（关系链），每步填一部影片和经该影片到达的演员。
method: 从 {start} 出发逐层搜索：依次扩展本层的演员，其尚未访问的合作者构成下一层。
reached: "{person}（{film}，{before}）"
alt: 广度优先搜索树的各层依次为：{levels}。
found: 最短关系链为 {chain}，故距离为 {degrees}。
only: 最短关系链只有这一条。
several: 还有同样短的关系链，它们同样正确。
also: 其他同样短的关系链
unlinked: 已没有人可扩展，仍未到达 {goal}，故不存在关系链。
step: 与 {start} 的距离为 {distance} 的有哪些人？
why: 此前尚未访问的合作者有 {people}。
why_order: 各人首次被访问的顺序为 {people}。
level: 距离为 {distance} 的有 {people}。
level_hints:
  - 找出 {people} 出演的所有影片，再看这些影片的其他演员。
  - "{start} 本人以及已求出距离的人不再列入。"
mistakes:
  not_shortest: 沿一条关系链走到底，没有逐层搜索
  people_counted: 数的是关系链中的人数，而不是影片数
  both_counted: 把影片和人各算作一步
  films_left_out: 关系链中漏写了影片
notes:
  not_shortest: 应搜索完一层再搜索下一层：由 {chain} 可知 {person} 的距离为 {degrees}。
  people_counted: &count 只数影片：{chain} 中有 {degrees} 部。
  both_counted: *count
  films_left_out: 每一步都要写出影片：{chain}。
hints:
  order:
    - 用一个队列：每次取出队首的人，把其尚未访问的合作者加入队尾。
    - 先看 {films} 的演员，再找出最先入队的人出演的所有影片。
  distances:
    - 与 {start} 出演过同一部影片的人，距离为 1。
    - 把 {films} 的其他演员标为 1；他们的合作者中尚未标数的，距离为 2，依此类推；已标的数不再改动。
  degrees:
    - 在 {goal} 的合作者中找出离 {start} 最近的，把其距离再加 1。
  chain:
    - 从 {goal} 往回找，每次找一位距离小 1 的合作者。
    - 再从 {start} 起正向写出关系链，在每两人之间写上他们合作的影片。
