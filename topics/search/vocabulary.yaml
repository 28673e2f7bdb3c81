# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
qualities:
  [admissible, consistent, monotone, monotonic, optimal,
   可纳, 可纳的, 一致, 一致的, 单调, 单调的, 最优, 最优的]
units: [move, moves, step, steps, tile, tiles, node, nodes, 步]
none: [no path, failure, 无解]
before_option: [node]
near_witness: [node, arc, edge, 节点, 结点, 弧, 边]
key_functions: [h*, f]
