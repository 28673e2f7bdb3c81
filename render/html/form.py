"""What a worksheet needs to be filled in on screen. It reads kinds, which hold nothing secret."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from markupsafe import Markup

from quizgen.model import limits
from quizgen.model.boxes import NONE, Box
from quizgen.model.kinds import (
    Blanks,
    Expression,
    Interval,
    Kind,
    Map,
    NamePath,
    NameSet,
    Number,
    Order,
    Root,
    Select,
    UndirectedPath,
    Vector,
    Verdict,
    Written,
)
from quizgen.model.kinds.base import DAMAGE
from quizgen.model.kinds.safe_forms import PLAIN_SIGNS, safe_form
from quizgen.model.problem import Cover, Part
from quizgen.render.answer_space import BoxGrid, Space, Strip, none_label, shape_of
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.svg import svg
from quizgen.render.sheet import PartView, ProblemView, SheetView, boxes_of
from quizgen.templates.messages import Messages

from .branches import branches

#: Only a drawing is given more lines than this.
_MOST_LINES_OF_PROSE = 8
#: The key of the warning for a box that does not hold what it should.
_WARNINGS = {"number": "odd"} | {n: f"odd_{n}" for n in ("name", "range", "expression", "words")}
_WARNING_WORDS = (
    *_WARNINGS.values(),
    *("odd_alone", "no_verdict", "odd_as_written", "too_long", "like_a_date"),
    *("doubtful_title", "doubtful", "save_as_typed"),
)


class Control(NamedTuple):
    """A box on screen. `label` is what a screen reader says, and `options` fill a menu."""

    type: Literal["radio", "checkbox", "menu", "text", "prose"]
    name: str
    label: str
    options: Sequence[tuple[str, str]] = ()


class Form:
    """The controls of one worksheet, and what its script must know of each part."""

    def __init__(self, sheet: SheetView, parts: Sequence[Part], say: Messages) -> None:
        self._views = {part.id: part for problem in sheet.problems for part in problem.parts}
        self._parts = {part.id: part for part in parts}
        self._kinds = {part.id: part.kind for part in parts}
        self._say = say

    def spaces(self, view: PartView) -> Sequence[Space | Strip]:
        """Return what stands under the prompt. A screen wraps a row of boxes by itself."""
        shape = shape_of(self._parts[view.id], view.layout, self._say)
        if view.place != "own" or view.layout.matrix or not isinstance(shape, Strip):
            return view.spaces
        return [shape, *(space for space in view.spaces if not isinstance(space, BoxGrid))]

    @staticmethod
    def halves(grid: BoxGrid) -> list[BoxGrid]:
        """Return a table that is set in two halves as two, which are filled in one after the other."""
        size = len(grid.head) // 2
        if not any(grid.head) or grid.head[:size] != grid.head[size:]:
            return [grid]
        return [
            BoxGrid(grid.head[half], [row[half] for row in grid.rows], grid.widths[half])
            for half in (slice(size), slice(size, None))
        ]

    def control(self, box: Box) -> Control:
        view, kind = self._views[box.part], self._kinds[box.part]
        name, label = _name(box, kind, view), self._label(box, kind, view)
        if box.option:
            is_free = box.option == NONE or isinstance(kind, NameSet | Select)
            return Control("checkbox" if is_free else "radio", name, label)
        if view.blank.options:
            return Control("menu", name, label, view.blank.options)
        return Control("prose" if isinstance(kind, Written) else "text", name, label)

    def script_data(self) -> list[dict[str, Any]]:
        return [
            {"id": part, "start": self._views[part].layout.start, **_script_data(kind)}
            | {"emptyWord": kind.empty_word}
            | ({"form": form._asdict()} if (form := safe_form(kind)) else {})
            for part, kind in self._kinds.items()
        ]

    def reading_rules(self) -> dict[str, Any]:
        """Return what the page's warnings need, whatever the kind."""
        return {
            "signs": PLAIN_SIGNS,
            "damaged": DAMAGE.pattern,
            "longest": limits.ANSWER_LENGTH,
            "warnings": _WARNINGS,
            "words": {key: self._say.entry(f"form.live.{key}") for key in _WARNING_WORDS},
        }

    def hint(self, part: PartView) -> str:
        """Return what a student must know only because the answer is typed."""
        kind = self._kinds[part.id]
        if isinstance(kind, Expression):
            return self._say("form.how.expression")
        if isinstance(kind, Interval):
            return self._say("form.how.interval")
        is_drawing = isinstance(kind, Written) and kind.lines > _MOST_LINES_OF_PROSE
        return self._say("form.how.drawing") if is_drawing else ""

    def has_branches(self, problem: ProblemView) -> bool:
        return any(_pruned_on(drawing, problem) for drawing in problem.drawings)

    def svg(self, drawing: Drawing, problem: ProblemView) -> Markup:
        part = _pruned_on(drawing, problem)
        kind = self._kinds.get(part)
        clickable = branches(drawing, part, kind) if isinstance(kind, NameSet) else ""
        return Markup(svg(drawing, clickable))

    def _label(self, box: Box, kind: Kind, view: PartView) -> str:
        if box.option == NONE:
            words = [none_label(kind, view.layout, self._say)]
        elif isinstance(kind, Map):
            words = _cell_label(box, kind, view)
        elif isinstance(kind, Verdict):
            words = [self._verdict_label(box, kind)]
        elif box.option:
            options = _options(kind, view)
            labels = view.layout.labels or [label for _, label in options]
            words = [labels[[option for option, _ in options].index(box.option)]]
        elif isinstance(kind, Vector):
            words = [*view.layout.rows[:1], (view.layout.labels or kind.labels)[box.entry]]
        elif isinstance(kind, Blanks):
            words = [f"({box.entry + 1})"]
        elif isinstance(kind, NamePath | NameSet):
            words = [self._say("form.cell", number=box.entry + 1)]
        else:
            words = [*view.layout.rows[:1]]
        return " ".join(filter(None, [box.part, *words]))

    def _verdict_label(self, box: Box, kind: Verdict) -> str:
        if box.option:
            return self._say(f"answers.{box.option}")
        return self._say(f"form.witness.{('from', 'to')[box.entry] if kind.arcs else 'at'}")


