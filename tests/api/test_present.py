"""`api.present`: a problem as data for another program to show."""

import json
from xml.etree import ElementTree

import pytest

from quizgen import api, topics

SVG = "{http://www.w3.org/2000/svg}"


def flat(blocks):
    for block in blocks:
        yield from flat(block["items"]) if block["type"] == "row" else [block]


def labels(blocks):
    figures = (ElementTree.fromstring(b["svg"]) for b in flat(blocks) if b["type"] == "figure")
    return [text.text for figure in figures for text in figure.iter(f"{SVG}text")]


def test_a_tree_is_shown_with_its_answer_apart():
    # By hand: B = 18 and C = 12, and neither is a leaf.
    tree = {"topic": "expectimax", "tree": [[11, 25], [3, 21]], "ask": ["value", "best_move"]}
    shown = api.present(tree)
    solution, answers = shown.pop("solution"), shown.pop("answers")
    assert {"11", "25", "3", "21"} <= set(labels(shown["statement"]))
    assert "18" in labels(solution) and "18" not in labels(shown["statement"])
    words = [{k: v for k, v in block.items() if k != "svg"} for block in shown.pop("statement")]
    assert "18" not in json.dumps([shown, words], ensure_ascii=False)
    assert {name: answer["text"] for name, answer in answers.items()} == {
        "value": "18",
        "best_move": "B",
    }
    move = shown["parts"][1]
    assert (move["id"], [option["value"] for option in move["options"]]) == ("1b", ["B", "C"])


def test_a_users_text_stays_text_in_a_figure():
    graph = {"topic": "bfs", "edges": [["S", "R&D", 1]], "start": "S", "goals": ["R&D"]}
    assert "R&D" in labels(api.present(graph)["statement"])


@pytest.mark.parametrize("name", topics.TOPICS)
def test_every_topic_is_shown_as_json_in_either_language(name):
    english, chinese = (api.generate(name, seed=1, lang=lang) for lang in ("en", "zh"))
    shown = api.present(chinese)
    assert json.loads(json.dumps(shown)) == shown
    assert shown["lang"] == "zh" and shown["statement"] and shown["solution"]
    assert all(labels([block]) for block in shown["statement"] if block["type"] == "figure")
    assert [part["prompt"] for part in shown["parts"]] == [part.prompt for part in chinese.parts]
    assert any(part["hints"] for part in shown["parts"])
    assert api.present(english, lang="zh") == shown
