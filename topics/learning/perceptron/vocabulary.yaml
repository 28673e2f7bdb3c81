# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [examples, data, linearly, 线性, 数据]
parts:
  weights, training:
    labels: [t=, unchanged, no change, no update, update, 不变, 不更新, 更新]
    ditto: [unchanged, no change, no update, same, 不变, 不更新, 同上]
  separable, separability:
    qualities: [separable, 可分]
    opposites: [inseparable, nonseparable]
