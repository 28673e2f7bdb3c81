title: Degrees of separation
summary: The shortest chain of films and co-stars between two people, from a cast list.
task: Two people are one step apart if they are in the same film. Run breadth-first search from {start}, and use it to link {start} to {goal} in the fewest steps.
head:
  casts: [Film, Cast]
  levels: [Distance, People first reached (film and co-star)]
rule:
  order: To expand a person, read that person's films from the top of the list down, and each cast from left to right. Put everyone who has not been reached yet at the back of the queue. Go on past {goal}, until the queue is empty.
  distance: The distance between two people, or their degrees of separation, is the number of films in a shortest chain between them. If no chain links them, write ∞ in a table, and “none” elsewhere.
  any_chain: If several chains are shortest, any one of them is right.
ask:
  order: In what order are people reached? Begin with {start}.
  distances: What is the distance from {start} to each of these people?
  degrees: How many degrees of separation lie between {start} and {goal}?
  chain: Give a shortest chain. Begin with {start}, then name a film, a person, a film and so on, ending with {goal}.
method: Start from {start}. Each level holds the co-stars of the level before who have not been reached yet, in the order in which they are reached.
reached: "{person} ({film}, with {before})"
alt: "The breadth-first tree, level by level: {levels}."
found: A shortest chain is {chain}, so the distance is {degrees}.
only: No other chain is as short.
several: Other chains are as short, and equally right.
unlinked: The search runs out of people before it reaches {goal}, so there is no chain.
step: Who is at distance {distance} from {start}?
why: "The co-stars not reached before are {people}."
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
    - Begin with the cast of {films}. Then find every film of the first person that you added.
  distances:
    - Everyone who shares a film with {start} is at distance 1.
    - Give 1 to the others in {films}. Their co-stars who have no number yet are at distance 2, and so on. Never change a number.
  degrees:
    - Find the co-star of {goal} who is nearest to {start}, and add 1.
  chain:
    - Work back from {goal}, each time to a co-star whose distance is 1 less.
    - Then write the chain forwards from {start}, with the shared film between each two people.
