easy: {sides: 2}
medium: {sides: 4}
hard: {sides: 8}
