title: Linear regression
summary: Predictions, squared loss, its gradient, and the weights after a step of gradient descent.
task: The model ŷ = {model} + b is fitted to the examples below. At present {values}.
loss:
  half-mean: The loss is L = (1/(2n)) Σ (ŷ − y)², over the n = {n} examples.
  mean: The loss is L = (1/n) Σ (ŷ − y)², over the n = {n} examples.
  half-sum: The loss is L = (1/2) Σ (ŷ − y)², over all {n} examples.
  sum: The loss is L = Σ (ŷ − y)², over all {n} examples.
rule: A step uses all the examples, and updates every parameter at once.
ask:
  predictions: Give the prediction ŷ for each example.
  loss: What is the loss L?
  gradient: Give the partial derivative of L with respect to each parameter.
  weights: Give the parameters after one step of gradient descent with learning rate η = {rate}.
step:
  predictions: What is the prediction ŷ for {cell}?
  gradient: What is ∂L/∂{cell}?
  weights: What is {cell} after the step?
derivative: By the chain rule, a weight's derivative is {factor} × Σ (ŷ − y)x, where x is its feature. For the bias, x = 1.
caption: "Dashed: before the step, with its errors. Solid: after it."
effect:
  falls: The step lowers the loss from {old} to {new}.
  stays: The step leaves the loss at {new}.
  rises: "The step raises the loss from {old} to {new}: at this learning rate it overshoots."
mistakes:
  ascent: The gradient added instead of subtracted
  error_reversed: y − ŷ in the gradient instead of ŷ − y
  no_factor: The factor before the sum left out
  no_two: The 2 from differentiating the square left out
  no_bias: The bias left out of the predictions
  no_feature: The feature x left out of a weight's derivative
  not_squared: The absolute errors added up in the loss, not their squares
  plain_errors: The errors added up in the loss, not their squares
why:
  prompt: What can go wrong if the learning rate is much too large, and what if it is much too small?
  answer: Too large a step overshoots the minimum, so the loss may oscillate or grow without bound. Too small a step lowers the loss, but needs very many steps to get near the minimum.
  rubric: ["Too large: it overshoots, oscillates or diverges.", "Too small: it converges slowly."]
hints:
  predictions:
    - Multiply each feature by its weight, then add the bias.
    - For P1, ŷ = {first}.
  loss:
    - Find the error ŷ − y of each example first.
    - The error of P1 is its ŷ − {y}. Square each error, add the squares up, and multiply by {factor}.
  gradient:
    - The derivative of (ŷ − y)² with respect to a weight is 2(ŷ − y) times that weight's feature.
    - For {name}, multiply the errors by {features} in turn, add them up, and multiply by {twice}. For b, every feature is 1.
  weights:
    - The gradient points uphill, so step against it.
    - The new {name} is {start} − {rate} × ∂L/∂{name}.
