"""Answers as people type them: one spelling for each sign, and names found in running text."""

import re
import unicodedata
from functools import lru_cache

from quizgen.model.errors import Unreadable

NONE = frozenset(
    [
        *("none", "nothing", "no", "nil", "null", "empty", "n/a"),
        *("∅", "{}", "[]", "()", "-", "/", "无", "没有", "空", "空集", "不存在"),
    ]
)
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒", "-"),
        **dict.fromkeys("→⇒⟶➔➜➡", "->"),
        **dict.fromkeys("\u200b\u200e\u200f\ufeff\ufe0f", ""),
        **{"、": ",", "┋": ",", "。": ".", "【": "[", "】": "]", "⁄": "/", "≤": "<=", "≥": ">="},
    }
)
_WORD = re.compile(r"[^\s,;:>\-=~|/()\[\]{}.\"&]+")
_JOINERS = frozenset(("and", "then", "to", "和", "与", "到"))


def fold(text: str) -> str:
    """Return the text in lower case, with plain forms of full-width and typographic signs."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return text.casefold().strip()


def words(folded: str) -> list[str]:
    """Return the pieces between separators: spaces, commas, arrows and brackets."""
    return _WORD.findall(folded)


@lru_cache(maxsize=4096)
def _spellings(names: tuple[str, ...]) -> tuple[dict[str, str], int]:
    """Return each name by its folded words, and the most words that a name has."""
    pieces = {name: words(fold(name)) for name in names}
    longest = max(map(len, pieces.values()), default=1)
    return {" ".join(parts): name for name, parts in pieces.items()}, longest


def find_names(folded: str, names: tuple[str, ...]) -> list[str]:
    """Return the `names` that the text lists, in its order: `S A G`, `s->a->g` or `SAG`."""
    spelled, longest = _spellings(names)
    pieces, found, at = words(folded), [], 0
    while at < len(pieces):
        size = longest
        while size > 1 and " ".join(pieces[at : at + size]) not in spelled:
            size -= 1
        piece = " ".join(pieces[at : at + size])
        if piece in spelled:
            found.append(spelled[piece])
        elif piece not in _JOINERS:
            found += _run_together(piece, spelled)
        at += size
    return found


def _run_together(piece: str, spelled: dict[str, str]) -> list[str]:
    """Return the one way to cut `sag` or `l3l4` into names."""
    spelled = dict.fromkeys("和与到", "") | spelled  # Chinese has no spaces round its "and".
    sizes = sorted({len(spelling) for spelling in spelled})
    ways, last = [1] + [0] * len(piece), [0] * (len(piece) + 1)
    for end in range(1, len(piece) + 1):
        for start in (end - size for size in sizes if 0 < size <= end):
            if ways[start] and piece[start:end] in spelled:
                ways[end], last[end] = min(2, ways[end] + ways[start]), start
    if ways[-1] != 1:
        like = next(
            (name for key, name in spelled.items() if key.endswith(piece)), [*spelled.values()][-1]
        )
        raise Unreadable("ambiguous" if ways[-1] else "name", text=piece[:30].upper(), like=like)
    found, end = [], len(piece)
    while end:
        found.append(spelled[piece[last[end] : end]])
        end = last[end]
    return [name for name in reversed(found) if name]


def is_name(folded: str, names: tuple[str, ...]) -> bool:
    return folded in _spellings(names)[0]
