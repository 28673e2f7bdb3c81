continued: The figure above, continued.
how:
  numbers: Type a number alone, such as 107 or -107.25, and a fraction in lowest terms, such as 107/4. Should you need them, type inf for +∞, -inf for −∞, and none if there is no such number.
  decimal: Give decimals to within {tolerance}, with at most {places} places.
  one_of: "Type one of: {options}"
  one_witness: Name one witness only.
  optional: Put a dash (-) in every box that does not apply. An empty box earns nothing.
  members: Answer yes or no for each.
  ticks: Tick all that apply, or “none”. A wrong tick cancels a right one.
  sequence: One a box, in order. Put a dash (-) in every box that is left over, or in all if there is none.
  sequence_from: Number 1 is {start}. Go on from there, one a box, and put a dash (-) in every box that is left over.
  interval: Give the lower end, two signs and the upper end, as in 107 ≤ {variable} < 208, keeping within the values that {variable} may take. If no value will do, put a dash (-) in all four boxes.
  signs: Type each sign as < or <=.
  fraction_or_decimal: Give exact fractions, or decimals to within {tolerance} with at most {places} places.
