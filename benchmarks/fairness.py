"""What answers that take no work earn, on classes with fresh seeds.

Usage: python benchmarks/fairness.py [TOPIC ...] [--size N]     (all topics, 300 variants)
"""

import argparse
import secrets

from quizgen import topics
from quizgen.testing import a_class
from quizgen.testing.fairness import unearned

LEVELS = ("easy", "medium", "hard")


def row(name: str, size: int) -> str:
    found = [
        unearned(a_class(size, secrets.token_hex(), topic=name, difficulty=level))
        for level in LEVELS
    ]
    best = [max(each.shortcuts.values(), default=None) for each in found]
    columns = best, [each.constant for each in found], [each.neighbour for each in found]
    cells = (
        " / ".join("–" if share is None else f"{100 * share:.0f}" for share in shares)
        for shares in columns
    )
    return f"| `{name}` | {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(topics.TOPICS))
    parser.add_argument("--size", type=int, default=300)
    args = parser.parse_args()
    print(
        "| Topic | Best shortcut | Best constant answer | A neighbour's answers |\n|---|---|---|---|"
    )
    for topic in args.names:
        print(row(topic, args.size), flush=True)
