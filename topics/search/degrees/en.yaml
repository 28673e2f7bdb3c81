title: Degrees of separation
summary: The shortest chain of films and co-stars between two people, from a cast list.
task: The table lists the actors in each film. Two people are one step apart if they appear in the same film. The distance between two people is the smallest number of steps between them. Run breadth-first search from {start}.
head:
  casts: [Film, Actors]
  levels: [Distance, People first reached (film and co-star)]
  chain: [Step, Film, Person]
  distance: Distance
rule:
  order: To expand a person, take that person's films in the order of the table. For each film, add its other actors in the order listed. Skip anyone who has already been reached. Continue until nobody is left to expand.
  unlinked: If no chain links two people, their distance is ∞.
reminder: Breadth-first search expands people in the order in which they are reached.
no_chain: There is no chain.
ask:
  order: List the people in the order in which they are first reached, starting with {start}.
  distances: Give the distance from {start} to each of these people.
  degrees: What is the distance from {start} to {goal}?
  chain: Give a shortest chain from {start} to {goal}. For each step, name the film and the next person.
method: Start from {start}. To get the next level, expand each person of this level in turn, and add their new co-stars.
reached: "{person} ({film}, with {before})"
alt: "The breadth-first tree, level by level: {levels}."
found: A shortest chain is {chain}, so the distance is {degrees}.
only: No other chain is as short.
several: Other chains are as short, and equally right.
also: any other chain that is as short
unlinked: The search runs out of people before it reaches {goal}, so there is no chain.
step: Who is at distance {distance} from {start}?
why: "The co-stars not reached before are {people}."
why_order: The people are first reached in the order {people}.
level: "At distance {distance}: {people}."
level_hints:
  - Find every film in which {people} acted, and look at the other actors in it.
  - Leave out {start}, and anyone who has a distance already.
mistakes:
  not_shortest: One chain followed to its end, not one level at a time
  people_counted: The people in a chain counted, not its films
  both_counted: A step counted once for the film and again for the person
  films_left_out: The films left out of the chain
notes:
  not_shortest: "Finish each level before the next: {chain} puts {person} at distance {degrees}."
  people_counted: &count "Count only the films: {chain} has {degrees}."
  both_counted: *count
  films_left_out: "Name the film of each step: {chain}."
hints:
  order:
    - Keep a queue. Take the person at the front, and add their new co-stars at the back.
    - Begin with the actors in {films}. Then find every film of the first person that you added.
  distances:
    - Everyone who shares a film with {start} is at distance 1.
    - Give 1 to the others in {films}. Their co-stars who have no number yet are at distance 2, and so on. Never change a number.
  degrees:
    - Find the co-star of {goal} who is nearest to {start}, and add 1.
  chain:
    - Work back from {goal}, each time to a co-star whose distance is 1 less.
    - Then write the chain forwards from {start}, with the shared film between each two people.
