easy: {length: 4, nodes: 11..14}
medium: {length: 5, nodes: 24..26}
hard: {length: 5, nodes: 31..32}
