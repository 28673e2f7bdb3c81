title: The perceptron
summary: The weights after each example, and whether the examples are linearly separable.
task: Train a perceptron from {values}, with learning rate η = {rate}. Make {count} passes through the examples in the order listed, one example a step (t1 to {last}).
task_one: Train a perceptron from {values}, with learning rate η = {rate}. Make one pass through the examples in the order listed, one example a step (t1 to {last}).
rule:
  mistake: The score is s = w·x + b. An example is misclassified if y·s ≤ 0, so a score of 0 is always a mistake.
  positive: The score is s = w·x + b. The perceptron predicts +1 if s ≥ 0, and −1 otherwise.
  negative: The score is s = w·x + b. The perceptron predicts +1 if s > 0, and −1 otherwise.
  update: After a misclassified example, w ← w + ηyx and b ← b + ηy. After any other, nothing changes.
ask:
  weights: Give ({labels}) after each step, whether or not they change.
  separable: Are these examples linearly separable?
step:
  weights: What are the weights and the bias after step {cell}?
head: [Step, Example, y, Score s, "Mistake?"]
scene: Step {time} takes {point}, with x = {x} and y = {y}. So far ({labels}) = {before}.
updated: At {time}, {point} has s = {score} and y = {y}. That is a mistake, so ({labels}) becomes {after}.
kept: At {time}, {point} has s = {score} and y = {y}. That is right, so ({labels}) stays {after}.
all_right: The final weights classify every example correctly.
still_wrong: The final weights still misclassify {points}, which by itself says nothing of separability.
separable: "The examples are linearly separable: for instance, ({labels}) = {weights} gives y·s > 0 for each."
inseparable: "The examples are not linearly separable: the convex hull of {plus} (class +1) meets that of {minus} (class −1)."
caption:
  separable: "Solid: the final weights. Dashed: a separating line."
  inseparable: "Black: the final weights. Grey: hulls that meet."
mistakes:
  always: The weights updated after a correctly classified example too
  bias_kept: The bias not updated
  no_label: The example always added, whatever its class
  subtracted: The update made in the wrong direction
  last_line: Separability judged by the last weights alone
why:
  prompt: If training went on for pass after pass, when would the updates stop, and when would they not? Name a function that no single perceptron can learn.
  answer: If the examples are linearly separable, the updates stop after finitely many mistakes. If not, every line misclassifies some example, so they never stop. XOR is not linearly separable.
  rubric: [The updates stop exactly when the examples are linearly separable., XOR or another inseparable function.]
hints:
  weights:
    - Work out the score with the weights from the step before, and compare its sign with y.
    - Only after a mistake, add ηy times each feature to its weight, and ηy to the bias.
  separable:
    - The question is about any line, not the one that training has reached.
    - Outline each class on the plot. A separating line exists exactly when the outlines neither overlap nor touch.
