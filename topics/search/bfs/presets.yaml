easy: {nodes: 6, require: {expansions: 5}}
medium: {nodes: 8, require: {expansions: 7}}
hard: {nodes: 11, require: {expansions: 9}}
