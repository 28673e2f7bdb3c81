easy: {updates: 3, states: 2, actions: 2, rate: "0.5", discount: 1}
medium: {updates: 4, states: 3, actions: 2, rate: "0.5", discount: "0.8"}
hard: {updates: 6, states: 3, actions: 3, rate: "0.4", discount: "0.5"}
