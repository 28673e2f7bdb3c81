"""Blocks and figures as terminal text, and what `solve` prints."""

import json
import re

import pytest
from support import a_class, run

from quizgen import topics
from quizgen.model.blocks import Beside, Bullets, Heading, Table
from quizgen.model.figures import (
    Board,
    Cell,
    Dot,
    Figure,
    GraphFigure,
    Network,
    Note,
    Scatter,
    Straight,
    TreeFigure,
    TreeNode,
    Unit,
)
from quizgen.render.terminal.blocks import lines_of
from quizgen.render.terminal.problem import Page
from quizgen.render.terminal.text import unstyled, width, wrap


def drawn(block, columns=80):
    return [unstyled(line).rstrip() for line in lines_of([block], columns)[:-1]]


def small_tree():
    leaves = [TreeNode("box", "L1", "3", mark="best"), TreeNode("box", "L2", "12", mark="cut")]
    root = TreeNode("up", "A", "3", leaves, [Note("α", ["−∞", "3"])])
    return TreeFigure(root=root, layers=["MAX"], alt="")


def test_a_tree_from_the_top_down():
    assert drawn(small_tree()) == [
        "MAX   A ▲ 3",
        "     α −∞→3",
        "     ┏━━┹───┐",
        "     ┃      ╳",
        "    [3]   [12]",
        "    L1     L2",
    ]


def test_a_tree_too_wide_goes_sideways():
    leaves = [
        TreeNode("box", f"L{n}", str(n), mark="cut" if n == 9 else "plain") for n in range(10)
    ]
    lines = drawn(TreeFigure(root=TreeNode("down", "A", "", leaves), alt=""), 20)
    assert (lines[0], lines[1], lines[-1]) == ("A ▼", "├─ L0 [0]", "└╳ L9 [9]")


def children_as_drawn(lines, row, column):
    """Follow the branch from a node down, and return where each of its children stands."""

    def at(y, x):
        return lines[y][x : x + 1] or " "

    bar = next(y for y in range(row + 1, len(lines)) if at(y, column) in "┴┼├┤")
    left = next(x for x in range(column, -1, -1) if at(bar, x) in "┌├")
    right = next(x for x in range(column, 999) if at(bar, x) in "┐┤")
    return [(bar + 1, x) for x in range(left, right + 1) if at(bar, x) in "┌├┬┼┐┤"]


def tree_as_drawn(lines, row, column):
    if lines[row][column] in "▲▼":
        return [tree_as_drawn(lines, *child) for child in children_as_drawn(lines, row, column)]
    (word,) = (w for w in re.finditer(r"\S+", lines[row]) if w.start() <= column < w.end())
    return int(word[0].strip("[]").replace("−", "-"))


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_generated_trees_fit_80_columns_and_read_back(difficulty):
    for problem, topic in a_class(25, topic="alphabeta", difficulty=difficulty):
        lines = drawn(next(b for b in topic.statement() if isinstance(b, Figure)))
        assert tree_as_drawn(lines, 0, lines[0].index("▲")) == problem.given["tree"]
        solved = drawn(topic.solution()[0])
        assert solved[0].index("▲") > 10 and max(map(width, lines + solved)) <= 80


def test_a_graph_is_sketched_and_listed():
    edges = [("S", "A", "2"), ("A", "G", "15")]
    layout = {"S": (0, 0), "A": (72, 0), "G": (144, 0)}
    graph = GraphFigure(nodes="SAG", edges=edges, layout=layout, goals=["G"], shaded=["S"], alt="")
    sketch, _, listed = drawn(graph)
    assert re.fullmatch(r"░S░⠒+2⠒+→\(A\)⠒+15⠒+→\(\(G\)\)", sketch)
    assert listed.split("    ") == ["S → A (2)", "A → G (15)", "G → ∅"]
    graph.layout, graph.directed = None, False
    assert drawn(graph, 20) == ["S — A (2)", "A — S (2), G (15)", "G — A (15)"]


def test_a_board_with_a_wall_a_frame_and_a_path():
    rows = [[Cell("S"), Cell()], [Cell(fill="black"), Cell("终")]]
    board = Board(rows=rows, frames=[(1, 1, 1, 1)], path=[(0, 0), (0, 1), (1, 1)], alt="")
    assert drawn(board) == [
        "┌────┬────┐",
        "│  S →    │",
        "├────╆━━↓━┪",
        "│████┃ 终 ┃",
        "└────┺━━━━┛",
    ]


