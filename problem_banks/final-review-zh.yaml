title: 人工智能期末复习题
course: open-closed
lang: zh
instructions: 请按各题所附的约定作答，并把最终答案填入方框。
problems:
  - {topic: concepts, points: 10, chapters: [search, games]}
  - {topic: ucs, points: 10}
  - {topic: weighted, points: 12}
  - {topic: tiles, points: 18}
  - {topic: race, points: 14}
  - {topic: alphabeta, points: 18, conventions: {bounds: hard}}
  - {topic: alphabeta, points: 18, conventions: {bounds: own}}
