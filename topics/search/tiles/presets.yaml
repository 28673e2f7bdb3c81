easy: {tiles: 4..7, require: {expansions: 5, nodes: 7..11}}
medium: {tiles: 4..7, require: {expansions: 7, nodes: 11..15}}
hard: {tiles: 4..7, require: {expansions: 9, nodes: 14..19}}
