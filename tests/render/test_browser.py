"""The HTML worksheet and key in a real browser, used as a student would use them."""

import os
import random
import re
import shutil
from itertools import combinations

import pytest
from playwright.sync_api import expect, sync_playwright
from support import read_csv, read_record, run

from quizgen.api.making import make
from quizgen.api.printing import Printer
from quizgen.exam import record
from quizgen.model.kinds import Map, Vector, Written
from quizgen.render.figures.drawing import Box
from quizgen.render.html import pages
from quizgen.templates.messages import Messages
from quizgen.topics import TOPICS

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
# A has children B, C and D, with the leaves L1-L3, L4-L6 and L7-L9. L5 and L6 are pruned.
TEXTBOOK = {"topic": "alphabeta", "tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}
TREE = {**TEXTBOOK, "ask": ["value", "best_move", "bounds", "pruned"]}
VALUE, BOUNDS, PRUNED = "1a", "1c", "1d"


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def new_page(browser):
    """Give pages of a fresh profile. No script may fail, and nothing may be fetched."""
    contexts, errors, requests = [], [], []

    def opened(**options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda r: r.is_navigation_request() or requests.append(r.url))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert not errors
    assert not requests


class Exam:
    def __init__(self, folder, *problems, spec=(), **options):
        spec = {"problems": list(problems), **dict(spec)}
        self.folder = make(spec, formats=["html"], out=folder, seed="s3cret", **options).folder
        self.sheets = sorted((self.folder / "students").iterdir())
        self.keys = sorted((self.folder / "keys").iterdir())
        self.parts = record.variant_of(record.read_record(self.folder).variants[0]).parts

    def open(self, page, student="007"):
        page.goto(self.sheets[0].as_uri())
        if student:
            page.fill("[name=student]", student)
        return page

    def save(self, page):
        with page.expect_download() as download:
            page.click("#save")
        download.value.save_as(file := self.folder.parent / download.value.suggested_filename)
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


@pytest.fixture
def tree(tmp_path):
    return Exam(tmp_path / "exam", TREE)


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


def test_a_sheet_filled_in_reloaded_and_saved_gets_full_marks(tmp_path, new_page):
    uncut = {"topic": "alphabeta", "tree": [[1, 2], [3, 4]], "ask": ["pruned", "cuts"]}
    exam = Exam(
        tmp_path / "exam",
        {**TEXTBOOK, "ask": ["value", "best_move", "bounds", "pruned", "cuts"]},
        uncut,
        {"topic": "astar"},
        {"topic": "heuristics", "difficulty": "hard"},
    )
    page = exam.open(new_page())
    for part in exam.parts:
        for name, value in entries(part) if part.id != PRUNED else ():
            enter(page, name, value)
    click(page, "L5")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    page.reload()
    assert names(page, ".pick.cut") == {"L5", "L6"}
    row = exam.assert_full_marks(page)
    assert (row["student"], row["score"]) == ("007", row["max"])
    header = ",".join(["student", "variant", *(part.id for part in exam.parts)])
    assert exam.save(page).read_bytes().startswith(f"{header}\r\n".encode("utf-8-sig"))


FILL = """entries => entries.forEach(([name, value]) => {
  const named = [...document.getElementsByName(name)];
  const tick = named.find(control => /radio|checkbox/.test(control.type) && control.value === value);
  if (tick) return tick.click();
  named[0].value = value;
  named[0].dispatchEvent(new Event("input", {bubbles: true}));
})"""
LABELS = """figures => figures.map(figure => [...figure.querySelectorAll(":not(.echo) > text")].map(text => {
  const {x, width} = text.getBBox(), base = +text.getAttribute("y");
  return [text.textContent, x, base - 0.65 * text.getAttribute("font-size"), x + width, base];
}))"""


def assert_fits_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    # The widest serif font in common use, where it is installed.
    page.add_style_tag(content="figure svg { font-family: 'DejaVu Serif', serif }")
    for labels in page.locator("figure svg").evaluate_all(LABELS):
        for (text, *one), (other_text, *other) in combinations(labels, 2):
            assert not Box(*one).overlaps(Box(*other)), (text, other_text)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_topic_can_be_answered_on_a_phone(tmp_path, new_page, lang):
    difficulty = {"en": "hard", "zh": "medium"}[lang]
    problems = [{"topic": topic} for topic in TOPICS]
    exam = Exam(tmp_path / "exam", *problems, lang=lang, difficulty=difficulty)
    page = exam.open(new_page(**PHONE))
    page.evaluate(FILL, [entry for part in exam.parts for entry in entries(part)])
    exam.assert_full_marks(page)
    expect(page.locator(".doubts li")).to_have_count(0)
    assert_fits_a_phone(page)
    page.goto(exam.keys[0].as_uri())
    assert_fits_a_phone(page)


def test_the_figure_shows_what_the_grader_reads(tree, new_page):
    page, kind = tree.open(new_page()), tree.parts[3].kind
    for text in [
        "l5 L6",
        "C",
        "A-C",
        "C→L5",
        "L2-L5",
        "L2->L5",
        "l5l6",
        "Ｌ５、Ｄ",
        "L1至L4 和 L9",
        "无",
    ]:
        field(page, PRUNED).fill(text)
        assert pruned_leaves(page) == kind.read(text), text


def test_clicks_change_only_their_own_words(tree, new_page):
    page = tree.open(new_page())
    for before, node, after in [
        ("none", "C", "C"),
        ("l1; maybe", "D", "l1; maybe, D"),
        ("l1; C, maybe", "C", "l1; maybe"),
        ("l1; C", "L5", "l1; L4, L6"),
        ("L2-L5", "L3", "L2, L4, L5"),
        ("L4, C", "C", ""),
    ]:
        field(page, PRUNED).fill(before)
        click(page, node)
        expect(field(page, PRUNED)).to_have_value(after)


def test_a_tree_in_several_drawings_is_one_tree(tmp_path, new_page):
    wide = [[[100 + leaf for leaf in range(4)] for _ in range(3)] for _ in range(3)]
    exam = Exam(tmp_path / "exam", {"topic": "alphabeta", "tree": wide, "ask": ["pruned"]})
    page, kind = exam.open(new_page()), exam.parts[0].kind
    assert page.locator("figure").count() > 1
    below = {name: set(kind.names[first : last + 1]) for name, first, last in kind.groups[1:]}
    below |= {leaf: {leaf} for leaf in kind.names}
    assert names(page, ".pick") == set(below)
    expected = set()
    for node in random.Random(1).choices([*below, *list(below)[:12] * 3], k=20):
        was_pruned = branch(page, node).is_checked()
        expected = expected - below[node] if was_pruned else expected | below[node]
        click(page, node)
        text = field(page, "1a").input_value()
        assert pruned_leaves(page) == kind.read(text or "none") == expected


def test_the_tree_is_one_stop_for_the_keyboard(tree, new_page):
    page = tree.open(new_page())
    for key in ["Tab", "ArrowRight", "ArrowDown", "ArrowRight", "Space", "ArrowUp", "ArrowRight"]:
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(field(page, PRUNED)).to_have_value("L5, D")
    page.keyboard.press("Tab")
    expect(field(page, VALUE)).to_be_focused()


def test_every_control_has_a_name_of_its_own(tmp_path, new_page):
    page = Exam(tmp_path / "exam", TEXTBOOK).open(new_page())
    heard = page.locator("main").aria_snapshot()
    found = re.findall(r"- '?(?:textbox|combobox|checkbox|radio)( \"[^\"]+\")?", heard)
    assert len(found) == page.locator("input, select, textarea, .pick").count()
    assert all(found)
    assert len(set(found)) == len(found)
    assert "B is a MIN node" in heard


def test_a_half_filled_pair_is_pointed_out_and_spoils_nothing(tree, new_page):
    page = tree.open(new_page())
    for label, text in [("A α", "3"), ("A β", "inf"), ("B α", "-inf")]:
        page.get_by_label(f"{BOUNDS} {label}").fill(text)
    row = tree.saved(page)
    assert (row[BOUNDS], row["notes"]) == ("A=(3, inf)", "1c: B=(-inf, )")
    assert run("grade", tree.folder, tree.save(page)).returncode == 0
    (grades,) = read_csv(tree.folder / "grades" / "grades.csv")
    assert float(grades[BOUNDS]) == pytest.approx(tree.parts[2].points / 4, abs=0.01)
    expect(page.locator("#to-check")).to_contain_text("1c B is only partly filled in")
    page.reload()
    expect(page.get_by_label("1c B α")).to_have_value("-inf")
    expect(page.get_by_label("1c B β")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("1c B β").fill("3x")
    assert tree.saved(page)[BOUNDS] == "A=(3, inf); B=(-inf, 3x)"
    expect(page.locator("#to-check")).to_contain_text("“3x” does not look like a number")


def test_notes_in_the_tree_lead_to_their_boxes_and_show_them(tree, new_page):
    page = tree.open(new_page())
    node = branch(page, "C").locator(".node").bounding_box()
    page.mouse.click(node["x"] + node["width"] / 2, node["y"] + node["height"] * 1.8)
    page.keyboard.type("-inf")
    expect(page.get_by_label("1c C β")).to_have_value("-inf")
    assert sorted(page.locator(".echo").all_text_contents()) == [""] * 7 + ["−∞"]


def test_an_only_child_is_pruned_with_its_parent(tmp_path, new_page):
    chain = {"topic": "alphabeta", "tree": [[[3, 4]], [[2]]], "ask": ["pruned"]}
    page = Exam(tmp_path / "exam", chain).open(new_page())
    click(page, "C")
    click(page, "D")
    assert names(page, ".pick[aria-checked=false]") == {"B"}
    assert names(page, ".pick.cut") == {"C", "D"}


def test_a_phone_can_type_minus_and_infinity(tree, new_page):
    page = tree.open(new_page(**PHONE))
    for slot, signs in [("α", "−∞"), ("β", "∞")]:
        page.get_by_label(f"1c B {slot}").tap()
        for sign in signs:
            page.get_by_role("button", name=f"Type {sign}").tap()
    branch(page, "L5").locator(".node").tap()
    row, kind = tree.saved(page), tree.parts[2].kind
    assert kind.read(row[BOUNDS]) == kind.read("B=(-inf, inf)")
    assert row[PRUNED] == "L5"


def test_text_is_saved_as_typed_but_never_as_a_formula(tree, new_page):
    page = tree.open(new_page(), "张 01")
    for text in ["-3", "=1+1", "+∞", "@a", " ＝1", 'say "3", or; 4', "三 <b>&amp;"]:
        field(page, VALUE).fill(text)
        row = tree.saved(page)
        assert row[VALUE] == ("" if text[0].isalpha() else "'") + text
    assert row["student"] == "张 01"


def test_prose_keeps_its_lines(tmp_path, new_page):
    exam = Exam(tmp_path / "exam", {"topic": "expectimax", "ask": ["value", "why"]})
    page, text = exam.open(new_page()), 'It averages, so:\n\n  "luck" counts; 因为…'
    field(page, "1b").fill(text)
    page.reload()
    assert exam.saved(page)["1b"] == text


def test_saving_needs_a_student(tree, new_page):
    page = tree.open(new_page(), student="")
    page.click("#save")
    expect(page.get_by_role("alert")).to_contain_text("Enter your student ID")
    expect(page.get_by_label("Student ID")).to_be_focused()
    expect(page.locator("#outcome")).to_be_empty()


def test_work_never_moves_to_another_sheet(tmp_path, new_page):
    one = Exam(tmp_path / "one", TREE, variants=2)
    other = Exam(tmp_path / "other", {**TREE, "tree": [[4, 12, 8], [2, 4, 6]]}, variants=2)
    assert one.sheets[0].name == other.sheets[0].name
    # Every sheet is opened at one address, as when a download replaces an older one.
    page, here = new_page(), tmp_path / "sheet.html"
    for sheet in (*one.sheets, other.sheets[0]):
        page.goto(shutil.copy(sheet, here).as_uri())
        expect(field(page, VALUE)).to_have_value("")
        field(page, VALUE).fill(str(sheet))
    page.goto(shutil.copy(one.sheets[0], here).as_uri())
    expect(field(page, VALUE)).to_have_value(str(one.sheets[0]))


def test_two_tabs_keep_each_others_work(tree, new_page):
    first = tree.open(new_page())
    second = tree.open(first.context.new_page())
    field(first, VALUE).fill("3")
    click(second, "C")
    expect(field(first, PRUNED)).to_have_value("C")
    expect(field(second, VALUE)).to_have_value("3")


def test_clearing_asks_first_and_lasts(tree, new_page):
    page = tree.open(new_page())
    field(page, VALUE).fill("3")
    enter(page, "1b", "C")
    page.get_by_role("button", name="Clear 1b").click()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#clear")
    page.reload()
    row = tree.saved(page)
    assert (row[VALUE], row["1b"]) == ("3", "")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#clear")
    assert page.evaluate("localStorage.length") == 0
    expect(field(page, VALUE)).to_have_value("")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_the_page_works_without_storage(tree, new_page, refusal):
    page = new_page()
    page.add_init_script(refusal)
    click(tree.open(page), "C")
    expect(page.locator("#keeping")).to_contain_text("not keeping your work")
    assert tree.saved(page)[PRUNED] == "C"


def test_a_long_answer_shows_and_prints_in_full(tree, new_page):
    page, text = tree.open(new_page()), "L1, L2, L3, " * 30 + "L9"
    field(page, PRUNED).fill(text)
    assert field(page, PRUNED).evaluate("e => e.scrollHeight <= e.clientHeight")
    page.emulate_media(media="print")
    copy = page.locator(f"#part-{PRUNED} .printed")
    expect(copy).to_be_visible()
    expect(copy).to_have_text(text)
    assert copy.evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight")
    expect(page.get_by_role("button")).to_have_count(0)


def test_markup_in_titles_and_names_stays_text(tmp_path, new_page):
    markup, student = "</title></script><u id='x'>{{ 1 }} & \"", "</script><u>1"
    roster = tmp_path / "roster.csv"
    roster.write_text(f"student,name\n{student},<u>Ann</u>\n", encoding="utf-8")
    graph = {"topic": "bfs", "edges": [["S", "<u>"]], "start": "S", "goals": ["<u>"]}
    spec = {"title": markup, "instructions": markup}
    exam = Exam(tmp_path / "exam", TREE, graph, spec=spec, roster=roster)
    page = new_page()
    for file in (exam.keys[0], exam.sheets[0]):
        page.goto(file.as_uri())
        expect(page.locator("u")).to_have_count(0)
        expect(page.locator("h1")).to_contain_text(markup)
        expect(page.locator("header")).to_contain_text("<u>Ann</u>")
    assert exam.saved(page)["student"] == student


def test_the_worksheet_is_the_same_whatever_the_answers(tree):
    frozen = record.read_record(tree.folder)
    paper = Printer(frozen.cover, ["html"], tree.folder).sheet(
        record.variant_of(frozen.variants[0])
    )
    for part in paper.variant.parts:
        part.answer = part.kind.show(part.kind.wrong(part.keys()[0]))
    sheet, key = pages(paper, None).values()
    assert sheet == tree.sheets[0].read_bytes()
    assert key != tree.keys[0].read_bytes()
    assert read_record(tree.folder)["seed"].encode() not in sheet
