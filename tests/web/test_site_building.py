"""`quizgen site` and the tutor's side of the page, with no browser."""

import json
import re
import tarfile
from pathlib import Path

import pytest
from practising import Posed
from support import run

from quizgen import topics
from quizgen.api.site_course import read_course
from quizgen.model.errors import BadInput
from quizgen.model.figures import Dot, Scatter
from quizgen.render.figures import draw
from quizgen.render.figures.drawing import Oval
from quizgen.web.site import building, msgspec_wheel, runtime
from quizgen.web.site.nodes import nodes_in
from quizgen.web.site.session import Session

SPEC = """\
# The final exam's seed is hunter2.
title: Week 3
instructions: Bring a pencil.
course: cs188
problems:
  - section: Games
  - {topic: alphabeta, tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]], ask: [value, bounds, pruned]}
  - {topic: alphabeta, count: 2}
  - {topic: minimax, depth: 2}
  - pool:
      - {topic: custom, title: One, prompt: "One <b>?", number: 1}
      - {topic: custom, title: Two, prompt: "Two <b>?", number: 2}
"""


class Page:
    """Sends requests as the page's script does."""

    def __init__(self, course):
        self.session = Session(course)

    def reply(self, name, lang="en", **values):
        return json.loads(self.session(name, json.dumps({**values, "lang": lang})))

    def ask(self, name, **values):
        return self.reply(name, **values)["result"]

    def after(self, link, *actions, steps=False):
        work = {"id": f"{link}{steps}", "time": "2027", "link": link, "steps": steps}
        return self.ask("state", work=work | {"actions": actions})


def checked(**answers):
    return {"does": "check", "answers": {f"1{letter}": text for letter, text in answers.items()}}


@pytest.fixture(scope="module")
def page():
    return Page(read_course(None, (), None, None))


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "spec.yaml").write_text(SPEC)
    return tmp_path / "spec.yaml"


@pytest.fixture
def quick(monkeypatch):
    """Packing the libraries takes seconds, and the browser's tests use them."""
    monkeypatch.setattr(building, "sympy_archive", lambda: b"")
    monkeypatch.setattr("quizgen.web.site.archives._OURS", ())


TREE = {"text": "topic: alphabeta\ntree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]\nask: [value, pruned]"}
VALUES = {"text": "topic: minimax\ntree: [[3, 12], [2, 4]]\nask: [values]"}


@pytest.mark.parametrize("topic", topics.TOPICS)
def test_every_topic_has_a_page_steps_a_solution_and_the_terminals_marks(page, topic):
    posed, link = Posed(topic, "easy"), {"topic": topic, "level": "easy", "seed": "7"}
    shown, answers = page.ask("page", link=link), posed.mistaken()
    assert all(f'name="{name}"' in shown["html"] for name, _ in posed.values(answers))
    check = {"does": "check", "answers": answers}
    for actions in ([check, check, {"does": "finish"}], [{"does": "hand_in", "answers": answers}]):
        parts = page.after(link, *actions)["parts"]
        assert [parts[part.id]["earned"] for part in posed.parts] == posed.terminal_marks(answers)
    step = next(posed.exercise.topic.steps())
    first = {"does": "check", "answers": {"step": step.kind.show(step.answer)}}
    assert page.after(link, first, steps=True)["score"] == ["1", "1"]
    assert "<template>" in page.ask("solution", link=link)


def test_only_the_first_readable_answer_is_scored(page):
    tries = [checked(a="three-ish"), checked(a="12"), checked(a="12"), checked(a="3", b="L5 L6")]
    assert page.after(TREE, *tries[:1])["parts"]["1a"]["status"] == "unreadable"
    wrong = page.after(TREE, *tries[:3])["parts"]["1a"]
    assert "2 more tries" in wrong["lines"][-1]["html"] and wrong["answer"] is None
    state = page.after(TREE, *tries)
    assert state["isFinished"] and state["parts"]["1a"]["status"] == "right"
    assert state["parts"]["1a"]["earned"].startswith("0/")
    assert page.after(TREE, tries[0], tries[3])["score"] == ["10", "10"]


def test_the_answer_and_a_sets_wrong_names_wait_for_the_third_try(page):
    tries = [checked(b=name) for name in ("L1", "L2", "L5")]
    assert "wrongNames" not in page.after(TREE, *tries[:2])["parts"]["1b"]
    last = page.after(TREE, *tries)["parts"]["1b"]
    assert last["closed"] and last["wrongNames"] == ["L6"] and "L6" in last["answer"]["html"]


def test_a_half_filled_table_is_marked_only_when_it_is_sent_again(page):
    half = checked(a="B=3")
    assert page.after(VALUES, half)["score"] == ["0", "0"]
    assert page.after(VALUES, half, half)["parts"]["1a"]["status"] == "partial"
    assert page.after(VALUES, half, checked(a="A=3; B=3; C=2"))["score"] == ["10", "10"]


