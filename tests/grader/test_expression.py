"""Expressions and ranges as students type them."""

from fractions import Fraction
from random import Random

import pytest
from support import ENGLISH

from quizgen.grader.marking import explain
from quizgen.model.errors import Unreadable
from quizgen.model.kinds import Expression, Interval, Range
from quizgen.templates.messages import Messages

KIND = Expression(("w", "h"))


def same(text, key):
    return KIND.score(KIND.read(text), [KIND.read_key(key)]) == 1


@pytest.mark.parametrize(
    "text",
    [
        *("wh/(2-w)", "w/(2-w)h", "h·w/(2−w)", "w × h ÷ (2 - w)", "w x h/(2-w)", "-wh/(w-2)"),
        *("h'(n) = w/(2-w) * h(n)", "h′＝ｗｈ／（２－ｗ）", "[ω/(2-ω)]h(x)", "=W*H/(2-W)."),
        *("(2/(2-w) - 1)h", "wh(2-w)^-1", "w h (2-w)**(-1)", "w²h/(2w - w²)", "0.5wh/(1-.5w)"),
        r"$\frac{w}{2-w} \cdot h$",
    ],
)
def test_equivalent_forms_are_right(text):
    assert same(text, "w/(2 - w)*h")


@pytest.mark.parametrize("text", ["w/(2-w)", "wh/2-w", "(2-w)/w*h", "w/((2-w)h)", "0", "wh/(2+w)"])
def test_other_expressions_are_wrong(text):
    assert not same(text, "w/(2 - w)*h")


def test_a_divisor_may_take_in_the_factors_written_against_it():
    assert same("(4-w)/2w h", "(4 - w)/(2w)*h")
    assert same("3wh/2(4-w)", "3w/(8 - 2w)*h")
    assert same("1/2wh", "w*h/2")
    assert not same("(4-w)/2*w*h", "(4 - w)/(2w)*h")


def test_signs_and_powers_bind_as_in_algebra():
    assert same("-w^2", "0 - w*w")
    assert same("2^3^2", "512")
    assert same("w²h", "w*w*h")
    assert same("w - h - 1", "w - (h + 1)")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9^9^9", "power"),
        ("w^h", "power"),
        ("w^0.5", "power"),
        ("((9^12)^12)^12", "intricate"),
        ("((w+h+1)^12)^12", "intricate"),
        ("(" * 90 + "w" + ")" * 90, "intricate"),
        ("w+" * 500 + "w", "intricate"),
        ("9" * 1000, "intricate"),
        ("h/(w-w)", "by_zero"),
        ("g + h", "variable"),
        ("print(1)", "variable"),
        *((text, "expression") for text in ("w +", "(w", "w)", "w2", "2 3", "h =", r"\frac{w}")),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable) as refusal:
        KIND.read(text)
    assert refusal.value.cause == cause
    assert explain(refusal.value, ENGLISH) != explain(refusal.value, Messages("zh"))


def random_expression(rng, point, depth):
    """Return an expression's text, and its value at the point."""
    if not depth:
        text = rng.choice(["w", "h", "2", "3", "0.5"])
        return text, point[text] if text in point else Fraction(text)
    (a, x), (b, y) = (random_expression(rng, point, rng.randrange(depth)) for _ in "ab")
    forms = [(f"({a})+{b}", x + y), (f"{a}-({b})", x - y), (f"({a})({b})", x * y)]
    return rng.choice([*forms, (f"({a})^2", x * x), *([(f"({a})/({b})", x / y)] if y else [])])


def test_the_parser_agrees_with_plain_arithmetic():
    rng, point = Random(1), {"w": Fraction(17, 7), "h": Fraction(-23, 11)}

    def at_point(side):
        w, h = point.values()
        return sum(n * w ** term.count("w") * h ** term.count("h") for term, n in side.items())

    for _ in range(400):
        text, value = random_expression(rng, point, 3)
        read = KIND.read(text).readings[0]
        assert at_point(read.top) / at_point(read.bottom) == value, text


def test_any_text_is_read_or_refused():
    rng, outcomes = Random(2), set()
    for _ in range(3000):
        text = "".join(rng.choices([*"wh0129.+-*/^()= ²{}٣", r"\frac"], k=rng.randrange(9)))
        try:
            outcomes.add(same(KIND.display(KIND.read(text), ENGLISH), KIND.read(text).text))
        except Unreadable:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize(
    "text",
    [
        *("0<=w<=1/2", "w ≤ 0.5", "[0, 1/2]", "w∈［０，０．５］", "0 ≦ ω ≦ 1 / 2", "1/2 >= w >= 0"),
        *("between 0 and 1/2", "{w | 0 ≤ w ≤ 1/2}", r"$0 \le w \leq 1/2$", "w>=0 且 w=<.5"),
    ],
)
def test_equivalent_ranges_are_the_same(text):
    assert Interval("w", "0", "2").read(text) == Range(0, Fraction(1, 2))
