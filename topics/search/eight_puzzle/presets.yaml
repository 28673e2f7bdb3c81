easy: {scramble: 6..10, heuristic: misplaced, expansions: 5, require: {first_switch: 3..4}}
medium: {scramble: 9..14, expansions: 6, require: {switches: 1..3, first_switch: 3}}
hard: {scramble: 12..19, expansions: 8, require: {switches: 2..5, first_switch: 3..4}}
