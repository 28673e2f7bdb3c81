# `degrees` is not asked, since it is the length of the chain.
easy: {film_count: 6, loops: 2, degrees: 3..4, ask: [order, distances, chain]}
medium: {film_count: 10, loops: 4, degrees: 3..4, ask: [order, distances, chain]}
hard: {film_count: 12, loops: 5, degrees: 4..5, ask: [order, distances, chain]}
