"""What a student does with an HTML worksheet, for the browser tests."""

import re
import tempfile
from pathlib import Path

import pytest
from support import read_csv, run

from quizgen.api.making import make
from quizgen.exam import record
from quizgen.model.kinds import Map, Vector, Written
from quizgen.templates.messages import Messages

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
# A has children B, C and D, with the leaves L1-L3, L4-L6 and L7-L9. L5 and L6 are pruned.
TEXTBOOK = {"topic": "alphabeta", "tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
TREE = {**TEXTBOOK, "ask": ["value", "best_move", "bounds", "pruned"]}
VALUE, BOUNDS, PRUNED = "1a", "1c", "1d"


class Exam:
    def __init__(self, folder, *problems, spec=(), **options):
        spec = {"problems": list(problems), **dict(spec)}
        self.folder = make(spec, formats=["html"], out=folder, seed="s3cret", **options).folder
        self.sheets = sorted((self.folder / "students").iterdir())
        self.keys = sorted((self.folder / "keys").iterdir())
        variant = record.variant_of(record.read_record(self.folder).variants[0])
        self.code, self.parts = variant.id, variant.parts

    def open(self, page, student="007"):
        page.goto(self.sheets[0].as_uri())
        if student:
            start(page, student)
        return page

    def save(self, page, confirm=""):
        with page.expect_download() as download:
            page.click("#save")
            if confirm:
                choose(page, confirm)
        folder = Path(tempfile.mkdtemp(dir=self.folder.parent))
        download.value.save_as(file := folder / download.value.suggested_filename)
        return file

    def saved(self, page):
        (row,) = read_csv(self.save(page))
        return row

    def assert_full_marks(self, page):
        done = run("grade", self.folder, self.save(page))
        assert done.returncode == 0, done.stderr
        (row,) = read_csv(self.folder / "grades" / "grades.csv")
        marked = [part for part in self.parts if not isinstance(part.kind, Written)]
        earned = {part.id: float(row[part.id]) for part in marked}
        assert earned == pytest.approx({part.id: part.points for part in marked}, abs=0.01)
        return row


def entries(part):
    """Yield (control's name, value) for the key's answer."""
    kind, key = part.kind, part.keys()[0]
    if not isinstance(kind, Map):
        yield part.id, part.answer
        return
    if not key:
        yield f"{part.id}.none", "none"
    for at, name in enumerate(kind.keys):
        if name in key and kind.blank(Messages("en")).options:
            yield f"{part.id}.{at}", kind.cell.show(key[name])
        elif name in key:
            pair = isinstance(kind.cell, Vector)
            texts = map(kind.cell.entry.show, key[name]) if pair else [kind.cell.show(key[name])]
            yield from ((f"{part.id}.{at}.{slot}", text) for slot, text in enumerate(texts))


def enter(page, name, value):
    control = page.locator(f'[name="{name}"]')
    match control.first.evaluate("control => control.type"):
        case "radio" | "checkbox":
            page.check(f'[name="{name}"][value="{value}"]')
        case "select-one":
            control.select_option(value)
        case _:
            control.fill(value)


def branch(page, node):
    return page.get_by_role("checkbox", name=f"Prune the branch to {node}", exact=True)


def click(page, node):
    branch(page, node).locator(".node").click()


def names(page, selector):
    return set(page.locator(selector).evaluate_all("all => all.map(p => p.dataset.name)"))


def pruned_leaves(page):
    return {name for name in names(page, ".pick[aria-checked=true]") if re.match(r"L\d", name)}


def field(page, part):
    return page.locator(f'[name="{part}"]')


def start(page, student):
    page.fill("[name=student]", student)
    page.press("[name=student]", "Enter")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def choose(page, label):
    """Answer the page's question, and wait until the page has heard the answer."""
    question = page.get_by_role("dialog")
    heading = question.locator("#question-text > *, h2").last.element_handle()
    question.get_by_role("button", name=label, exact=True).click()
    page.wait_for_function("e => !e.isConnected || e.tagName == 'H2'", arg=heading)


def load(page, file):
    with page.expect_file_chooser() as chooser:
        page.click("#load")
    chooser.value.set_files(file)


def shown(page):
    """Return what the sheet's controls hold, by name."""
    return dict(page.locator(".part [name]").evaluate_all(SHOWN))


def stored(page):
    return page.evaluate("JSON.stringify({...localStorage, ...sessionStorage})")


SHOWN = """controls => controls
  .filter(control => /radio|checkbox/.test(control.type) ? control.checked : control.value)
  .map(control => [control.name, control.value])"""
FILL = """entries => entries.forEach(([name, value]) => {
  const named = [...document.getElementsByName(name)];
  const tick = named.find(control => /radio|checkbox/.test(control.type) && control.value === value);
  if (tick) return tick.click();
  named[0].value = value;
  named[0].dispatchEvent(new Event("input", {bubbles: true}));
})"""
