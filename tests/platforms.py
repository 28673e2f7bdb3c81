"""Moodle's and Canvas's rules for reading and marking our files, and a student who fills them in."""

import re
from base64 import b64decode
from dataclasses import dataclass, field
from fractions import Fraction
from html import unescape
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from quizgen.model import kinds


@dataclass
class Box:
    """`answers` are (text, whether it is right), and `label` is the text in front of the box."""

    style: str
    weight: int
    answers: list
    label: str = ""

    @property
    def options(self):
        return [text for text, _ in self.answers] if self.style in ("pick", "ticks") else []

    def mark(self, response):
        right = [text for text, correct in self.answers if correct]
        if self.style == "ticks":
            assert set(response) <= set(self.options)
            return max(
                0, Fraction(sum(1 if each in right else -1 for each in response), len(right))
            )
        if self.style == "pick":
            assert response in self.options
            return response in right
        if self.style == "text":
            return response.strip().lower() in [text.strip().lower() for text in right]
        if not re.fullmatch(r"[-+]?\d*\.?\d+", response):
            return 0
        bounds = (map(Fraction, text.split(":")) for text in right)
        return any(abs(Fraction(response) - value) <= slack for value, slack in bounds)


@dataclass
class Question:
    """`parts` has the boxes by part id. `html` has a § for each box."""

    name: str
    html: str
    pictures: dict
    parts: dict = field(default_factory=dict)

    def place(self, boxes):
        waiting = iter(boxes)
        _, *rest = re.split(r"<p><strong>(\d+[a-z]+)</strong>", self.html)
        for part, text in zip(rest[::2], rest[1::2], strict=True):
            self.parts[part] = []
            for before in text.partition("</p>")[2].split("§")[:-1]:
                self.parts[part].append(box := next(waiting))
                box.label = unescape(before.rpartition(">")[2]).strip()
        assert next(waiting, None) is None
        return self

    def share(self, part):
        weights = {name: sum(box.weight for box in boxes) for name, boxes in self.parts.items()}
        return Fraction(weights[part], sum(weights.values()))

    def mark(self, part, responses):
        pairs = list(zip(self.parts[part], responses, strict=True))
        earned = sum(box.weight * box.mark(response) for box, response in pairs)
        return Fraction(earned, sum(box.weight for box, _ in pairs))


_STYLES = {"NUMERICAL": "number", "SHORTANSWER": "text", "MULTIRESPONSE": "ticks"}
_CLOZE = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}", re.DOTALL)


def read_moodle(data):
    """Return the questions by category."""
    pools = {}
    for element in fromstring(data):
        if element.get("type") == "category":
            pool = pools.setdefault(element.findtext("category/text"), [])
            continue
        assert element.get("type") == "cloze"
        text = element.findtext("questiontext/text")
        files = {
            f"@@PLUGINFILE@@{file.get('path')}{file.get('name')}": b64decode(file.text)
            for file in element.iterfind("questiontext/file")
        }
        question = Question(element.findtext("name/text"), _CLOZE.sub("§", text), files)
        pool.append(question.place([_cloze(*match) for match in _CLOZE.findall(text)]))
    return pools


def _cloze(weight, kind, body):
    style = "pick" if kind in ("MULTICHOICE", "MULTICHOICE_V") else _STYLES[kind]
    answers = []
    for answer in body.split("~"):
        assert not re.search(r"(?<!\\)#|^%|\\$", answer), "feedback, a percentage or an escape"
        text = unescape(answer.removeprefix("=")).replace(r"\#", "#").replace(r"\}", "}")
        if style == "number":
            assert re.fullmatch(r"-?\d+(\.\d+)?:\d+(\.\d+)?", text)
        elif style != "text":
            assert "<" not in text, "an option is shown as HTML"
            text = unescape(text)
        answers.append((text, answer.startswith("=")))
    assert any(right for _, right in answers)
    assert len(answers) > 1
    return Box(style, int(weight), answers)


