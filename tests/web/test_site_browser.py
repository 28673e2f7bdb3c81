"""The practice site in Chromium, on a phone's screen. Its tests share one page and one tutor.

benchmarks/practice_site.py goes through every topic, in Firefox too.
"""

import json
from pathlib import Path

import needs
import pytest
from practising import AXE, PHONE, PYODIDE, Posed, Student, served

from quizgen.web.site import runtime
from quizgen.web.site.building import build_site

TOPICS = ["bfs", "alphabeta", "weighted", "bayes-net"]
TREE = "topic: alphabeta\ntree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]\nask: [value, bounds, pruned]"


@pytest.fixture(scope="module")
def student(browser, tmp_path_factory):
    """The site lies below the host's root, as on GitHub Pages. It may ask no other host."""
    if not (PYODIDE.is_dir() and AXE.is_file()):
        needs.missing(f"`npm install --no-save pyodide@{runtime.VERSION} axe-core` in the project")
    root, errors, requests = tmp_path_factory.mktemp("host"), [], []
    build_site(None, root / "course", PYODIDE, TOPICS)
    with served(root) as server:
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = browser.new_context(viewport=PHONE, locale="en", **options)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        page.goto(f"{server.address}course/")
        student = Student(page)
        student.at_first = page.evaluate(
            "[document.querySelectorAll('.node').length, document.documentElement.dataset.tutor]"
        )
        yield student
        context.close()
    assert not errors
    assert [url for url in requests if server.address not in url] == []


def explain(student, text, button):
    student.open("page=paste")
    student.page.fill(".source", text)
    student.press(f"#actions >> text={button}")


def test_the_first_problem_is_there_before_the_tutor_and_is_answered_on_its_figure(student):
    page, posed = student.page, Posed("bfs", "easy", "first")
    assert student.at_first[0] > 4 and student.at_first[1] == "starting"
    order = posed.parts[0].keys()[0]
    for name in (*order[:2], order[3]):
        page.tap(f".node[data-node={name}]")
    student.check()
    assert page.locator(".node.wrong").get_attribute("data-node") == order[3]
    assert page.locator(".node.right").count() == 2 and "as far as" in student.text(".figure-notes")
    assert not student.spills() and student.serious_faults() == []
    page.tap(".pick .undo")
    for name in order[2:]:
        page.tap(f".node[data-node={name}]")
    student.check()
    assert "Right." in student.text("#feedback-1a")


@pytest.mark.parametrize(("topic", "level"), [("alphabeta", "medium"), ("weighted", "hard")])
def test_marks_are_the_terminals_and_the_solution_steps_both_ways(student, topic, level):
    posed = Posed(topic, level)
    student.open(posed.address)
    student.press("#actions .hint")
    assert "Hint:" in student.text(".note.hint")
    student.fill_in(posed, answers := posed.mistaken())
    student.check()
    assert ("Likely mistake" in student.text(".questions")) == (answers != posed.right())
    assert student.finish() == posed.terminal_marks(answers)
    first = student.text(".stage")
    student.page.keyboard.press("ArrowRight")
    assert student.text(".stage") != first and "Step 2 of" in student.text(".stepper")
    student.press(".stepper button")
    assert student.text(".stage") == first


def test_a_pasted_tree_is_cut_and_typed_on_and_keeps_its_work_in_chinese(student):
    page = student.page
    explain(student, TREE, "Try it myself")
    for leaf in ("L5", "L6"):
        page.dispatch_event(f".branch[data-name={leaf}]", "click")
    page.fill(".placed input[type=text] >> nth=0", "7")
    page.fill("[name='1a']", "3")
    page.keyboard.press("Control+Enter")
    student.wait("#feedback-1c .right")
    assert student.text("[data-note='1b']")
    student.press("#language")
    student.press("#theme")
    student.wait("#feedback-1c .right")
    assert "正确" in student.text("#feedback-1a") and page.input_value("[name='1a']") == "3"
    assert student.serious_faults() == []
    student.press("#language")


def test_a_pasted_graph_is_drawn_and_explained_and_its_text_stays_text(student):
    explain(student, "topic: ucs\nedges: [[S, A", "Explain it")
    assert "Your text, line 2" in student.text("[role=alert]")
    edges = '[[S, "<i>A", 1], ["<i>A", G, 2], [S, G, 4]]'
    explain(student, f"topic: ucs\nedges: {edges}\nstart: S\ngoals: [G]", "Explain it")
    student.wait(".stage svg")
    assert "<i>A" in student.page.text_content(".stage svg")


def test_step_mode_asks_for_each_decision_by_keyboard(student):
    posed = Posed("alphabeta", "easy")
    first, *rest = posed.exercise.topic.steps()
    student.open(f"{posed.address}&steps=1")
    student.page.focus(".questions input")
    for entry in first.answer:
        student.page.keyboard.type(first.kind.entry.written(entry))
        student.page.keyboard.press("Enter")
    student.wait(".note.right")
    assert f"Step 2 of {1 + len(rest)}" in student.text(".step-count")
    assert student.page.evaluate("document.activeElement.matches('.questions input')")


