easy: {depth: 1, branching: 3}
medium: {depth: 2, branching: 3}
hard: {depth: 2, branching: 3, policy: puct}
