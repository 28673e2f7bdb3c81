"""The HTML worksheet and key in a real browser, used as a student would use them."""

import random
import re
from itertools import combinations

import pytest
from browsing import (
    BOUNDS,
    FILL,
    PHONE,
    PRUNED,
    TEXTBOOK,
    TREE,
    VALUE,
    Exam,
    branch,
    click,
    enter,
    entries,
    field,
    names,
    pruned_leaves,
)
from playwright.sync_api import expect
from support import read_csv, read_record, run

from quizgen.api.printing import Printer
from quizgen.exam import record
from quizgen.render.figures.drawing import Rect
from quizgen.render.html import pages
from quizgen.topics import TOPICS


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
    header = ",".join(["student", "variant", "saved", *(part.id for part in exam.parts)])
    assert exam.save(page).read_bytes().startswith(f"{header}\r\n".encode("utf-8-sig"))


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
            assert not Rect(*one).overlaps(Rect(*other)), (text, other_text)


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
        "l5l6",
        "Ｌ５、Ｄ",
        "L1至L4 和 L9",
        "L2到L5",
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
    page.locator("#change-student").focus()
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
    assert len(found) == page.locator("input:not([hidden]), select, textarea, .pick").count()
    assert all(found)
    assert len(set(found)) == len(found)
    assert "B is a MIN node" in heard


def test_a_half_filled_pair_is_pointed_out_and_spoils_nothing(tree, new_page):
    page = tree.open(new_page())
    for label, text in [("A α", "3"), ("A β", "inf"), ("B α", "-inf")]:
        page.get_by_label(f"{BOUNDS} {label}").fill(text)
    row = tree.saved(page)
    assert (row[BOUNDS], row["unfinished"]) == ("A=(3, inf)", "1c: B=(-inf, )")
    assert run("grade", tree.folder, tree.save(page)).returncode == 0
    (grades,) = read_csv(tree.folder / "grades" / "grades.csv")
    assert float(grades[BOUNDS]) == pytest.approx(tree.parts[2].points / 4, abs=0.01)
    assert "unfinished" in (tree.folder / "grades" / "review.csv").read_text("utf-8")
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


def test_a_blank_sheet_prints_all_its_fields_before_anyone_starts(tmp_path, new_page):
    page = Exam(tmp_path / "exam", {**TREE, "ask": ["best_move", "cuts"]}).open(new_page(), "")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.get_by_text("No box applies")).to_be_visible()
    expect(page.get_by_role("radio").first).to_be_enabled()
    expect(page.locator("#work-status")).to_be_hidden()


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
    field(page, VALUE).fill("3")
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
