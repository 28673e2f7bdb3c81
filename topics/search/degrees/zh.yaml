title: 分隔度数
summary: 根据演员表，求两人之间由影片和合作演员组成的最短关系链。
task: 出演同一部影片的两人相距一步。从 {start} 出发进行广度优先搜索，并求从 {start} 到 {goal} 步数最少的关系链。
head:
  casts: [影片, 演员]
  levels: [距离, 首次到达的人（影片，合作者）]
rule:
  order: 扩展一个人时，自上而下查看其出演的影片，从左到右查看每部影片的演员，把尚未到达的人依次加入队尾。到达 {goal} 后继续搜索，直到队列为空。
  distance: 两人的距离（分隔度数）是他们之间最短关系链中的影片数。若不存在关系链，表格中填 ∞，其余各处填“无”。
  any_chain: 若最短关系链不止一条，写出任意一条即可。
ask:
  order: 从 {start} 起，按到达的先后写出各人。
  distances: 求 {start} 到下列各人的距离。
  degrees: "{start} 与 {goal} 的分隔度数是多少？"
  chain: 写出一条最短关系链：从 {start} 起，影片名与人名交替，到 {goal} 为止。
method: 从 {start} 出发逐层搜索：每一层是上一层各人的合作者中尚未到达的人，按到达的先后排列。
reached: "{person}（{film}，{before}）"
alt: 广度优先搜索树的各层依次为：{levels}。
found: 最短关系链为 {chain}，故距离为 {degrees}。
only: 最短关系链只有这一条。
several: 还有同样短的关系链，它们同样正确。
unlinked: 已没有人可扩展，仍未到达 {goal}，故不存在关系链。
step: 与 {start} 的距离为 {distance} 的有哪些人？
why: 此前尚未到达的合作者有 {people}。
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
    - 用一个队列：每次取出队首的人，把其尚未到达的合作者加入队尾。
    - 先看 {films} 的演员，再找出最先入队的人出演的所有影片。
  distances:
    - 与 {start} 出演过同一部影片的人，距离为 1。
    - 把 {films} 的其他演员标为 1；他们的合作者中尚未标数的，距离为 2，依此类推；已标的数不再改动。
  degrees:
    - 在 {goal} 的合作者中找出离 {start} 最近的，把其距离再加 1。
  chain:
    - 从 {goal} 往回找，每次找一位距离小 1 的合作者。
    - 再从 {start} 起正向写出关系链，在每两人之间写上他们合作的影片。
