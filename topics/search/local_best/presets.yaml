# A good h for everyone, so that a dear path is the algorithm's fault and not the heuristic's.
easy: {nodes: 7, require: {expansions: 5, guessed_steps: 0..1}, heuristic: consistent}
medium: {nodes: 8, require: {expansions: 7, detours: 1..9, guessed_steps: 0..1}, heuristic: consistent}
hard: {nodes: 10, require: {expansions: 8, detours: 1..9, guessed_steps: 0..1}, heuristic: consistent}
