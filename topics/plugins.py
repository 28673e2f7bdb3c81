"""Topics in other packages, which name their class under the entry point `quizgen.topics`."""

from functools import cache
from typing import TYPE_CHECKING, Any

from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages

from .files import wording

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from .base import Topic

GROUP = "quizgen.topics"


@cache
def installed() -> "dict[str, EntryPoint]":
    """Return the entry points by name. The search is slow, so built-in topics never start it."""
    from importlib.metadata import entry_points

    return {point.name: point for point in sorted(entry_points(group=GROUP), key=lambda p: p.name)}


def load(name: str) -> "type[Topic[Any]]":
    try:
        topic: type[Topic[Any]] = installed()[name].load()
        reason = _unfit(topic, name)
    except Exception as error:  # Another package's code may fail in any way.
        reason = f"loading it raised {type(error).__name__}: {' '.join(str(error).split())}"
    if reason:
        raise fault(name, reason)
    return topic


def _unfit(topic: Any, name: str) -> str:
    """Return why this is no topic that can be listed, or nothing if it is one."""
    from .base import Topic
    from .notation import plugin_notation

    if not (isinstance(topic, type) and issubclass(topic, Topic)):
        return "it is not a subclass of quizgen.topics.base.Topic"
    if missing := [key for key in ("name", "Given", "parts") if not hasattr(topic, key)]:
        return f"its class has no `{missing[0]}`"
    if topic.name != name:
        return f"its class has the name '{topic.name}', but its entry point must have the same"
    for say in (wording(topic, Messages("en")), wording(topic, Messages("zh"))):
        if not (say.has("title") and say.has("summary")):
            return f"it needs a `title` and a `summary` in {say.lang}.yaml, beside its module"
    plugin_notation(name)  # It raises here what marking would have to pass over.
    return ""


def fault(name: str, reason: str) -> BadInput:
    point = installed()[name]
    package = point.dist.name if point.dist else point.module
    problem = f"the plug-in topic '{name}' ({point.value}) cannot be used: {reason.rstrip('.')}."
    return BadInput(f"{problem} Upgrade or uninstall the package {package}.")
