# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [ŷ, y, y hat, L, loss, gradient, prediction, predictions, dL/, dL/d, ∂L/∂, dL/∂, ∂L/d, ∂, ∇, grad, 损失, 梯度, 预测值,
         derivative, partial, respect to, 对, 偏导, 偏导数]
symbols: [[dw, w], [db, b]]
forms: [result_only]
