"""Expectimax: minimax with chance nodes, in exact fractions."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from quizgen.generator.games.expectimax import ChanceBreeder
from quizgen.generator.legacy import SHOWS, Recipe
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.model.errors import BadInput
from quizgen.model.numbers import Span
from quizgen.solver.games.expectimax_mistakes import RULES, mistaken_values
from quizgen.solver.games.game_tree import Player
from quizgen.topics.base import about
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.games.tree_input import TreeOptions, sizes
from quizgen.topics.legacy import Request, Slip
from quizgen.topics.parts import Question

_OPPONENT: dict[Player, Player] = {"max": "min", "min": "max", "chance": "chance"}


class ExpectimaxRequire(Struct):
    fractions: Annotated[Span | None, about("chance nodes whose value is not whole", ge=0)] = None
    denominator: Annotated[Span | None, about("the largest denominator of any value", ge=1)] = None


class Expectimax(Minimax):
    name = "expectimax"
    Require = ExpectimaxRequire
    reply = "chance"
    askable = (*Minimax.askable, "why")
    on_request = ("why",)
    presets = {
        "easy": {
            **Minimax.presets["easy"],
            "values": "0..12",
            "require": {"fractions": 1, "denominator": "1..4"},
        },
        "medium": {
            **Minimax.presets["medium"],
            "values": "-5..15",
            "require": {"fractions": 2, "denominator": "1..4"},
        },
        "hard": {
            **Minimax.presets["hard"],
            "values": "-9..12",
            "layers": ["max", "chance", "min", "chance"],
            "require": {"fractions": 4, "denominator": "1..6"},
        },
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> tuple[Recipe, TreeOptions]:
        options = _with_root(request)
        layers = cls.layers_of(options)
        breeders = [
            ChanceBreeder(size, options.values, layers, request.rules, request.ask, prunes=False)
            for size in sizes(request, rng)
        ]
        for breeder in breeders:
            breeder.work = "chance_nodes"
        moves = range(breeders[0].size.root_degree if layers[0] != "chance" else 0)
        targets = [{"best_move": Span(move, move)} for move in moves]
        wishes = dict(request.wishes)
        if {"depth", "branching", "leaves", "layers"} & set(request.stated):
            del wishes["fractions"]  # That number suits the preset's tree only.
        if request.difficulty != "easy":
            wishes[SHOWS + "as_min"] = YES
        return request.settle(breeders, wishes, targets, rng), options

    def questions(self) -> Iterator[Question]:
        yield from super().questions()
        yield self.written("why", "expectimax.why")

    def stated_rules(self) -> Sequence[str]:
        return [self.say("expectimax.rule")] if self.chancy else []

    def slips(self) -> Iterator[Slip]:
        for name in RULES if self.chancy else ():
            wrong = mistaken_values(self.tree, name)
            in_order = {node: wrong[node] for node in self.values}
            yield self.backup_slip(f"expectimax.mistakes.{name}", in_order)
        yield from super().slips()


def _with_root(request: Request) -> TreeOptions:
    """Return the options, with the preset's layers turned round if the user lets MIN begin."""
    options: TreeOptions = request.options
    if not options.root or not options.layers or options.layers[0] == options.root:
        return options
    if "layers" in request.stated:
        first = options.layers[0]
        raise BadInput(f"`root` is {options.root}, but `layers` starts with {first}.", "root")
    return replace(options, layers=tuple(_OPPONENT[player] for player in options.layers))
