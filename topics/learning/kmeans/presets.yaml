easy: {examples: 6, k: 2, rounds: 1}
medium: {examples: 6, k: 2, rounds: 2}
hard: {examples: 8, k: 3, rounds: 2}
