"""A problem, or one step of it, as a page to fill in. Its boxes are those of the HTML worksheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from markupsafe import Markup

from quizgen.model.blocks import Block, Bullets, Exposition, Step
from quizgen.model.boxes import BoxTable, Layout, WorkSpace
from quizgen.model.graph_with_tables import GraphWithTables
from quizgen.model.kinds import Choice, NamePath, NameSet
from quizgen.model.problem import Cover, Part, Problem, Variant
from quizgen.model.snapshots import visuals
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.unboxed import without_boxes
from quizgen.render.html.branches import branches
from quizgen.render.html.form import Form
from quizgen.render.sheet import (
    ProblemView,
    Sheet,
    boxes_of,
    drawings_in,
    move_leads,
    pieces,
    worksheet_view,
)
from quizgen.templates.messages import Messages
from quizgen.tutor.lesson import Lesson
from quizgen.tutor.steps_lesson import StepsLesson

from .markup import figure, site_templates
from .nodes import clickable, names_of, nodes_in, scroll_mark

STEP = "step"


def sheet_page(lesson: Lesson) -> dict[str, Any]:
    return _page(lesson.problem, lesson.topic, lesson.say, None)


def step_page(lesson: StepsLesson) -> dict[str, Any]:
    """After the first step, the problem's own text folds away if the step has a figure.

    A paragraph that gives a value, such as `γ = 0.5`, stays, since the steps need it.
    """
    step, statement = lesson.step, without_boxes(lesson.statement.blocks)
    scene = without_boxes(lesson.dialogue.scene)
    has_figure = scene != statement and any(visuals(scene))
    if not has_figure and scene != statement:
        scene = [*statement, *(block for block in scene if block not in statement)]
    else:
        texts = (each for each in statement if isinstance(each, str | Bullets))
        kept = (each for each in texts if not lesson.score.possible or _gives_value(each))
        scene = [*(each for each in kept if each not in scene), *scene]
    answer = step.kind.show(step.answer)
    problem = Problem({}, "", [Part(STEP, STEP, 1, answer, step.kind, step.prompt)], [])
    exposition = _StepExposition(step, scene, lesson.dialogue.layout, lesson.topic)
    return _page(problem, exposition, lesson.say, statement if has_figure else [])


def _gives_value(text: str | Bullets) -> bool:
    return isinstance(text, str) and " = " in text


@dataclass
class _StepExposition:
    """A step, as a problem of one part."""

    step: Step
    scene: Sequence[Block]
    layout: Layout
    topic: Exposition

    def statement(self) -> Sequence[Block]:
        return self.scene

    def stated_rules(self) -> Sequence[str]:
        return self.topic.stated_rules()

    def reminders(self) -> Sequence[str]:
        return self.topic.reminders()

    def layouts(self) -> Mapping[str, Layout]:
        return {STEP: self.layout}

    def box_tables(self) -> Sequence[BoxTable]:
        return ()

    def work_space(self) -> WorkSpace:
        return WorkSpace()

    def rich_texts(self) -> Mapping[str, str]:
        return {}

    def solution(self) -> Sequence[Block]:
        return ()


@dataclass
class _WithTablesApart:
    """Stands in for an exposition. A graph's tables leave its figure, so that they can wrap."""

    exposition: Exposition

    def __getattr__(self, name: str) -> Any:
        return getattr(self.exposition, name)

    def statement(self) -> Sequence[Block]:
        blocks = self.exposition.statement()
        groups = (each.apart() if isinstance(each, GraphWithTables) else [each] for each in blocks)
        return [block for group in groups for block in group]


def _page(
    problem: Problem, exposition: Exposition, say: Messages, folded: Sequence[Block] | None
) -> dict[str, Any]:
    templates = site_templates(say.lang)
    shown = cast(Exposition, _WithTablesApart(exposition))
    sheet = Sheet(Cover("", say.lang), Variant("", None, [problem]), [shown], "")
    whole = move_leads(worksheet_view(sheet, templates.say), templates.say)
    form, view = Form(whole, problem.parts, templates.say), whole.problems[0]
    if folded is not None:  # A step shows no points, so a note on sharing them is only noise.
        view.parts[0].note = view.parts[0].note.replace(say("page.no_shares_one"), "")
    picked = _picked_on_figure(problem, view, is_step=folded is not None)
    names = dict.fromkeys(name for part in picked for name in names_of(part.kind))
    cut = _cut_on_figure(problem, view) if form.has_branches(view) else None

    def drawn(drawing: Drawing) -> Markup:
        extra = clickable(nodes_in(drawing, names), drawing)
        if cut and isinstance(cut.kind, NameSet) and drawing.picks == cut.name:
            extra = branches(drawing, cut.id, cut.kind) + extra
        if folded is not None:
            extra += scroll_mark(drawing, problem.parts[0].prompt)
        return figure(drawing, extra)

    html = templates.render(
        "problem.html.j2",
        problem=view,
        form=form,
        drawn=drawn,
        picked=[each for each in view.parts if any(each.id == part.id for part in picked)],
        is_step=folded is not None,
        folded=list(pieces(folded or ())),
    )
    return {"html": str(html), "parts": form.script_data()}


def _cut_on_figure(problem: Problem, view: ProblemView) -> Part:
    picks = {drawing.picks for drawing in drawings_in(view.statement)}
    return next(part for part in problem.parts if part.name in picks)


def _picked_on_figure(problem: Problem, view: ProblemView, is_step: bool) -> list[Part]:
    """Return the parts that can be answered by clicking nodes, of which the figure has all."""
    drawings, kinds = drawings_in(view.statement), (NamePath, NameSet, *[Choice] * is_step)
    on_figure = {box.part for drawing in drawings for box, _ in drawing.boxes}
    boxed = {box.part for box in boxes_of(view)} - on_figure
    return [
        part
        for part in problem.parts
        if part.id in boxed and isinstance(part.kind, kinds) and (names := names_of(part.kind))
        if any(len(nodes_in(drawing, names)) == len(names) for drawing in drawings)
    ]
