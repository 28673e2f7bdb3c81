"""A game tree's figures, and how each node gets its value."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from quizgen.model.figures import Shape, TreeFigure, TreeNode
from quizgen.model.kinds import Number
from quizgen.model.numbers import Extended, pretty
from quizgen.solver.games.game_tree import GameTree, Node, Player, best_line, best_moves, minimax
from quizgen.templates.messages import Messages

_SHAPES: dict[Player, Shape] = {"max": "up", "min": "down", "chance": "circle"}


class TreeExplanation:
    def __init__(self, tree: GameTree, layers: Sequence[Player], say: Messages) -> None:
        self.root, self.layers, self.say = tree.root, layers, say
        self.values, self.names = minimax(tree), tree.names()
        self.number = Number(fractions="chance" in layers)

    def shown(self, value: Extended) -> str:
        return self.number.display(value, self.say) if self.number.fractions else pretty(value)

    def moves(self, values: dict[Node, Extended]) -> list[str]:
        """Return the names of the root's best children."""
        return [self.names[self.root.children[move]] for move in best_moves(self.root, values)]

    def backup(self, node: Node) -> str:
        """Return how a node gets its value: `B = min(3, 12) = 3`."""
        children = [self.shown(self.values[child]) for child in node.children]
        total, value = " + ".join(children).replace("+ −", "− "), self.shown(self.values[node])
        terms = {"children": ", ".join(children), "total": total, "size": len(children)}
        return self.say(f"backup.{node.player}", node=self.names[node], value=value, **terms)

    def conclusion(self) -> str:
        key = "conclusion_chance" if self.root.player == "chance" else "conclusion"
        line = " → ".join(self.names[node] for node in best_line(self.root, self.values))
        moves = self.say.listing(self.moves(self.values))
        return self.say(key, value=self.shown(self.values[self.root]), moves=moves, line=line)

    def figure(self, values: Mapping[Node, Extended], heavy: bool = False) -> TreeFigure:
        """Return the tree with `values` written in, and if asked with best play drawn `heavy`."""
        line = best_line(self.root, self.values)[1:] if heavy else []

        def drawn(node: Node) -> TreeNode:
            value = values.get(node) if node.children else self.values[node]
            shape = _SHAPES[node.player] if node.children else "box"
            text, below = "" if value is None else self.shown(value), [*map(drawn, node.children)]
            name = self.names[node]
            return TreeNode(shape, name, text, below, mark="best" if node in line else "plain")

        levels = range(max(node.path.count(".") for node in self.values) + 1)
        layers = [self.say(f"layer.{self.layers[at % len(self.layers)]}") for at in levels]
        return TreeFigure(root=drawn(self.root), layers=layers, alt=self._alt)

    @cached_property
    def _alt(self) -> str:
        return self.say.sentences(*(self._described(node) for node in self.names if node.children))

    def _described(self, node: Node) -> str:
        children = self.say.listing(
            self.names[child] + ("" if child.children else f" = {self.shown(self.values[child])}")
            for child in node.children
        )
        player = self.say(f"layer.{node.player}")
        return self.say("alt", node=self.names[node], player=player, children=children)
