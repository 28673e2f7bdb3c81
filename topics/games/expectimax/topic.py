"""Expectimax: minimax with chance nodes, in exact fractions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct, structs

from quizgen.generator.games.expectimax import ChanceGenerator
from quizgen.model.errors import inside, unknown
from quizgen.model.i18n import tr, translatable
from quizgen.model.numbers import Exact, Span, pretty, tidy
from quizgen.solver.games.game_tree import GameTree, Player
from quizgen.solver.games.minimax_mistakes import CHANCE_MISTAKES, MISTAKES
from quizgen.topics.base import Plan, Request, Rng, about, check
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.games.tree_input import TreeGiven, TreeOptions, check_root
from quizgen.topics.parts import ByHand, OnRequest

_OPPONENT = {"max": "min", "min": "max", "chance": "chance"}
_PROBABILITIES = translatable(
    "by a chance node's name, those of its children, such as {B: [1/4, 3/4]}"
)
_CHANCES = translatable("equal, or unequal for probabilities on the branches of chance nodes")


class ExpectimaxGiven(TreeGiven):
    probabilities: Annotated[dict[str, tuple[Exact, ...]] | None, about(_PROBABILITIES)] = None


class ExpectimaxOptions(TreeOptions):
    chances: Annotated[Literal["equal", "unequal"], about(_CHANCES)] = "equal"


class ExpectimaxRequire(Struct):
    chance_nodes: Annotated[Span | None, about("chance nodes in all", ge=0)] = None
    fractions: Annotated[Span | None, about("chance nodes whose value is not whole", ge=0)] = None
    denominator: Annotated[Span | None, about("the largest denominator of any value", ge=1)] = None


class Expectimax(Minimax):
    step_seconds = 25
    Given, Options = ExpectimaxGiven, ExpectimaxOptions
    Require, generator = ExpectimaxRequire, ChanceGenerator
    parts = {"values": 9, "value": OnRequest(2), "best_move": 1, "why": ByHand()}
    mistakes = node_mistakes = CHANCE_MISTAKES | MISTAKES
    turns = {"max": ("max", "chance"), "min": ("min", "chance")}
    takes = ("chance", "probabilities")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TreeGiven]:
        """Turn the preset's layers round if the user lets MIN begin."""
        options = request.options
        if "layers" in request.stated:
            check_root(options.root, options.layers)
        elif options.root and options.layers and options.layers[0] != options.root:
            options = structs.replace(options, layers=tuple(map(_OPPONENT.get, options.layers)))
        return super().plan(replace(request, options=options), rng)

    @classmethod
    def given_of(cls, options: TreeOptions, tree: GameTree) -> ExpectimaxGiven:
        given = super().given_of(options, tree)
        stated = {name: (*n.probabilities,) for n, name in tree.names().items() if n.probabilities}
        return ExpectimaxGiven(given.tree, given.root, given.layers, probabilities=stated or None)

    def built(self, layers: Sequence[Player]) -> GameTree:
        tree = super().built(layers)
        assert isinstance(self.given, ExpectimaxGiven)
        if self.given.probabilities:
            with inside("probabilities"):
                _set_probabilities(tree, self.given.probabilities)
        return tree

    def reminders(self) -> Sequence[str]:
        mean = "reminder.weighted" if self.has_probabilities else "reminder.average"
        return [self.say.sentences(*super().reminders(), self.say(mean) if self.has_chance else "")]


def _set_probabilities(tree: GameTree, stated: Mapping[str, Sequence[Exact]]) -> None:
    """Give every chance node its probabilities, so that the figure shows them all."""
    nodes = {name: n for n, name in tree.names().items() if n.children and n.player == "chance"}
    for name in (name for name in stated if name not in nodes):
        raise unknown("chance node", name, nodes, name)
    for name, node in nodes.items():
        count = len(node.children)
        node.probabilities = given = stated.get(name, [tidy(Fraction(1, count))] * count)
        check(
            len(given) == count,
            tr("{name} has {count} children, and needs one for each.", name=name, count=count),
            name,
        )
        check(min(given) >= 0, tr("a probability cannot be negative."), name)
        total = pretty(sum(given))
        check(
            sum(given) == 1,
            tr("these add up to {total}, not 1. Write a third as 1/3.", total=total),
            name,
        )
