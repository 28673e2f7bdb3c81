"""A Canvas quiz in QTI 1.2: a group for each problem, from which one variant is drawn.

A Canvas question has drop-downs or typed blanks, never both, and all its blanks weigh the same.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import count
from statistics import fmean
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from quizgen.model.numbers import marks
from quizgen.render.output import Files, Output
from quizgen.render.sheet import Sheet
from quizgen.templates.messages import Messages

from .fields import Field
from .questions import Asked, Item, add, pools, question_html, xml

#: Canvas discards a question's text of more than 16,384 characters, after lengthening its links.
MOST_TEXT = 15_000
#: A part whose share of its problem moves by more than this is reported.
_NOTICEABLE = 0.05
_TITLE_LENGTH = 200
_HEAD = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


def package(papers: Sequence[Sheet], output: Output) -> Files:
    # Canvas overwrites what it once imported under the same identifier, so each holds a code.
    quiz, pictures = f"quizgen_{papers[0].variant.id}", dict[str, bytes]()
    groups = [_group(items, output, pictures) for items in pools(papers, "Canvas", output)]
    if not any(groups):
        return {}
    root = Element("questestinterop", xmlns=_QTI)
    assessment = add(root, "assessment", ident=quiz, title=papers[0].cover.title[:_TITLE_LENGTH])
    add(assessment, "section", ident="root_section")
    files = {
        "imsmanifest.xml": _HEAD + xml(_manifest(quiz, list(pictures))),
        f"{quiz}/{quiz}.xml": _HEAD + _filled(root, groups),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in (files | pictures).items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED if name in files else ZIP_STORED)
    return {f"lms/canvas-{output.label}.zip": buffer.getvalue()}


def _filled(outer: Element, inner: Sequence[bytes]) -> bytes:
    """Return `outer` with `inner` at the end of its section. Bytes take less room than elements."""
    add(next(outer.iter("section")), "rest")
    before, after = xml(outer).split(b"<rest />")
    return b"".join([before, *inner, after])


def _manifest(quiz: str, pictures: Sequence[str]) -> Element:
    manifest = Element("manifest", identifier=f"{quiz}_manifest", xmlns=_PACKAGE)
    resources = add(manifest, "resources")
    resource = add(resources, "resource", identifier=quiz, type="imsqti_xmlv1p2")
    add(resource, "file", href=f"{quiz}/{quiz}.xml")
    for at, path in enumerate(pictures):
        name = f"{quiz}_picture_{at}"
        add(
            add(resources, "resource", identifier=name, type="webcontent", href=path),
            "file",
            href=path,
        )
    return manifest


def _group(items: Sequence[Item], output: Output, pictures: Files) -> bytes:
    first, own, questions = items[0], dict[str, bytes](), []

    def address(name: str, data: bytes) -> str:
        own[f"images/{name}"] = data
        return f"%24IMS-CC-FILEBASE%24/images/{name}"

    for item in items:
        typed = not all(each.options for each in item.fields)
        text = question_html(item, _parts(item, typed), output, address)
        if len(text) > MOST_TEXT:
            output.notes.append(
                f"Canvas: problem {first.number} is left out, as its text is longer than the "
                f"{MOST_TEXT:,} characters that a question can hold."
            )
            return b""
        questions.append(xml(_question(item, text, typed)))
    pictures |= own
    output.notes += _shifted_weights(items)
    group = Element("section", ident=f"group_{_ident(first)}", title=first.title[:_TITLE_LENGTH])
    selection = add(group, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", marks(first.points))
    return _filled(group, questions)


def _shifted_weights(items: Sequence[Item]) -> list[str]:
    """Return a note if equal blanks change the parts' points, or reward a student who does nothing."""
    first = items[0]
    worth = [(p, first.points * len(form.fields) / len(first.fields)) for p, form in first.asked]
    idle = fmean(fmean(each.idle for each in item.fields) for item in items)
    effects = []
    if any(abs(points - part.points) > _NOTICEABLE * first.points for part, points in worth):
        listing = ", ".join(f"{p.id} {points:.1f} (not {marks(p.points)})" for p, points in worth)
        effects.append(f"the points are {listing}")
    if idle > _NOTICEABLE:
        effects.append(f"dashes alone earn {idle:.0%}")
    note = (
        f"Canvas weighs all blanks of problem {first.number} equally, so {', and '.join(effects)}."
    )
    return [note] if effects else []


def _ident(item: Item) -> str:
    return f"quizgen_{item.paper.variant.id}_{item.number}"


def _blank(at: int) -> str:
    return f"blank_{at:03}"


def _parts(item: Item, typed: bool) -> list[Asked]:
    say, numbers = Messages(item.paper.cover.lang), count(1)
    return [
        Asked(
            part,
            say.sentences(form.how, form.legend if typed else ""),
            [[(f.label, Markup(f"[{_blank(next(numbers))}]")) for f in g] for g in form.groups],
        )
        for part, form in item.asked
    ]


def _question(item: Item, text: str, typed: bool) -> Element:
    title = f"{item.title[:_TITLE_LENGTH]} {item.paper.variant.id}"
    question = Element("item", ident=_ident(item), title=title)
    kind = "fill_in_multiple_blanks_question" if typed else "multiple_dropdowns_question"
    metadata = add(question, "itemmetadata/qtimetadata")
    for label, entry in (("question_type", kind), ("points_possible", marks(item.points))):
        pair = add(metadata, "qtimetadatafield")
        add(pair, "fieldlabel", label)
        add(pair, "fieldentry", entry)
    shown, scoring = add(question, "presentation"), add(question, "resprocessing")
    add(shown, "material/mattext", text, texttype="text/html")
    add(
        scoring, "outcomes/decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100"
    )
    idents, fields = count(1), item.fields
    for at, field in enumerate(fields, 1):
        name = f"response_{_blank(at)}"
        response = add(shown, "response_lid", ident=name)
        add(response, "material/mattext", _blank(at))
        choices = add(response, "render_choice")
        for answer, scores in _answers(field, typed):
            ident = str(next(idents))
            choice = add(choices, "response_label", ident=ident)
            add(choice, "material/mattext", answer, texttype="text/plain")
            if scores:
                condition = add(scoring, "respcondition")
                add(condition, "conditionvar/varequal", ident, respident=name)
                add(condition, "setvar", f"{100 / len(fields):.2f}", varname="SCORE", action="Add")
    return question


def _answers(field: Field, typed: bool) -> list[tuple[str, bool]]:
    """Return each text, and whether it needs a rule that scores it: all typed ones count anyway."""
    if typed:
        return [(text, at == 0) for at, text in enumerate(dict.fromkeys(field.typed))]
    return [(shown, shown in field.right) for _, shown in field.options]
