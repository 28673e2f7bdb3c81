# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [class, point, points, 类, 类别, 点, 样本]
units: [parameter, parameters, params, weights, biases, 参数]
