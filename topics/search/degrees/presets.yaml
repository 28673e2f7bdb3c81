easy: {film_count: 4, degrees: 2..3}
medium: {film_count: 6, degrees: 3..4}
hard: {film_count: 9, degrees: 4..5}
