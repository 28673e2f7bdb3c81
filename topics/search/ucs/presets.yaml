easy: {nodes: 7, require: {expansions: 6, guessed_steps: 0..1}}
medium: {nodes: 8, require: {expansions: 7, replaced: true, guessed_steps: 0..1}}
hard: {nodes: 10, require: {expansions: 9, replaced: true, guessed_steps: 0..1}}
