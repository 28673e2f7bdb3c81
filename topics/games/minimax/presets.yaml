easy: {depth: 3, branching: 2..4, leaves: 11, values: 1..20}
medium: {depth: 4, branching: 2..3, leaves: 16, values: -9..20}
hard: {depth: 4, branching: 2..3, leaves: 19, values: -20..20}
