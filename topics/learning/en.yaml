plot:
  points: "A plot of the points ({x}, {y}): {points}."
  line: It shows the line ({a}){x} + ({b}){y} + ({c}) = 0.
  links: Lines join {links}.