def fingerprint(cover: Cover, sheet: SheetView) -> str:
    """Return a name for this very sheet. It is made of what the sheet shows, so it tells nothing.

    Browsers keep work under it. When it changes, the page asks before it takes the old work over.
    """
    return sha256(repr((cover, sheet)).encode()).hexdigest()[:20]


def _pruned_on(drawing: Drawing, problem: ProblemView) -> str:
    """Return the id of the part whose leaves are ticked by clicking the drawing's branches."""
    ticked = {box.part for box in boxes_of(problem) if box.option and box.option != NONE}
    return next((p.id for p in problem.parts if p.name == drawing.picks and p.id in ticked), "")


def _options(kind: Kind, view: PartView) -> Sequence[tuple[str, str]]:
    return [(n, n) for n in kind.names] if isinstance(kind, NameSet) else view.blank.options


def _name(box: Box, kind: Kind, view: PartView) -> str:
    """Browsers keep work under these names, so they do not depend on where a box is drawn."""
    if box.option == NONE:
        return f"{box.part}.none"
    if isinstance(kind, Map):
        cell = f"{box.part}.{kind.keys.index(box.cell)}"
        return cell if view.blank.options else f"{cell}.{box.entry}"
    if box.option and isinstance(kind, NameSet):
        return f"{box.part}.tick{kind.names.index(box.option)}"
    if isinstance(kind, Select):
        return f"{box.part}.tick{kind.options.index(box.option)}"
    if box.option and isinstance(kind, Verdict):
        return f"{box.part}.verdict"
    has_entries = isinstance(kind, Vector | Verdict | NamePath | NameSet | Blanks)
    return f"{box.part}.{box.entry}" if has_entries else box.part


def _cell_label(box: Box, kind: Map, view: PartView) -> list[str]:
    layout = view.layout
    cell = (layout.labels or kind.keys)[kind.keys.index(box.cell)]
    if box.option:
        return [layout.heading, cell, dict(view.blank.options)[box.option]]
    rows = layout.rows or view.blank.slots
    return [layout.heading, cell, rows[box.entry] if rows else ""]


def _script_data(kind: Kind) -> dict[str, Any]:
    """`signs` get buttons, since a phone hides them. `symbols` may stand in place of a number."""
    if isinstance(kind, Map):
        return {**_script_data(kind.cell), "keys": kind.keys}
    if isinstance(kind, Vector):
        return {**_script_data(kind.entry), "shape": "vector"}
    if isinstance(kind, Number):
        signs = ["−", "/" if kind.fractions else "∞", *kind.symbols]
        signs = ["√", "/"] if isinstance(kind, Root) else signs
        return {"shape": "number", "signs": signs, "symbols": kind.symbols}
    if isinstance(kind, Interval):
        return {"shape": "single", "signs": ["−", "∞", "<", "≤"]}
    if isinstance(kind, NameSet):
        return {"shape": "set", "names": kind.names, "groups": kind.groups}
    if isinstance(kind, Select):
        return {"shape": "set", "names": kind.options}
    if isinstance(kind, Blanks):
        return {"shape": "blanks"}
    if isinstance(kind, Order):
        return {"shape": "list", "names": kind.names, "start": kind.start}
    if isinstance(kind, NamePath):
        is_undirected = isinstance(kind, UndirectedPath)
        return {"shape": "list", "names": kind.names, "isUndirected": is_undirected}
    if isinstance(kind, Verdict):
        return {"shape": "verdict", "names": kind.names}
    return {"shape": "prose" if isinstance(kind, Written) else "single"}
