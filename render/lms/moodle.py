"""Moodle XML: a category for each problem, with a Cloze question for each variant."""

from base64 import b64encode
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from markupsafe import Markup

from quizgen.model.numbers import marks
from quizgen.render.output import Files, Output
from quizgen.render.sheet import Sheet
from quizgen.templates.messages import Messages

from .fields import Field, Form
from .questions import Asked, Item, add, escape, pools, question_html, xml
from .spellings import decimal

#: Moodle's weights are whole numbers, so a question is shared out in this many units.
UNITS = 1000
#: Longer options are listed with radio buttons instead of in a drop-down.
_LONG_OPTION = 40
_BOX_WIDTH = 10
_NAME_LENGTH = 100


def bank(papers: Sequence[Sheet], output: Output) -> Files:
    chunks = [b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for items in pools(papers, "Moodle", output):
        chunks.append(xml(_category(items[0], papers[0])))
        chunks += [xml(_question(item, output)) for item in items]
    if len(chunks) == 1:
        return {}
    return {f"lms/moodle-{output.label}.xml": b"".join([*chunks, b"</quiz>\n"])}


def _category(item: Item, first: Sheet) -> Element:
    """The first variant's code keeps two exams of one title apart."""
    points = Messages(first.cover.lang)("page.points", count=marks(item.points))
    names = [(first.cover.title, first.variant.id), (item.title, points)]
    path = "/".join(f"{_name(title)} ({more})".replace("/", "//") for title, more in names)
    question = Element("question", type="category")
    add(question, "category/text", f"$course$/top/{path}")
    return question


def _name(title: str) -> str:
    """Moodle strips tags from names, and a leading slash would join the one before it."""
    return title[:_NAME_LENGTH].replace("<", "＜").lstrip("/")


def _question(item: Item, output: Output) -> Element:
    question, pictures = Element("question", type="cloze"), {}

    def address(name: str, data: bytes) -> str:
        pictures[name] = data
        return f"@@PLUGINFILE@@/{name}"

    text = question_html(item, _parts(item), output, address)
    add(question, "name/text", f"{_name(item.title)} {item.paper.variant.id}")
    body = add(question, "questiontext", format="html")
    add(body, "text", text)
    for name, data in pictures.items():
        add(body, "file", b64encode(data).decode(), name=name, path="/", encoding="base64")
    return question


def _parts(item: Item) -> list[Asked]:
    say = Messages(item.paper.cover.lang)
    typed = (text for each in item.fields if not each.options for text in each.typed)
    width = max([_BOX_WIDTH, *map(len, typed)])
    parts = []
    for part, form in item.asked:
        units = round(UNITS * part.points / item.points) if item.points else 1
        if form.ticks:
            ticks = _cloze(max(1, units), "MULTIRESPONSE", _options(form.ticks))
            parts.append(Asked(part, say("exports.how.ticks"), [[("", ticks)]]))
            continue
        weights = iter(_weights(form, units))
        groups = [[(f.label, _field(f, next(weights), width)) for f in g] for g in form.groups]
        parts.append(Asked(part, form.how, groups))
    return parts


def _weights(form: Form, units: int) -> list[int]:
    """Return `units` shared among the fields, each of which gets at least one."""
    total, spare = sum(each.weight for each in form.fields), max(0, units - len(form.fields))
    weights, so_far, given = [], 0.0, 0
    for each in form.fields:
        so_far += each.weight
        due = round(spare * so_far / total)
        weights.append(1 + due - given)
        given = due
    return weights


def _field(field: Field, weight: int, width: int) -> Markup:
    if field.options:
        long = any(len(shown) > _LONG_OPTION for _, shown in field.options)
        return _cloze(weight, "MULTICHOICE_V" if long else "MULTICHOICE", _options(field))
    # Moodle makes a box as wide as its longest answer, so a long wrong one hides the right one's.
    padding = "9" * width
    if field.numbers:
        places, tolerance = (6, field.tolerance) if field.tolerance else (0, "0")
        right = [f"={decimal(number, places)}:{tolerance}" for number in field.numbers]
        return _cloze(weight, "NUMERICAL", [*right, f"{padding}:0"])
    right = ["=" + text.replace("*", r"\*") for text in field.typed]
    return _cloze(weight, "SHORTANSWER", [*right, padding])


def _options(field: Field) -> list[str]:
    options = ["=" * (shown in field.right) + _option(shown) for _, shown in field.options]
    return options if options[1:] else [*options, "–"]  # Moodle wants two at least.


def _option(text: str) -> str:
    """Moodle undoes one level of escaping on import, and then shows the option as HTML."""
    html = escape(text).replace("=", "&#61;").replace("%", "&#37;")
    return html.replace("&", "&amp;").replace("#", r"\#")


def _cloze(weight: int, kind: str, answers: Sequence[str]) -> Markup:
    return Markup(f"{{{weight}:{kind}:{'~'.join(answers)}}}")
