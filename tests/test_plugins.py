"""A topic from another package works in every command, and a broken one stops no other."""

import json
import os
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from support import ENGLISH, key_grid, posed, read_csv, read_record, run, write_csv

from quizgen import topics
from quizgen.exam.posing import TopicNotInstalled, restore

SAMPLE = Path(__file__).parent / "sample_plugin"
BROKEN = {
    "absent": ("no_such_module:Topic", "No module named 'no_such_module'"),
    "plain": ("json:loads", "not a subclass"),
    "misnamed": ("dice_topic.topic:Dice", "has the name 'dice'"),
    "bfs": ("dice_topic.topic:Dice", "a built-in topic has that name"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder into which pip has installed the sample."""
    folder = tmp_path_factory.mktemp("plugin")
    source = shutil.copytree(SAMPLE, folder / "source")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", source]
    subprocess.run(pip, check=True, capture_output=True)
    return folder / "site"


@pytest.fixture
def installed(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), str(tmp_path)]))
    monkeypatch.chdir(tmp_path)


def succeeds(*args, **more):
    done = run(*args, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_made_graded_and_tutored(installed, tmp_path):
    exam, options = tmp_path / "exam", ["--topic", "dice", "--seed", 1]
    succeeds("make", *options, "--variants", 2, "--lang", "zh", "--format", "md", "--out", exam)
    assert all("Expected payoff" in f.read_text("utf-8") for f in exam.glob("students/*.md"))
    given = [variant["problems"][0]["given"] for variant in read_record(exam)["variants"]]
    head, first, second = key_grid(exam)
    mean = Fraction(sum(given[0]["faces"]), 4)
    first[2:] = right = [str(mean), str(mean - given[0]["price"])]
    second[2:] = [sum(given[1]["faces"]), sum(given[1]["faces"]) - given[1]["price"]]
    succeeds("grade", exam, write_csv(tmp_path / "answers.csv", [head, first, second]))
    scores = {row["variant"]: row["score"] for row in read_csv(exam / "grades" / "grades.csv")}
    assert scores == {first[1]: "10", second[1]: "2"}
    assert "10/10" in succeeds("self-check", *options, stdin="\n".join(right)).splitlines()[-1]


@pytest.mark.parametrize(
    ("keys", "gain"), [("", 2), (", course: cs50", 5), (", conventions: {fee: refunded}", 5)]
)
def test_it_has_a_convention_of_its_own(installed, keys, gain):
    Path("own.yaml").write_text(f"{{topic: dice, faces: [4, 6], price: 3{keys}}}")
    assert json.loads(succeeds("solve", "own.yaml", "--json"))["gain"] == gain


def test_an_exam_may_state_that_convention_beside_ours(installed, tmp_path):
    spec = "{conventions: {fee: refunded, cutoff: strict}, problems: [alphabeta, dice]}"
    Path("spec.yaml").write_text(spec)
    succeeds("make", "spec.yaml", "--format", "md", "--out", "exam")
    problems = read_record(tmp_path / "exam")["variants"][0]["problems"]
    assert [problem["given"]["conventions"] for problem in problems] == [
        {"cutoff": "strict", "bounds": "soft"},
        {"fee": "refunded"},
    ]


def test_it_is_listed_last_and_is_in_the_schema(installed):
    assert [t["name"] for t in json.loads(succeeds("topics", "--json"))] == [*topics.TOPICS, "dice"]
    assert "kept or refunded" in succeeds("topics", "dice")
    assert "fee" in json.loads(succeeds("schema"))["$defs"]["Conventions"]["properties"]


def test_its_author_can_run_the_contract(installed):
    python("from quizgen.testing import CHECKS\nfor check in CHECKS: check('dice')")


def test_a_worker_process_words_it(installed):
    code = """
from functools import partial
from quizgen import api
from quizgen.api.workers import mapper
with mapper(2) as spread:
    print(*(problem.title for problem in spread(partial(api.generate, seed=1), ["dice"])))
"""
    assert python(code) == "Expected payoff\n"


def test_built_in_topics_do_not_look_for_plugins(installed):
    code = """
from quizgen import api, topics
api.generate("A*", conventions={"ties": "fifo", "cutoff": "strict"})
print(topics.plugins.installed.cache_info().misses)
"""
    assert python(code) == "0\n"


def test_a_broken_plugin_is_explained_and_stops_no_other_topic(installed, tmp_path):
    (info := tmp_path / "broken-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1.0\n")
    points = "".join(f"{name} = {target}\n" for name, (target, _) in BROKEN.items())
    (info / "entry_points.txt").write_text(f"[quizgen.topics]\n{points}")
    listing = run("topics")
    assert listing.returncode == 0 and "Plug-ins\n  dice" in listing.stdout
    assert all(reason in listing.stderr for _, reason in BROKEN.values())
    refused = run("make", "--topic", "absent")
    assert refused.returncode == 2 and "uninstall the package broken" in refused.stderr
    succeeds("make", "--topic", "bfs,dice", "--format", "md")


def test_a_recorded_problem_whose_topic_is_gone_says_so():
    problem = posed(topic="minimax", tree=[1, 2])
    problem.given["topic"] = "dice"
    with pytest.raises(TopicNotInstalled, match="'dice' is not installed"):
        restore(problem, ENGLISH)
