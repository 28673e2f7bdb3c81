easy: {family: blend}
medium: {family: shifted}
hard: {family: quadratic}
