"""Where wording is found, and how a `--templates` folder overrides it."""

import subprocess
import sys

import pytest

from quizgen import topics
from quizgen.exam.wording import check_overrides
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages
from quizgen.testing.wording import differences


def overrides(folder, name, text):
    (folder / "en").mkdir(exist_ok=True)
    (folder / "en" / f"{name}.yaml").write_text(text, "utf-8")
    return folder


def test_an_override_replaces_single_keys_of_one_language(tmp_path):
    overrides(tmp_path, "knn", "ask: {class: 'Class for {k}?'}")
    overrides(tmp_path, "search", "node: Vertex")
    check_overrides(overrides(tmp_path, "eight_puzzle", "title: Sliding tiles"))
    say = Messages("en", tmp_path)
    knn = topics.files.wording(topics.find("knn"), say)
    assert (knn("ask.class", k=3), knn("title")) == ("Class for 3?", "k nearest neighbours")
    assert topics.files.wording(topics.find("bfs"), say)("node") == "Vertex"
    assert topics.titles(say)["eight-puzzle"] == "Sliding tiles"
    assert Messages("zh", tmp_path)("search.node") == Messages("zh")("search.node")
    assert Messages("en")("search.node") == "Node"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("knnn", "title: x", "Did you mean 'knn'"),
        ("knn", "title: x\ntitel: y", "line 2: unknown key 'titel'"),
        ("knn", "ask:\n  class: Class for {n}?", "line 2: class: unknown field 'n'"),
        ("knn", "task: a } b", "has no partner"),
        ("knn", "hints: {class: one hint}", "expected a list of texts"),
        ("knn", "- a list", "expected `key: value` pairs"),
    ],
)
def test_a_bad_override_is_explained(tmp_path, name, text, message):
    with pytest.raises(BadInput, match=message):
        check_overrides(overrides(tmp_path, name, text))


def test_languages_that_differ_in_a_field_or_a_key_are_noticed(tmp_path):
    (english := tmp_path / "en.yaml").write_text("a: '{x} {y}'\nb: '{x}'\nb_one: one\nc: text")
    (chinese := tmp_path / "zh.yaml").write_text("a: '{y} {x}'\nb: '{z}'")
    assert [line[0] for line in differences(english, chinese)] == ["b", "c"]


def test_it_needs_no_compiled_yaml():
    code = """
import sys
sys.modules["yaml._yaml"] = None
import yaml
from quizgen import api
from quizgen.exam.spec import load_spec
assert not yaml.__with_libyaml__
assert load_spec("games-quiz").entries and api.generate("concepts", chapters="games").parts
"""
    subprocess.run([sys.executable, "-c", code], check=True)
