# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
units: [leaves]
empty_cell: [pruned, 剪枝, 未访问]
# The root of a game tree is A, so `A -> B` is the move to B.
before_option: [child, move to, to, 走向, "A ->"]
key_functions: [v]
key_variables: [n]
symbols: [[alpha, α], [beta, β]]
