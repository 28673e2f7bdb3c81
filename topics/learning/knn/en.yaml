title: k nearest neighbours
summary: Distances, the nearest neighbours, and the class for values of k that disagree.
task: Classify the point Q = {query} by its nearest neighbours among these training points.
class: Class
distance: {euclidean: squared Euclidean distance d², manhattan: Manhattan distance d}
rule:
  euclidean: "Distance is Euclidean: d² is the sum of the squared differences of the coordinates. Take no square roots."
  manhattan: "Distance is Manhattan: d is the sum of the absolute differences of the coordinates."
  vote: Each of the k nearest points has one vote, and the class with the most votes wins.
  ties: Of points equally far, the one listed first is nearer. A tied vote goes to the tied class with the nearest point.
ask:
  distances: Give the {distance} from Q to each point.
  neighbours: List the {count} points nearest to Q, the nearest first.
  neighbours_one: Which point is nearest to Q?
  class: Which class does Q get with k = {k}?
step:
  distances: What is the distance from Q to {cell}, in the form that the question asks for?
nearest: "Nearest first: {points}."
vote: "k = {k} takes {points}: {votes}. Q gets class {label}."
votes: "{count} votes for {label}"
votes_one: 1 vote for {label}
caption: Q and its {count} nearest neighbours
caption_one: Q and its nearest neighbour
mistakes:
  other_metric: Euclidean and Manhattan distance confused
  nearest_only: Only the nearest point's class used, with no vote
  last_only: The class of the k-th neighbour used, with no vote
  farthest: The farthest points taken instead of the nearest
why:
  prompt: What is the risk of a very small k, and what is the risk of a very large one?
  answer: With a very small k, one noisy or mislabelled point decides the class (overfitting). With a very large k, distant points vote too, and the largest class wins everywhere (underfitting).
  rubric: ["Small k: sensitive to noise.", "Large k: local structure is lost."]
hints:
  distances:
    - Subtract Q's coordinates from the point's, one axis at a time.
    - P1 is {point} and Q is {query}, so P1 has {first}.
  neighbours:
    - Use the distances that you found, not the look of the plot.
    - Sort the {points} distances from small to large, and name the points of the first {most}.
  class:
    - Take only the first k points of your list of neighbours.
    - Look up their classes in the table, and count the votes for each of {classes}.
