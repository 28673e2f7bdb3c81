easy: {k: 2, rounds: 1, ask: [distances, clusters, centroids]}
medium: {k: 2, rounds: 2, ask: [distances, clusters, centroids]}
hard: {examples: 8, k: 3, rounds: 2, ask: [distances, clusters, centroids]}
