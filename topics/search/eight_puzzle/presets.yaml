easy: {scramble: 5..9, heuristic: misplaced, expansions: 4}
medium: {scramble: 9..14, expansions: 5, require: {switches: 1..2}}
hard: {scramble: 12..19, expansions: 7, require: {switches: 2..4}}
