easy: {draw: 5, mix: [easy]}
medium: {draw: 5, mix: [medium, easy, medium]}
hard: {draw: 5, mix: [hard, medium, hard]}
