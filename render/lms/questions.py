"""What Moodle's and Canvas's questions have in common: their forms, text and pictures."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from markupsafe import Markup

from quizgen.model.numbers import marks
from quizgen.model.problem import Part
from quizgen.render import pdf
from quizgen.render.figures.drawing import Drawing
from quizgen.render.output import Output
from quizgen.render.sheet import Sheet, pieces
from quizgen.render.template_env import TemplateEnv
from quizgen.templates.messages import Language, Messages

from .fields import Field, Form, PartSummary, form, summarise

#: HTML's own signs, and those with which the platforms mark fields, formulas and files.
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in "{}[]\\$@~\"'"}
_ENTITIES |= {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_PIXELS_AN_INCH = 144


@dataclass
class Item:
    """One variant of one problem, with the parts that can be asked."""

    paper: Sheet
    number: int
    asked: list[tuple[Part, Form]]

    @property
    def points(self) -> float:
        return sum(part.points for part, _ in self.asked)

    @property
    def fields(self) -> list[Field]:
        return [each for _, found in self.asked for each in found.fields]

    @property
    def title(self) -> str:
        title = self.paper.variant.problems[self.number - 1].title
        return Messages(self.paper.cover.lang)("page.problem", number=self.number, title=title)


def pools(papers: Sequence[Sheet], platform: str, output: Output) -> Iterator[list[Item]]:
    """Yield each problem's variants. A part that one variant cannot ask is asked in none."""
    say = Messages(papers[0].cover.lang)
    for at in range(len(papers[0].variant.problems)):
        problems = [paper.variant.problems[at] for paper in papers]
        alike = defaultdict(list)
        for part in (part for problem in problems for part in problem.parts):
            alike[part.name].append(part)
        usual: dict[str, PartSummary] = {name: summarise(parts) for name, parts in alike.items()}
        forms = [
            [(part, form(part, problem.mistakes, usual[part.name], say)) for part in problem.parts]
            for problem in problems
        ]
        lost = {part.name: part for row in forms for part, found in row if not found}
        output.notes += [
            f"{platform}: part {part.id} ({part.name}, {marks(part.points)} of the points) cannot be "
            "asked with numbers and drop-downs, and is left out."
            for part in lost.values()
        ]
        kept = [[(p, found) for p, found in row if found and p.name not in lost] for row in forms]
        output.notes += dict.fromkeys(
            f"{platform}: part {part.id} ({part.name}) {found.caveat}."
            for row in kept
            for part, found in row
            if found.caveat
        )
        if items := [Item(p, at + 1, row) for p, row in zip(papers, kept, strict=True) if row]:
            yield items


@dataclass
class Asked:
    """A part as the template sees it. Each group has (label, the platform's code for a field)."""

    part: Part
    how: str
    groups: Sequence[Sequence[tuple[str, Markup]]]


def question_html(
    item: Item, parts: Sequence[Asked], output: Output, address: Callable[[str, bytes], str]
) -> str:
    """Return the question's text. `address` stores a named picture, and returns its URL."""
    paper = item.paper
    exposition = paper.expositions[item.number - 1]

    def picture(drawing: Drawing) -> Markup:
        data = png(drawing, output.system_fonts)
        return Markup(address(f"{sha256(data).hexdigest()[:16]}.png", data))

    return _press(paper.cover.lang, output.templates).render(
        "lms.html.j2",
        item=item,
        code=paper.variant.id,
        statement=list(pieces(exposition.statement())),
        rules=exposition.stated_rules(),
        parts=parts,
        numbers=any(not each.options for each in item.fields),
        picture=picture,
    )


def png(drawing: Drawing, system_fonts: bool) -> bytes:
    page = "#set page(width:auto,height:auto,margin:2pt,fill:white)\n"
    text = '#set text(font:("Libertinus Serif","Noto Serif SC"),top-edge:0.66em)\n'
    functions = pdf.typst_templates("en", None).render("drawing.typ.j2")
    source = f"{page}{text}{functions}\n#{pdf.figure(drawing)}".encode()
    data = pdf.compiler(system_fonts).compile(source, format="png", ppi=_PIXELS_AN_INCH)
    assert isinstance(data, bytes)
    return data


def escape(value: Any) -> str:
    return str(value).translate(_ENTITIES)


@cache
def _press(lang: Language, overrides: Path | None) -> TemplateEnv:
    return TemplateEnv(lang, overrides, escape, {"marks": marks})


def add(parent: Element, path: str, text: str = "", /, **attributes: str) -> Element:
    """Add a chain of elements such as `name/text`. Return the last, which gets the rest."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def xml(element: Element) -> bytes:
    """Return the element, without the control characters that XML cannot hold."""
    return _NOT_XML.sub(" ", tostring(element, encoding="unicode")).encode() + b"\n"
