continued: 上图（续）
how:
  numbers: 填数时只填数本身，如 107 或 -107.25；分数须化为最简，如 107/4。如有需要，+∞ 填 inf，−∞ 填 -inf，不存在则填“无”。请使用半角字符。
  decimal: 填小数，误差不超过 {tolerance}，至多保留 {places} 位小数。
  one_of: 填下列之一：{options}
  one_witness: 只举一个反例。
  optional: 不适用的格子一律填短横线（-），留空不得分。
  members: 逐项回答“是”或“否”。
  ticks: 勾选所有符合的项，若没有则勾选“无”；每错选一项抵消一项正确的选择。
  sequence: 按先后次序每格填一项，多余的格子一律填短横线（-）；若不存在则全部填短横线。
  sequence_from: 第 1 个是 {start}，请接着每格填一项，多余的格子一律填短横线（-）。
  interval: 依次填下界、两个不等号和上界，如 107 ≤ {variable} < 208，不要超出 {variable} 的给定范围；若不存在，则四格都填短横线（-）。
  signs: 不等号填 < 或 <=。
  fraction_or_decimal: 填分数，或填误差不超过 {tolerance} 的小数（至多保留 {places} 位）。
