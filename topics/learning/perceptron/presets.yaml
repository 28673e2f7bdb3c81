easy: {examples: 4, passes: 1}
medium: {examples: 6, passes: 1}
hard: {examples: 5, passes: 2}
