easy: {sizes: [2, 2, 1]}
medium: {sizes: [2, 3, 2]}
hard: {sizes: [3, 3, 3, 2]}
