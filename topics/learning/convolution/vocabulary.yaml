# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  feature_map: {forms: [result_only]}
  size: {forms: [square], symbols: [[by, x]], labels: [size, output, 输出, 大小, 尺寸]}
  # The work is in knowing what to multiply.
  parameters: {forms: [formula]}