def test_the_level_rises_only_without_help_and_the_weakest_topic_comes_next(page):
    link, right = {"topic": "bfs", "level": "easy", "seed": "7"}, Posed("bfs", "easy").right()
    check, hint = {"does": "check", "answers": right}, {"does": "hint", "part": "1a"}

    def next_after(names, *actions):
        attempts = [page.after(link, *actions)["attempt"]]
        chosen = page.ask(
            "next", names=names, posed=[], attempts=attempts, level="", course="", take=True
        )
        return chosen["topic"], chosen["level"]

    assert next_after(["bfs"], check) == ("bfs", "medium")
    assert next_after(["bfs"], hint, check) == ("bfs", "easy")
    assert next_after(["bfs", "dfs"], check) == ("dfs", "easy")
    assert next_after(["dfs", "bfs"], checked(d="999"), {"does": "finish"}) == ("bfs", "easy")


@pytest.mark.parametrize(
    ("link", "lang", "message"),
    [
        ({"topic": "chess"}, "en", "no topic 'chess'"),
        ({"topic": "chess"}, "zh", "本站没有题型"),
        ({"topic": "bfs", "level": "cruel"}, "en", "cruel"),
        ({"topic": "paper", "number": "2"}, "en", "no problem 2"),
        ({"text": "topic: minimax\ntree: [1, 2"}, "en", "line 2"),
        ({"text": "topic: minimax\ntree: [1, 2"}, "zh", "第 2 行"),
        ({"text": f"{VALUES['text']}\n---\n{VALUES['text']}"}, "en", "one problem at a time"),
    ],
)
def test_a_bad_link_or_pasted_text_is_explained(page, link, lang, message):
    error = page.reply("page", link=link, lang=lang)["error"]
    assert message in error and "/" not in error


def test_a_spec_gives_its_topics_conventions_pools_and_paper(spec):
    course = read_course(spec, (), None, None)
    assert [(unit.name, unit.has_levels, unit.varies) for unit in course.units] == [
        ("alphabeta", False, False),
        ("alphabeta.2", True, True),
        ("minimax", False, True),
        ("pool", False, True),
    ]
    # A link cannot change the instructor's course.
    posed = course.exercise("alphabeta.2", "easy", "1", "open-closed", "en").problem
    assert posed.given["conventions"]["bounds"] == "test-first"
    page = Page(course)
    drawn = [page.ask("page", link={"topic": "pool", "seed": str(seed)}) for seed in range(8)]
    assert {each["title"] for each in drawn} == {"One", "Two"}
    assert all("&lt;b&gt;?" in each["html"] for each in drawn)
    exam = page.ask("exam", names=[], count=0, level="", course="")
    assert [link.get("number", 1) for link in exam["links"]] == [1, 2, 3, 4, 5]


def test_a_site_has_no_comment_cover_or_path_of_its_spec(spec, tmp_path, quick):
    built = building.build_site(spec, tmp_path / "site")
    with tarfile.open(next(built.folder.glob("app-*/tutor.bin"))) as archive:
        course = archive.extractfile("quizgen/web/site/course.json").read().decode()
    published = course + (built.folder / "index.html").read_text("utf-8")
    assert (
        "Week 3" in published and runtime.CDN in published and "not for an exam" in built.notes[0]
    )
    assert not any(secret in published for secret in ("hunter2", "pencil", str(tmp_path)))


def test_building_again_replaces_only_the_sites_own_files(spec, tmp_path, quick):
    out = building.build_site(spec, tmp_path / "site").folder
    (out / "CNAME").write_text("example.org")
    (out / "notes.txt").write_text("mine")
    building.build_site(None, out, topics=["bfs"])
    assert len([*out.glob("app-*")]) == 1 and "Week 3" not in (out / "index.html").read_text(
        "utf-8"
    )
    assert (out / "CNAME").exists() and (out / "notes.txt").read_text() == "mine"


def test_an_exam_never_gets_into_a_site(spec, tmp_path, quick):
    out = building.build_site(spec, tmp_path / "site").folder
    (out / "final").mkdir()
    (out / "final" / "exam.json").write_text("{}")
    for source, folder, message in [
        (out / "final", tmp_path / "new", "never holds an exam's"),
        (out / "final" / "exam.json", tmp_path / "new", "never holds an exam's"),
        (spec, out, "Move that exam out"),
        (spec, tmp_path, "has other files"),
    ]:
        with pytest.raises(BadInput, match=message):
            building.build_site(source, folder)
    assert not (tmp_path / "new").exists()


def test_a_wrong_runtime_is_refused_before_anything_is_written(tmp_path):
    done = run("site", "--topic", "bfs", "--out", tmp_path / "site", "--runtime", tmp_path)
    assert done.returncode == 2 and f"npm install pyodide@{runtime.VERSION}" in done.stderr
    for name in runtime.FILES:
        (tmp_path / name).write_text('{"info": {"abi_version": "2024_0"}}')
    with pytest.raises(BadInput, match="another version"):
        building.build_site(None, tmp_path / "site", tmp_path, ["bfs"])
    assert not (tmp_path / "site").exists()


