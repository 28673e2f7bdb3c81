easy: {nodes: 7, require: {expansions: 5, guessed_steps: 0..1}}
medium: {nodes: 8, require: {expansions: 6, detours: 1..9, guessed_steps: 0..1}}
hard: {nodes: 11, require: {expansions: 7, detours: 1..9, guessed_steps: 0..1}}
