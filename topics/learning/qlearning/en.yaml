title: Q-learning
summary: The Q-values after a few given transitions, and the greedy policy.
task: An agent starts with the Q-values in the first table (a row for each state, a column for each action) and sees the transitions in the second, in order. It uses Q-learning with learning rate α = {rate} and discount γ = {discount}.
start: Starting Q
final: Final Q
head: [Step, State, Action, Reward, Next state]
rule:
  update: After taking action a in state s, with reward r and next state s′, Q(s, a) ← Q(s, a) + α[r + γ max Q(s′, a′) − Q(s, a)]. The maximum is over all actions a′, and each update uses the latest values.
  terminal: An episode ends in {states}, where every Q-value is 0.
ask:
  values: For each step, give the new value of the entry that it updates.
  policy: After the last step, which action is greedy in each state?
step:
  values: What is the new value at step {cell}?
  policy: Which action is greedy in {cell}?
scene: Step {time} takes action {a} in {s}, gets the reward {r}, and reaches {to}.
best: In {state} the greatest value is {value}, for {actions}.
reading: The greedy action has the greatest value in its row, which is shaded.
mistakes:
  stale: The starting values used after they had been updated
  no_max: The same action's value in the next state used, not the greatest
  no_discount: The discount left out
  old_kept: The old value not subtracted inside the bracket
  no_rate: The old value replaced by the target, with no learning rate
  own_state: The maximum taken in the current state, not the next
why:
  prompt: Why should the agent sometimes take an action that is not greedy while it learns? Name one way to do so.
  answer: Only the actions that it takes are updated, so a better action with a low estimate would never be found. With ε-greedy it takes a random action with probability ε.
  rubric: [Untried actions keep wrong estimates., ε-greedy or another way to explore.]
hints:
  values:
    - Keep the table up to date. Each step changes one entry, and later steps read it.
    - At t1, Q({s}, {a}) is {old} and the target is {target}. Add {rate} × (target − old value) to the old value.
  policy:
    - Write out the table as it stands after the last step.
    - In {s}, compare the latest values of {entries}, and pick the action with the greatest.
