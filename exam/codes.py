"""Variant codes: four characters and a check character, none of which look alike.

With 29 characters, a prime number, any one wrong character or swap of two is detected.
"""

import secrets
from collections.abc import Container

from quizgen.generator.rng import Rng

_LETTERS = "ACDEFGHJKLMNPQRTUVWXY"
ALPHABET = "23456789" + _LETTERS
_LOOKALIKES = str.maketrans("ZSB", "258", " -")


def fresh_seed() -> str:
    return secrets.token_hex(16)


def _checksum(body: str) -> int:
    return sum(weight * ALPHABET.index(c) for weight, c in zip((2, 3, 4, 5), body, strict=True))


def with_check(body: str) -> str:
    return body + ALPHABET[-_checksum(body) % len(ALPHABET)]


def new_code(seed: str, number: int, taken: Container[str]) -> str:
    """Return a code that says nothing of the seed, and that no spreadsheet takes for a number."""
    rng = Rng(f"{seed}\0code", number)
    while True:
        body = rng.pick(_LETTERS) + rng.pick(ALPHABET[:8]) + rng.pick(ALPHABET) + rng.pick(ALPHABET)
        code = with_check(body)
        if code not in taken:
            return code


def tidy(text: str) -> str:
    """Return a copied code in capitals, with Z, S and B read as the digits that they look like."""
    return text.strip().upper().translate(_LOOKALIKES)
