easy: {empty: 3}
medium: {empty: 4}
hard: {empty: 5, depth: 2}
