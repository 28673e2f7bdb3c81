title: k-means clustering
summary: The clusters and centroids after each round, by Euclidean distance or cosine similarity.
task: Run {count} rounds of k-means on these points, with k = {k} and the starting centroids {centroids}.
task_one: Run one round of k-means on these points, with k = {k} and the starting centroids {centroids}.
rule:
  euclidean: In a round, every point first joins the nearest centroid by Euclidean distance; then every centroid moves to the mean of its points.
  cosine: In a round, every point x first joins the centroid c with the greatest cosine similarity x·c / (|x| |c|); then every centroid moves to the plain mean of its points, with no normalising.
  ties: A tie goes to the earlier letter.
  empty: A centroid with no points stays where it is.
  origin: A centroid at the origin has cosine similarity 0 with every point.
ask:
  distances: "Round {round}: give each point's squared distances from the centroids, ({heads})."
  clusters: "Round {round}: which centroid does each point join?"
  centroids: "Round {round}: where does each centroid move to?"
step:
  distances: What are the squared distances from {cell} to the centroids?
  clusters: Which centroid does {cell} join?
  centroids: Where does {cell} move to?
reading:
  euclidean: d²(A) is a point's squared distance from centroid A. It joins the least, which is shaded.
  cosine: cos(A) is a point's cosine similarity to centroid A. It joins the greatest, which is shaded.
before: Round {round}, from {centroids}
distances: In round {round}, {point} has {values}.
joins: In round {round}, {point} has {values}, so it joins {cluster}.
empty: "{cluster} has no points, and stays where it is."
caption:
  start: The crosses are the starting centroids.
  moved: The clusters and their new centroids
converged: "Another round would move no centroid: k-means has converged."
not_converged: "Another round would move a centroid again: k-means has not yet converged."
mistakes:
  centroid_counted: The old centroid counted as a point in the mean
  not_reassigned: The points not assigned again after the centroids moved
  manhattan: Points assigned by Manhattan distance
  euclidean: Points assigned by distance instead of cosine similarity
why:
  prompt: Can other starting centroids lead k-means to other final clusters? Say why, and what is done about it in practice.
  answer: Yes. Each round only improves on the clusters that it has, so k-means stops at a local optimum that depends on the start. In practice it is run from several starts, or from well spread ones, and the best result is kept.
  rubric: [It finds only a local optimum., Several or well spread starts.]
hints:
  distances:
    - Use the centroids as they stand at the start of the round. Take no square roots.
    - In round 1, P1 is {point} and A is {centroid}, so d²(A) = {first}. A later round uses the moved centroids.
  clusters:
    - Compare each point with the centroids as they stand at the start of the round.
    - For P1 = {point}, compare {heads}. Round 1 uses {start}; a later round uses the moved centroids.
  centroids:
    - Use only the points that joined this centroid in this round.
    - Average each coordinate by itself. The old centroid, such as A = {centroid} in round 1, is not one of the points.
