"""One problem by itself, outside any exam."""

from quizgen.model.blocks import Exposition
from quizgen.model.problem import Cover, Problem, Variant
from quizgen.templates.messages import Messages

from .sheet import ProblemView, Sheet, key_view


def answered_view(problem: Problem, exposition: Exposition, say: Messages) -> ProblemView:
    """Return the problem's rules and its parts with their answers. No figure is laid out."""
    sheet = Sheet(Cover(""), Variant("", None, [problem]), [exposition], "")
    return key_view(sheet, say, worked=False).problems[0]
