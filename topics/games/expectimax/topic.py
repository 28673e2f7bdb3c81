"""Expectimax: minimax with chance nodes, in exact fractions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Struct, structs

from quizgen.generator.games.expectimax import ChanceGenerator
from quizgen.model.numbers import Span
from quizgen.solver.games.minimax_mistakes import CHANCE_MISTAKES, MISTAKES
from quizgen.topics.base import Plan, Request, Rng, about
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.games.tree_input import TreeGiven, check_root
from quizgen.topics.parts import ByHand

_OPPONENT = {"max": "min", "min": "max", "chance": "chance"}


class ExpectimaxRequire(Struct):
    fractions: Annotated[Span | None, about("chance nodes whose value is not whole", ge=0)] = None
    denominator: Annotated[Span | None, about("the largest denominator of any value", ge=1)] = None


class Expectimax(Minimax):
    Require, generator = ExpectimaxRequire, ChanceGenerator
    parts = {"values": 6, "value": 2, "best_move": 2, "why": ByHand()}
    mistakes = CHANCE_MISTAKES | MISTAKES
    turns = {"max": ("max", "chance"), "min": ("min", "chance")}

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TreeGiven]:
        """Turn the preset's layers round if the user lets MIN begin."""
        options = request.options
        if "layers" in request.stated:
            check_root(options.root, options.layers)
        elif options.root and options.layers and options.layers[0] != options.root:
            options = structs.replace(options, layers=tuple(map(_OPPONENT.get, options.layers)))
        return super().plan(replace(request, options=options), rng)

    def stated_rules(self) -> Sequence[str]:
        return [self.say("rule")] if self.has_chance else []