def test_a_wide_table_is_cut_and_repeats_its_first_column():
    table = Table(["节点", *"ABCDEF"], [["h", *map(str, range(100, 106))]], strong=[(0, 6)])
    rows = [line.split() for line in drawn(table, 24) if line.startswith("h")]
    assert rows == [["h", "100", "101", "102", "103"], ["h", "104", "[105]"]]


def test_a_scatter_plot_has_its_points_at_their_ticks():
    dots = [Dot((1, 1), "P"), Dot((3, 2), "Q", "square", "white")]
    plot = Scatter(dots=dots, lines=[Straight(0, 1, -3)], alt="in words")
    lines = drawn(plot)
    rows = {line.split()[0]: line for line in lines if "┤" in line}
    assert rows["1"].index("●P") == lines[-1].index("1")
    assert rows["2"].index("□Q") == lines[-1].index("3")
    assert "⠒⠒⠒" in rows["3"]
    plot.dots = [*dots, Dot((1, 1), "hidden")]
    assert drawn(plot)[-1] == "in words"


def test_a_network_keeps_its_titles_weights_and_biases():
    layers = [[Unit("x", below="2"), Unit("y", below="3")], [Unit("h", "b=1")]]
    network = Network(layers=layers, titles=["In", "ReLU"], weights=[[["4", "5"]]], alt="")
    head, _, row = drawn(network, 22)[-3:]
    assert (head.split(), row.split()) == (["ReLU", "x", "→", "y", "→"], ["h", "4", "5", "b=1"])


def test_an_unknown_figure_is_told_in_words():
    assert drawn(Figure(alt="Three points.", caption="Data")) == ["Data", "Three points."]


def test_chinese_wraps_by_width_and_no_line_starts_with_a_stop():
    assert wrap("一二三四五，六七。ab cd", 10) == ["一二三四", "五，六七。", "ab cd"]
    assert width("e\u0301中α") == 4


def test_users_text_is_only_text():
    text = "[red]x\x1b[2J\x07\x9b\u202e"
    node = TreeNode("box", text, text, notes=[Note(text, [text, text])], edge=text)
    boarded = TreeNode("double", text, children=[node], board=[[Cell(text)]])
    blocks = [
        *(text, Heading(text), Bullets([text]), Beside([Table([text], [[text]])])),
        Board(rows=[[Cell(text, note=text)]], row_labels=[text], column_labels=[text], alt=text),
        TreeFigure(root=boarded, layers=[text], alt=text, caption=text),
        GraphFigure(nodes=[text], edges=[(text, text, text)], layout={text: (0, 0)}, alt=text),
    ]
    for columns in (20, 120):
        shown = "".join(map(unstyled, lines_of(blocks, columns)))
        assert "[red]x" in shown and not set(shown) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize("name", topics.TOPICS)
def test_every_topic_fits_wide_and_narrow_terminals(name):
    for lang, columns in [("en", 80), ("zh", 50)]:
        problem, topic = a_class(1, lang=lang, topic=name)[0]
        page = Page(topic.say, columns)
        lines = page.statement(topic.statement(), topic.stated_rules())
        lines += page.solved(1, problem, topic)
        for part in problem.parts:
            blank, how = part.kind.blank(topic.say), part.kind.how(topic.say)
            lines += page.question(part.id, part.prompt, blank, how)
        lines += lines_of(next(topic.steps()).scene, columns)
        assert [unstyled(line) for line in lines if width(line) > columns] == []


def test_solve_explains_each_problem_and_draws_it_once(tmp_path):
    file = tmp_path / "two.yaml"
    file.write_text(
        "topic: alphabeta\ntree: [[3, 12], [2, 4]]\n---\n"
        "topic: ucs\nedges: [[S, A, 1], [A, G, 1], [S, G, 5]]\nstart: S\ngoals: [G]\n"
    )
    shown = run("solve", file).stdout
    assert shown.count("▲") == 1 and "\x1b" not in shown
    for expected in ("α ≥ β", "Prune L4", "S → A (1), G (5)", "S → A → G"):
        assert expected in shown


def test_solve_writes_the_key_beside_json(tmp_path):
    (tmp_path / "one.yaml").write_text("topic: minimax\ntree: [4, 7]\n")
    done = run("solve", tmp_path / "one.yaml", "--json", "--out", tmp_path / "key.html")
    assert json.loads(done.stdout)["value"] == 7
    assert "max(4, 7)" in (tmp_path / "key.html").read_text(encoding="utf-8")