def read_canvas(data):
    """Return the questions by (group's title, points)."""
    archive = ZipFile(BytesIO(data))
    manifest = fromstring(archive.read("imsmanifest.xml"))
    files = {
        file.get("href"): archive.read(file.get("href")) for file in manifest.findall(".//{*}file")
    }
    quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    root = fromstring(files.pop(quiz))
    idents = [
        each.get("ident") for tag in ("item", "section") for each in root.findall(f".//{{*}}{tag}")
    ]
    assert len(set(idents)) == len(idents)
    pictures = {f"$IMS-CC-FILEBASE$/{name}": data for name, data in files.items()}
    pools = {}
    for group in root.iterfind("{*}assessment/{*}section/{*}section"):
        assert group.findtext(".//{*}selection_number") == "1"
        points = float(group.findtext(".//{*}points_per_item"))
        pools[group.get("title"), points] = [_item(i, pictures) for i in group.iterfind("{*}item")]
    return pools


def _item(item, pictures):
    kind = item.findtext(".//{*}qtimetadatafield[{*}fieldlabel='question_type']/{*}fieldentry")
    style = {"fill_in_multiple_blanks_question": "text", "multiple_dropdowns_question": "pick"}[
        kind
    ]
    text = item.findtext("{*}presentation/{*}material/{*}mattext")
    assert len(text) <= 16 * 1024
    scored = {each.text for each in item.iterfind(".//{*}respcondition//{*}varequal")}
    boxes = []
    for response in item.iterfind(".//{*}response_lid"):
        blank = f"[{response.get('ident').removeprefix('response_')}]"
        assert text.count(blank) == 1
        text = text.replace(blank, "§")
        answers = [
            (label.findtext(".//{*}mattext"), style == "text" or label.get("ident") in scored)
            for label in response.iterfind(".//{*}response_label")
        ]
        boxes.append(Box(style, 1, answers))
    return Question(item.get("title"), text, pictures).place(boxes)


def pictures_of(question):
    """Return (data, alt text) for each picture that a question shows."""
    found = re.findall(r'<img src="([^"]*)" alt="([^"]*)"', question.html)
    return [(question.pictures[unquote(address)], unescape(alt)) for address, alt in found]


def fill_in(kind, value, boxes, say):
    """Return what a student whose answer is `value` puts in each box, by the printed directions."""
    if boxes[0].style == "ticks":
        return [sorted(value) or [say("answers.none")]]
    entries = _entries(kind, value, boxes, say)
    return [
        shown if box.style == "pick" else typed
        for box, (typed, shown) in zip(boxes, entries, strict=True)
    ]


def _entries(kind, value, boxes, say):
    """Return (as typed, as chosen) for each box."""
    dash = ("-", "–")
    if isinstance(kind, kinds.Map):
        size = len(boxes) // len(kind.keys)
        cells = (
            _entries(kind.cell, value[key], boxes, say) if key in value else [dash] * size
            for key in kind.keys
        )
        return [entry for cell in cells for entry in cell]
    if isinstance(kind, kinds.Vector):
        return [entry for each in value for entry in _entries(kind.entry, each, boxes, say)]
    if isinstance(kind, kinds.NameSet):
        return [_entries(kinds.YesNo(), name in value, boxes, say)[0] for name in kind.names]
    if isinstance(kind, kinds.NamePath) and boxes[0].label:
        places = (int(box.label.rstrip(".")) - 1 for box in boxes)
        return [(value[at],) * 2 if at < len(value) else dash for at in places]
    if isinstance(kind, kinds.Interval):
        if value is None:
            return [dash] * 4
        low, high = (("<", "<") if is_open else ("<=", "≤") for is_open in value[2:])
        return [(str(value.low), ""), low, high, (str(value.high), "")]
    if isinstance(kind, kinds.Number) and kind.tolerance and isinstance(value, Fraction):
        places = len(kind.tolerance.partition(".")[2])
        return [(f"{float(round(value, places)):.{places}f}", "")]
    if isinstance(kind, kinds.Expression):
        return [(kind.display(value, say),) * 2]
    return [(kind.show(value), kind.display(value, say))]
