# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  feature_map: {forms: [result_only]}
  size: {forms: [square], labels: [size, 大小, 尺寸]}
  # The work is in knowing what to multiply.
  parameters: {forms: [formula]}
