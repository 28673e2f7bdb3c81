easy: {depth: 1, branching: 3, c: 1}
medium: {depth: 2, branching: 3, c: 2}
hard: {depth: 2, branching: 3, c: 2, policy: puct}
