title: A forward pass
summary: The weighted sums, activations and output of a small multilayer perceptron.
task: Compute this network's output. Each edge shows its weight, each unit has its bias b above it, and each layer is headed by its activation.
task_with_tables: Compute this network's output. The tables give each unit's weights. Its bias b is above it, and each layer is headed by its activation.
input: input
from: Weight from
function: {relu: ReLU, step: step, linear: linear}
rule:
  sum: A unit's sum z is its inputs times their weights, added up, plus its bias.
  relu: A ReLU unit's value is max(0, z).
  step: A step unit's value is 1 if z ≥ 0, and 0 otherwise.
  linear: A linear unit's value is z itself.
ask:
  sums: Give the sum z at {units}, before the activation.
  hidden: Give the value of {units}, after the activation.
  output: Give the output {units}.
step:
  sums: What is the sum z at {cell}?
  hidden: What is the value of {cell}?
  output: What is the output {cell}?
alt:
  inputs: A network with the inputs {values}.
  unit: "{unit} has the weights {weights} from {sources}, the bias {bias}, and a {function} activation."
  value: "{value}."
mistakes:
  no_activation: The activation not applied
  no_bias: The biases left out
  output_clipped: ReLU applied to a linear unit
  bias_subtracted: The biases subtracted, as if they were thresholds
  step_for_relu: ReLU taken for a step function
why:
  prompt: What could this network compute if every activation were linear? Say why.
  answer: Only linear (affine) functions of its inputs. A composition of linear maps is linear, so all the layers would collapse into one, which cannot represent a function such as XOR.
  rubric: [Only linear functions., A composition of linear maps is linear.]
hints:
  sums:
    - Multiply each source's value (after its activation) by its edge's weight, add these up, and add the bias.
    - For example, the sum at {unit} is {first}.
  hidden:
    - Apply the layer's activation to each sum by itself.
    - "Look at the sign of each sum. For {unit} and its layer: {rule}"
  output:
    - The last layer reads the values of the layer before it, after their activation.
    - For {output}, multiply {sources} by {weights} in turn, add them up, and add the bias {bias}. A linear unit's value may be negative.
