easy: {nodes: 6, require: {expansions: 12, rounds: 3}}
medium: {nodes: 7, require: {expansions: 17, rounds: 4}}
hard: {nodes: 9, require: {expansions: 35, rounds: 5}}
