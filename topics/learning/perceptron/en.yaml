title: The perceptron
summary: The score and the weights at each example, and whether the examples are linearly separable.
task: Train a perceptron from {values}, with learning rate η = {rate}. Make {count} passes through the examples in the order listed, one example a step (t1 to {last}).
task_one: Train a perceptron from {values}, with learning rate η = {rate}. Make one pass through the examples in the order listed, one example a step (t1 to {last}).
rule:
  mistake: The score is s = w·x + b. An example is misclassified if y·s ≤ 0, so a score of 0 is always a mistake.
  positive: The score is s = w·x + b. The perceptron predicts +1 if s ≥ 0, and −1 otherwise.
  negative: The score is s = w·x + b. The perceptron predicts +1 if s > 0, and −1 otherwise.
  update: After a misclassified example, w ← w + ηyx and b ← b + ηy. After any other, nothing changes.
  hull: The convex hull of a class is the smallest convex region that holds its examples, with its boundary.
reasons:
  - "Yes: the final weights classify every example correctly."
  - "Yes: the final weights misclassify an example, but other weights would not."
  - "No: an example lies in the convex hull of the other class."
  - "No: no example lies in the other class's convex hull, but the two hulls overlap."
ask:
  training: For each step, give the score s, and then ({labels}) after the step, whether or not they change.
  separability: Are these examples linearly separable? Choose the answer whose reason is true.
  weights: Give ({labels}) after each step, whether or not they change.
  separable: Are these examples linearly separable?
step:
  training: At step {cell}, what is the score, and what are the weights and the bias afterwards?
  weights: What are the weights and the bias after step {cell}?
head: [Step, Example, y, Score s, "Mistake?"]
scene: Step {time} takes {point}, with x = {x} and y = {y}. So far ({labels}) = {before}.
updated: At {time}, {point} has s = {score} and y = {y}. That is a mistake, so ({labels}) becomes {after}.
kept: At {time}, {point} has s = {score} and y = {y}. That is right, so ({labels}) stays {after}.
all_right: The final weights classify every example correctly.
still_wrong: The final weights still misclassify {points}, which by itself says nothing of separability.
separable: "The examples are linearly separable: for instance, ({labels}) = {weights} gives y·s > 0 for each."
inseparable: "The examples are not linearly separable: the convex hull of {plus} (class +1) meets that of {minus} (class −1)."
enclosed: The convex hull of the other class contains {points}.
none_enclosed: No example lies in the convex hull of the other class.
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
  training: &steps
    - Work out the score with the weights from the step before, and compare its sign with y.
    - At t1, s = {first} and y = {y}. Only after a mistake, add {rate} × ({y}) × {x} to w, and {rate} × ({y}) to b.
  weights: *steps
  separability:
    - First try your final weights on every example. If they miss one, another line may still do.
    - On the plot, outline {plus}, and then {minus}. These are the convex hulls. Do they meet, and is a point inside the other outline?
  separable:
    - The question is about any line, not the one that training has reached.
    - On the plot, outline {plus}, and then {minus}. A separating line exists exactly when the outlines neither overlap nor touch.
