title: Expected payoff
summary: The expected payoff of a fair die, and the expected gain.
task: The faces of a fair die pay {faces}. The fee for one roll is {price}.
rule:
  kept: The fee is not paid back.
  refunded: The fee is paid back after the roll.
ask:
  mean: What is the expected payoff of one roll?
  gain: What is the player's expected gain?
mistakes:
  not_divided: The payoffs added, but not divided by their number
hints:
  mean: [Every face is equally likely.]
  gain: [Subtract what the roll costs in the end.]
