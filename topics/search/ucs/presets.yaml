easy: {nodes: 5, require: {expansions: 5}}
medium: {nodes: 8, require: {expansions: 7, replaced: true}}
hard: {nodes: 10, require: {expansions: 9, replaced: true}}