def asked_before_handing_in(student):
    student.page.click("#actions >> text=Hand in")
    question = student.text("dialog p")
    student.page.click("dialog >> text=Cancel")
    student.page.wait_for_selector("dialog", state="detached")
    return question


def test_a_mock_exam_is_handed_in_when_its_time_is_up(student):
    page = student.page
    student.open("page=exam")
    page.click(".switcher >> text=2")
    page.click("#actions .primary")
    student.press("dialog .primary")
    student.wait(".sheet")
    exam = page.evaluate("kept('exam')")
    posed = Posed(**exam["works"][0]["link"])
    assert page.locator(".helps").count() == 0
    student.fill_in(posed, posed.right())
    assert "You have not opened problem 2" in asked_before_handing_in(student)
    student.press("#actions .primary")
    student.wait(".sheet:has(#part-2a)")
    assert "no answer yet: 2a, 2b" in asked_before_handing_in(student)
    page.evaluate("keep('exam', { ...kept('exam'), ends: Date.now() + 500 }); route()")
    student.wait(".result")
    assert student.text(".score").split() == ["10", "/", "20"]


def test_progress_is_exported_erased_and_loaded(student, tmp_path):
    page, posed = student.page, Posed("bfs", "hard")
    student.open(posed.address)
    student.fill_in(posed, posed.right())
    student.check()
    student.open("page=progress")
    with page.expect_download() as download:
        page.click("button >> text=Export")
    saved = Path(download.value.path()).read_text("utf-8")
    page.click("text=Erase all")
    page.click("dialog .primary")
    page.wait_for_selector("text=You have not answered")
    damaged = json.dumps(json.loads(saved) | {"attempts": [[1, 2]]})
    for text, message in [(damaged, "not a progress file"), (saved, "added to your progress")]:
        (tmp_path / "file.json").write_text(text, "utf-8")
        page.set_input_files("[type=file]", tmp_path / "file.json")
        page.wait_for_selector(f"#status >> text={message}")
    student.wait(".card >> text=Breadth-first search")
    assert page.evaluate("attempts()") == json.loads(saved)["attempts"]


def test_the_next_problem_is_new_and_the_site_is_kept_for_use_offline(student):
    page = student.page
    student.open("page=topics")
    student.press("[data-topic=bfs]")
    student.wait(".sheet")
    first = page.url
    student.press("text=Skip this problem")
    page.wait_for_url(lambda url: url != first and "topic=bfs" in url)
    kept = page.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split("/").at(-1));
    }""")
    assert {"", "site.js", "tutor.bin", runtime.PACKED_WASM, "python_stdlib.zip"} <= set(kept)


def test_step_mode_scrolls_a_wide_tree_to_the_node_that_it_asks_about(student):
    posed = Posed("alphabeta", "medium", seed="5")
    student.open(f"{posed.address}&steps=1")
    scrolled = "document.querySelector('.statement .scroll').scrollLeft"
    assert student.page.evaluate(scrolled) == 0
    for _ in list(posed.exercise.topic.steps())[:-3]:
        student.page.evaluate("document.querySelector('.helps .link:last-child').click()")
        student.wait()
    assert student.page.evaluate(scrolled) > 100


def test_a_hint_is_shown_under_the_figure_on_which_the_student_answers(student):
    student.open(Posed("bfs", "easy", seed="3").address)
    student.press("#actions .hint")
    assert student.text(".figure-notes .hint p") == student.text("#feedback-1a .hint p")


def test_an_independence_is_answered_beside_the_figure_by_yes_or_by_a_path(student):
    page, posed = student.page, Posed("bayes-net", "easy")
    student.open(posed.address)
    asked = [part for part in posed.parts if part.name.startswith("independent")]
    assert {bool(part.keys()[0]) for part in asked} == {True, False}
    for part in asked:
        row, path = f"[data-pick='{part.id}']", part.keys()[0]
        page.tap(f"{row} {'.choose' if path else '.yes'}")
        for name in path:
            page.tap(f".node[data-node={name}]")
        assert student.text(f"{row} .picked") == (" – ".join(path) or "Yes")
    student.check()
    assert page.locator(".feedback .note.right").count() == len(asked)


def test_the_signs_cover_neither_the_buttons_nor_the_row_that_is_typed_into(student):
    page = student.page
    student.open(Posed("alphabeta", "easy", seed="4").address)
    page.evaluate("tell(''); setActions(); tell(''); setActions(button('Check'))")
    box = page.locator("#part-1a input")
    box.evaluate("box => scrollBy(0, box.getBoundingClientRect().bottom - byId('dock').offsetTop)")
    at = box.bounding_box()
    page.touchscreen.tap(at["x"] + 5, at["y"] + 5)
    page.tap("#signs >> text=.")
    typed, signs, dock = (
        each.bounding_box() for each in (box, *map(page.locator, ("#signs", "#dock")))
    )
    assert typed["y"] + typed["height"] <= signs["y"] <= dock["y"] - signs["height"] + 1
    assert box.input_value() == "."
