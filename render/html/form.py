"""What a worksheet needs to be filled in on screen. It reads kinds, which hold nothing secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from quizgen.model.kinds import Interval, Kind, Map, NameSet, Number, Vector
from quizgen.model.problem import Cover, Problem
from quizgen.render.figures.drawing import Drawing
from quizgen.render.sheet import PartView, Piece, ProblemView, SheetView, SideBySide
from quizgen.templates.messages import Messages


@dataclass
class PartControls:
    """The controls of one part.

    `signs` get buttons, since a phone hides them, and `symbols` may stand in place of a number.
    With `optional`, no box at all may apply. `tree` has each node that can be pruned by a click,
    with its parent; leaves come last, from left to right.
    """

    how: str
    signs: Sequence[str] = ()
    symbols: Sequence[str] = ()
    optional: bool = False
    tree: Sequence[tuple[str, str | None]] = ()


def fields(sheet: SheetView, problems: Sequence[Problem], say: Messages) -> dict[str, PartControls]:
    """Return each part's field, by the part's id."""
    found = {}
    for view, problem in zip(sheet.problems, problems, strict=True):
        for shown, part in zip(view.parts, problem.parts, strict=True):
            found[part.id] = field = _field(shown, part.kind, say)
            if isinstance(part.kind, NameSet) and part.name in _picked(view):
                field.tree = _parents(part.kind)
    return found


def fingerprint(cover: Cover, sheet: SheetView) -> str:
    """Return a name for this very sheet. It is made of what the sheet shows, so it tells nothing.

    Browsers keep work under it. When it changes, the page asks before it takes the old work over.
    """
    return sha256(repr((cover, sheet)).encode()).hexdigest()[:20]


def _field(part: PartView, kind: Kind, say: Messages) -> PartControls:
    cell = kind.cell if isinstance(kind, Map) else kind
    entry = cell.entry if isinstance(cell, Vector) else cell
    field = PartControls(part.how)
    if isinstance(entry, Number):
        field.signs, field.symbols = ("−", "∞"), entry.symbols
    elif isinstance(entry, Interval):
        field.signs = ("−", "∞", "<", "≤")
    if isinstance(kind, Map):
        field.optional, field.how = kind.optional, _how_of_boxes(part, entry, kind.optional, say)
    return field


def _how_of_boxes(part: PartView, entry: Kind, optional: bool, say: Messages) -> str:
    """A table's own `how` describes its typed form, which the page writes for the student."""
    options = say.listing(label for _, label in part.blank.options)
    form = "options" if options else "slots" if part.blank.slots else "values"
    particular = isinstance(entry, Number) and (entry.tolerance or entry.fractions)
    return say.sentences(
        say(f"form.how.{form}", options=options),
        entry.how(say) if particular else "",
        say("form.how.optional") if optional else "",
    )


def _picked(problem: ProblemView) -> set[str]:
    """Return the names of the parts that can be answered in a figure."""
    flat: list[Piece] = [
        item
        for piece in problem.statement
        for item in (piece.items if isinstance(piece, SideBySide) else [piece])
    ]
    return {piece.picks for piece in flat if isinstance(piece, Drawing)}


def _parents(kind: NameSet) -> list[tuple[str, str | None]]:
    """Return (node, parent), read off the runs of leaves. Groups list a parent before its child."""
    lowest: list[str | None] = [None] * len(kind.names)
    inner = []
    for name, first, last in sorted(kind.groups, key=lambda group: group[1] - group[2]):
        inner.append((name, lowest[first]))
        lowest[first : last + 1] = [name] * (last + 1 - first)
    return [*inner, *zip(kind.names, lowest, strict=True)]
