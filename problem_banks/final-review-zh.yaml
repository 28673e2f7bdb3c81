title: 人工智能期末复习题
course: open-closed
lang: zh
instructions: 请按各题所附的约定作答，并把答案、所画的树和理由写在相应的方框内。
problems:
  - {topic: concepts, points: 10, chapters: [search, games]}
  - {topic: ucs, points: 10}
  - topic: weighted
    points: 16
    ask: [ucs, greedy, effective, admissible, best, why]
  # A drawn tree shows the order and the values, so those are not asked again.
  - topic: tiles
    points: 20
    tiles: 4..6
    ask: [tree, path, cost, admissibility, consistency, why, design]
  - topic: race
    points: 12
    ask: [tree, winning_move, why]
  - {topic: alphabeta, points: 16, conventions: {bounds: hard}}
  - {topic: alphabeta, points: 16, conventions: {bounds: own}}
