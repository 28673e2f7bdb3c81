easy: {nodes: 6, heuristic: consistent, require: {expansions: 9, rounds: 3}}
medium: {nodes: 8, heuristic: consistent, require: {expansions: 11, rounds: 3}}
hard: {nodes: 9, require: {expansions: 16, rounds: 4}}
