# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
forms: [result_only]
parts:
  sums: {labels: [z]}
  output: {labels: [o, z, output, 输出]}
