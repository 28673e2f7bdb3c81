easy: {nodes: 6, heuristic: consistent, require: {expansions: 9, rounds: 3, guessed_steps: 0..1}}
medium: {nodes: 8, heuristic: consistent, require: {expansions: 11, rounds: 3, guessed_steps: 0..1}}
hard: {nodes: 9, require: {expansions: 16, rounds: 4, guessed_steps: 0..2}}
