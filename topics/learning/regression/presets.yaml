easy: {examples: 2, features: 1}
medium: {examples: 4, features: 1}
hard: {examples: 5, features: 2}
