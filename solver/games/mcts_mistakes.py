"""Students' mistakes in Monte Carlo tree search, each with one rule replaced."""

from collections.abc import Sequence

from quizgen.model.numbers import Exact, Extended

from .mcts import Node, Round, Side


class WinRate(Round):
    def exploration(self, node: Node) -> Exact:
        return 0


class RootVisits(Round):
    def total(self, parent: Node, root: Node) -> int:
        return root.visits


class NoConstant(Round):
    def exploration(self, node: Node) -> Exact:
        return node.prior


class NoPrior(Round):
    def exploration(self, node: Node) -> Exact:
        return self.c


class PriorAlone(Round):
    def score(self, node: Node, total: int) -> Extended:
        return node.prior if self.policy == "puct" else super().score(node, total)


class Lowest(Round):
    def best(self, scores: Sequence[Extended], parent: Node, depth: int) -> Extended:
        return min(scores) if depth % 2 and all(c.visits for c in parent.children) else max(scores)


class EveryLevel(Round):
    def gain(self, depth: int, winner: Side) -> tuple[int, int]:
        return int(winner == "black"), 1


class WrongSide(Round):
    def gain(self, depth: int, winner: Side) -> tuple[int, int]:
        return super().gain(depth + 1, winner)


class WinnersOnly(Round):
    def gain(self, depth: int, winner: Side) -> tuple[int, int]:
        wins, _ = super().gain(depth, winner)
        return wins, wins


class RootLeftOut(Round):
    def gain(self, depth: int, winner: Side) -> tuple[int, int]:
        return super().gain(depth, winner) if depth else (0, 0)


IN_SELECTION = {
    "win_rate": WinRate,
    "root_visits": RootVisits,
    "no_constant": NoConstant,
    "no_prior": NoPrior,
    "prior": PriorAlone,
    "lowest": Lowest,
}
IN_BACKPROPAGATION = {
    "every_level": EveryLevel,
    "wrong_side": WrongSide,
    "winners_only": WinnersOnly,
    "root_left_out": RootLeftOut,
}
