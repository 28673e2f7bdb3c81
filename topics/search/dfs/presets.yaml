easy: {nodes: 6, require: {expansions: 6, detours: 1..9}}
medium: {nodes: 8, require: {expansions: 7, detours: 1..9}}
hard: {nodes: 11, require: {expansions: 9, detours: 2..9}}
