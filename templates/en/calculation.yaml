exact: Give exact values, as decimals or fractions; do not round.
rounded: Give exact fractions, or decimals to within {tolerance}.
first_wrong: "The first step that differs should be: {step}"
alt:
  plot: "A plot of the points ({x}, {y}): {points}."
  line: It shows the line ({a}){x} + ({b}){y} + ({c}) = 0.
  links: Lines join {links}.
