"""A student's mastery by topic, worded in the language of this run."""

from collections.abc import Collection, Iterable

from quizgen import topics
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages
from quizgen.topics.files import wording

from .attempts import Attempt
from .display import MasteryReport
from .mastery import weakest_first


def mastery_report(
    attempts: Iterable[Attempt], names: Collection[str], say: Messages
) -> MasteryReport:
    """Return the report on the topics of these names or, with no names, on all that were tried."""
    found = weakest_first(attempts, names)
    for topic, known in found.items():
        known.mistakes = {
            name: _title(topic, name, say) or stored for name, stored in known.mistakes.items()
        }
    return MasteryReport(found)


def _title(topic: str, mistake: str, say: Messages) -> str:
    """Return nothing if the topic is no longer installed, or has no wording for the mistake."""
    try:
        say = wording(topics.find(topic), say)
    except BadInput:
        return ""
    key = f"mistakes.{mistake}"
    return say(key) if say.has(key) else ""