def test_an_order_without_its_start_is_still_right_as_far_as_it_goes(page):
    graph = (
        "topic: bfs\nedges: [[S, A], [S, B], [A, C], [B, G]]\nstart: S\ngoals: [G]\nask: [order]"
    )
    for text in ("A, C, B", "S, A, C, B"):
        told = page.after({"text": graph}, checked(a=text))["parts"]["1a"]
        assert (told["rightNames"], told["wrongNames"]) == (["S", "A"], ["C"])
        assert any("as far as S" in line["html"] for line in told["lines"])


def test_the_site_pins_the_runtime_that_is_tested_and_documented():
    root = Path(__file__).parents[2]
    for file in (".ci/run", "docs/site.md"):
        pinned = re.findall(r"pyodide@([\d.]+)", (root / file).read_text("utf-8"))
        assert set(pinned) == {runtime.VERSION}


def test_a_damaged_wheel_is_never_used(tmp_path, monkeypatch):
    (tmp_path / "wheels").mkdir()
    (tmp_path / "wheels" / msgspec_wheel.NAME).write_bytes(b"half a download")
    monkeypatch.setattr(msgspec_wheel, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(BadInput, match="pip could not download msgspec"):
        msgspec_wheel.msgspec_wheel()


def test_a_part_that_is_given_up_no_longer_asks_for_another_try(page):
    part = page.after(TREE, checked(a="three-ish"), {"does": "show", "part": "1a"})["parts"]["1a"]
    assert part["answer"] and part["lines"] == []


@pytest.mark.parametrize(
    ("topic", "words", "stays"),
    [
        ("astar", "Run A* search", False),
        ("race", "jump over the opponent", False),
        ("mdp", "discount factor", True),
        ("knn", "Classify the point Q =", True),
    ],
)
def test_the_problems_text_is_above_the_first_step_and_stays_if_it_gives_a_value(
    page, topic, words, stays
):
    link = {"topic": topic, "level": "easy", "seed": "7"}
    first, second = (
        page.after(link, *[{"does": "show"}] * skipped, steps=True)["page"]["html"]
        for skipped in (0, 1)
    )
    above = [html.partition('class="card questions"')[0] for html in (first, second)]
    assert [words in text for text in above] == [True, stays]


def test_a_wrong_step_is_told_with_its_mistake(page):
    (told,) = page.after(VALUES, {"does": "check", "answers": {"step": "12"}}, steps=True)[
        "earlier"
    ]
    assert [line["role"] for line in told["lines"]] == ["verdict", "mistake", "detail"]
    assert told["given"] == "12" and "MAX and MIN swapped" in told["lines"][1]["html"]


def test_a_problem_is_mended_only_when_every_part_has_become_right(page):
    wrong, right = checked(a="4", b="L5, L6"), checked(a="3")
    mended, given_up = (page.after(TREE, wrong, last) for last in (right, {"does": "finish"}))
    assert (mended["isMended"], given_up["isMended"]) == (True, False)
    assert mended["score"] == given_up["score"]


def test_a_mock_exams_parts_have_their_problems_number(page):
    links = page.ask("exam", names=["bfs", "minimax"], count=2, level="easy", course="")["links"]
    assert [page.ask("page", link=link)["parts"][0]["id"] for link in links] == ["1a", "2a"]
    posed = Posed("minimax", "easy", links[1]["seed"])
    answers = {f"2{part[1:]}": text for part, text in posed.right().items()}
    assert page.after(links[1], {"does": "hand_in", "answers": answers})["score"] == ["10", "10"]


def test_a_networks_tables_are_text_and_a_tree_to_fill_in_stands_at_its_part(page):
    network, tree = (
        page.ask("page", link={"topic": topic, "level": "easy", "seed": "7"})["html"]
        for topic in ("bayes-net", "decision-tree")
    )
    statement = network.partition('class="card questions"')[0]
    assert statement.count("<table") == statement.count("class='node'") > 2
    assert ['class="placed"' in half for half in tree.split('class="card questions"')] == [
        False,
        True,
    ]


def test_a_steps_only_option_can_be_clicked_too(page):
    link = {"text": "topic: bfs\nedges: [[S, A, 1], [A, G, 1]]\nstart: S\ngoals: [G]"}
    assert "data-node='A'" in page.after(link, steps=True)["page"]["html"]


def test_a_point_is_clicked_at_its_marker_and_not_at_its_name():
    dots = [Dot((1, 1), "P1"), Dot((4, 2), "P2")]
    (drawing,) = draw(Scatter(dots=dots, alt=""))
    markers = [shape[:2] for shape in drawing.shapes if isinstance(shape, Oval)]
    found = [node[:2] for node in nodes_in(drawing, ["P1", "P2"]).values()]
    assert found == [pytest.approx(marker) for marker in markers]
