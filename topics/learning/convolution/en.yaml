title: Convolution and pooling
summary: A feature map and its pooling; a layer's output size and number of parameters.
task: Slide the kernel over the image, with padding {padding} and stride {stride}.
bias: Add the bias {bias} to each value. There is no activation.
no_bias: There is no bias and no activation.
layer: The input of a convolutional layer L is {size}×{size}×{channels} (height × width × channels). L has {filters} filters of size {kernel}×{kernel}, each with one bias, and uses padding {padding} and stride {stride}.
separate: Layer L below has nothing to do with this image.
pooling: {max: max pooling, average: average pooling}
rule:
  no_flip: The kernel is not flipped. Windows start at the top left, and r2c3 means row 2, column 3 of the result.
  window: Padding p adds p zeros on every side. A window that does not fit wholly is left out.
ask:
  feature_map: Give the feature map.
  pooled: Apply {side}×{side} {how} with stride {stride} and no padding to the feature map.
  size: Each feature map that layer L puts out is n×n. What is n?
  parameters: How many parameters (weights and biases) does layer L have?
step:
  feature_map: What is {cell} of the feature map?
  pooled: What is {cell} after pooling?
board:
  image: Image
  padded: Padded image
  kernel: Kernel
  features: Feature map
  pooled: After pooling
alt: "{title}, by rows: {rows}."
alt_window: The window's top left corner is at row {row}, column {column}.
reading: A heavy frame marks the first window. The sums leave out the kernel's zeros.
pooled_cell: Pooled {cell} = {total} = {value}
working:
  size: n = ⌊(input + 2×padding − kernel) / stride⌋ + 1 = ⌊({size} + 2×{padding} − {kernel}) / {stride}⌋ + 1 = {value}
  parameters: Each filter spans every channel and has one bias, so there are ({kernel}×{kernel}×{channels} + 1)×{filters} = {value} parameters.
mistakes:
  flipped: The kernel flipped
  other_pooling: Max and average pooling confused
  no_plus_one: The first position not counted in the output size
  padded_once: Padding counted on one side only
  rounded_up: A window that does not fit counted
  no_biases: The biases not counted
  no_channels: The input's channels not counted
why:
  prompt: Give two reasons why a convolutional layer has far fewer parameters than a fully connected one with the same input and output.
  answer: Each output depends only on a small window of the input (local connections), and every position uses the same kernel (shared weights).
  rubric: [Local connections., Shared weights.]
hints:
  feature_map:
    - Write any padding around the image first, then lay the kernel on its top left corner.
    - r1c1 = {first}. For the next value, move the kernel by {move}.
  pooled:
    - Pooling works on the feature map, not on the image.
    - The first window covers {window} of the feature map. For the next value, move it by {jump}.
  size:
    - Count the positions of a filter along one row of the padded input.
    - It has {size} + 2×{padding} − {kernel} cells to move through. Count whole strides of {stride}, then add the first position.
  parameters:
    - The count does not depend on the input's width, the padding or the stride.
    - Each of the {filters} filters has {kernel}×{kernel} weights for each of the {channels} input channels, and one bias.
