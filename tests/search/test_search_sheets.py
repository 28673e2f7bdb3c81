"""What the worksheets of the graph searches state, and where they are answered."""

from itertools import pairwise

import pytest

from quizgen.model.blocks import Table
from quizgen.model.boxes import Box
from quizgen.model.problem import Cover, Variant
from quizgen.render.sheet import Sheet, worksheet_view
from quizgen.testing import a_class

EDGES = [["S", "A", 1], ["S", "B", 2], ["A", "C", 5], ["B", "C", 1], ["C", "G", 2]]
GRAPH = {"edges": EDGES, "start": "S", "goals": ["G"]}
H = {"S": 3, "A": 3, "B": 2, "C": 2, "G": 0}


def page(**spec):
    problem, topic = a_class(1, **spec)[0]
    sheet = Sheet(Cover("Quiz", topic.say.lang), Variant("A2345", None, [problem]), [topic], "")
    return worksheet_view(sheet, topic.say).problems[0]


def rules(**spec):
    return " ".join(a_class(1, **spec)[0][1].stated_rules())


def test_the_trace_table_has_each_value_at_its_step():
    order, values, *_ = page(topic="astar", h=H, **GRAPH).parts
    (table,) = values.spaces
    assert order.place == values.place == "table"
    assert table.head[:3] == ["Step", "Node expanded (1a)", "f (1b)"]
    assert table.rows[0] == ["1", "S", "3", None]
    assert table.rows[2] == ["3", Box("1a", entry=2), Box("1b", "f3"), None]
    assert len(table.rows) == 6


def test_open_and_closed_each_get_a_column():
    (table,) = page(topic="bfs", course="open-closed", lang="zh", **GRAPH).parts[1].spaces
    assert table.head[3:] == ["OPEN 表（不计分）", "CLOSED 表（不计分）"]


def test_compared_searches_share_one_prompt_and_show_their_points_in_their_rows():
    parts = page(topic="compare", **GRAPH).parts
    assert [bool(part.table_prompt) for part in parts[:6]] == [False] * 5 + [True]
    assert parts[5].spaces[0].rows[2][0] == "1c\u2003 DFS order [2\u00a0points]"


@pytest.mark.parametrize(
    ("spec", "words", "is_stated"),
    [
        ({"topic": "astar"}, "lowest", False),
        ({"topic": "astar"}, "back on the frontier", True),
        ({"topic": "ucs"}, "back on the frontier", False),
        ({"topic": "bfs"}, "ties", False),
        ({"topic": "bfs", "goals": []}, "goal", False),
        ({"topic": "local-best"}, "f = g + h", True),
        ({"topic": "greedy"}, "two copies", False),
        ({"topic": "greedy", "course": "cs188"}, "two copies", True),
        ({"topic": "ucs", "conventions": {"ties": "fifo"}}, "as newly added", True),
        ({"topic": "idastar"}, "dropped as a repeat", False),
        ({"topic": "idastar", "directed": False}, "dropped as a repeat", True),
        ({"topic": "heuristics"}, "consistent if", False),
        ({"topic": "heuristics", "h": H | {"G": 1}}, "consistent if", True),
        ({"topic": "heuristics", "course": "open-closed"}, "monotone if", True),
    ],
)
def test_a_rule_is_stated_only_where_it_can_decide_an_answer(spec, words, is_stated):
    assert (words in rules(**GRAPH | {"h": H} | spec)) == is_stated


def test_h_of_a_large_map_is_one_table_in_columns():
    towns = [f"Town{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    h = {town: 19 - at for at, town in enumerate(towns)}
    edges = [[town, after, 1] for town, after in pairwise(towns)]
    _, topic = a_class(1, topic="astar", edges=edges, start=towns[0], goals=towns[-1:], h=h)[0]
    (table,) = (block for block in topic.statement() if isinstance(block, Table))
    shown = {row[at]: int(row[at + 1]) for row in table.rows for at in range(0, len(row), 2)}
    assert shown == h
    assert len(table.rows) == 4


def test_compared_searches_that_expand_a_node_again_have_the_same_boxes_for_all():
    students = a_class(8, topic="compare", difficulty="hard", course="aima4")
    assert any(len(s.run.order) > 9 for _, topic in students for s in topic.searches.values())
    assert len({len(topic.box_tables()[0].boxes()) for _, topic in students}) == 1
