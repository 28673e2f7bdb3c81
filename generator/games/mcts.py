"""Random trees of wins and visits. Each is grown by the search itself, with random rollouts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise

from quizgen.generator.local_search import InstanceGenerator
from quizgen.generator.plan import Plan, calibrate
from quizgen.generator.request import Request
from quizgen.generator.requirements import (
    YES,
    Measures,
    Requirements,
    Unmet,
    measure,
    shows,
    slow_measure,
)
from quizgen.generator.rng import Rng
from quizgen.model.errors import BadInput
from quizgen.model.numbers import Exact, Span
from quizgen.solver.games.mcts import PLACES, Node, Policy, Round, counts_wins_of
from quizgen.solver.games.mcts_mistakes import IN_SELECTION

# No I or O, which look like digits, and no N or P, which are in the formulas.
_LETTERS = "ABCDEFGHJKLMQRSTUV"
#: The moves at each node below the root.
_FORK = 2
#: Each round adds a node and widens the drawing, so a page holds no more than these.
_MOST_ROUNDS, _MOST_LEVELS = 15, 4
#: Small trees have few different counts. With a constant of its own, a variant has its own scores.
_CONSTANTS: dict[Policy, Sequence[Exact]] = {
    "ucb1": (*(Fraction(tenths, 10) for tenths in (8, 12, 14, 16, 18)), 2),
    "puct": (3, 4, 5),
}


@dataclass
class GrownTree(Measures):
    """A tree after some rounds by `rule`. It is `exact` if rounding changed none of their choices."""

    rule: Round
    root: Node
    exact: bool = True

    def select(self) -> list[Node]:
        """Return what `Round.line` would, but from remembered scores, which is much quicker."""
        line, rule = [self.root], self.rule
        while (node := line[-1]).children:
            scores = (
                _scores(rule.policy, rule.c, child.wins, child.visits, child.prior, node.visits)
                for child in node.children
            )
            rounded, unrounded = (each.index(max(each)) for each in zip(*scores, strict=True))
            self.exact &= rounded == unrounded
            line.append(node.children[rounded])
        return line

    @cached_property
    def line(self) -> list[Node]:
        return self.select()

    @measure
    def depth(self) -> int:
        """The visited nodes that the next round selects below the root."""
        return len(self.line) - 2

    @measure
    def first_choice(self) -> int:
        return self.root.children.index(self.line[1])

    @measure
    def exploration_decides(self) -> bool:
        """Whether another child of the root has a better win rate than the one that is chosen."""
        chosen = self.line[1]
        return any(c.wins * chosen.visits > chosen.wins * c.visits for c in self.root.children)

    @measure
    def different_scores(self) -> bool:
        """Whether each child of the root has a score of its own to work out."""
        children = self.root.children
        return len({(c.wins, c.visits, c.prior) for c in children if c.visits}) == len(children)

    @slow_measure
    def clear_choices(self) -> bool:
        return self.rule.is_clear(self.rule.select(self.root)) and self.exact

    @slow_measure
    def fits_page(self) -> bool:
        return all(len(self.root.line_to(node)) <= _MOST_LEVELS + 2 for node in self.root.walk())

    def shows(self, mistake: str) -> bool:
        mistaken = IN_SELECTION[mistake](self.rule.policy, self.rule.c, self.rule.places)
        return mistaken.line(self.root)[-1] is not self.line[-1]


@lru_cache(maxsize=50_000)
def _scores(
    policy: Policy, c: Exact, wins: int, visits: int, prior: Exact, total: int
) -> tuple[float, float]:
    """Return a child's score by the table and by a calculator."""
    child = Node("", wins, visits, prior)
    rounded, unrounded = (
        Round(policy, c, places).score(child, total) for places in (PLACES[0], None)
    )
    return float(rounded), float(unrounded)


@dataclass
class SearchGenerator(InstanceGenerator[GrownTree]):
    policy: Policy
    constants: Sequence[Exact]
    branching: int
    rounds: Span

    attempts, patience = 12_000, 12_000  # Every candidate is new, so a restart gains nothing.

    def fresh(self, required: Requirements, rng: Rng) -> GrownTree:
        rule = Round(self.policy, rng.pick(self.constants), PLACES[0])
        tree = GrownTree(rule, Node("", children=self._moves(self.branching, rng)))
        for _ in range(rng.between(*self.rounds)):
            line, winner = tree.select(), counts_wins_of(rng.between(0, 1))
            line[-1].children = self._moves(_FORK, rng)
            for node, counts in zip(line, rule.backpropagate(line, winner), strict=True):
                node.wins, node.visits = counts
        return tree

    def _moves(self, count: int, rng: Rng) -> list[Node]:
        priors = _priors(count, rng) if self.policy == "puct" else [1] * count
        return [Node("", prior=prior) for prior in priors]

    def measures(self, instance: GrownTree) -> Measures:
        return instance


def plan_trees(request: Request, rng: Rng) -> Plan[GrownTree]:
    options = request.options
    depth, branching = rng.between(*options.depth), rng.between(*options.branching)
    # UCB1 passes a node only when both its moves have been tried, which takes three visits.
    fewest = 3 * branching + 1 if (options.policy, depth) == ("ucb1", 2) else branching + depth + 1
    # With a small c the search runs down one branch, and only a young tree is shallow enough.
    rounds = Span(fewest, min(fewest + 4, _MOST_ROUNDS)), Span(depth, fewest)
    constants = _CONSTANTS[options.policy] if options.c is None else (options.c,)
    sizes = [SearchGenerator(options.policy, constants, branching, each) for each in rounds]
    required = {GrownTree.depth: Span(depth, depth), GrownTree.clear_choices: YES}
    required[GrownTree.fits_page] = YES
    preferred = {GrownTree.exploration_decides: YES, GrownTree.different_scores: YES}
    if options.policy == "puct" and request.difficulty != "easy":
        preferred[shows("prior")] = YES
    balanced = [{GrownTree.first_choice: Span(at, at)} for at in range(branching)]
    try:
        return calibrate(sizes, rng, required, preferred, balanced).then(_named)
    except Unmet:
        raise BadInput("with so small a constant, the scores all but tie. Raise it.", "c") from None


def _priors(count: int, rng: Rng) -> Iterator[Fraction]:
    """Yield tenths that add up to 1. Two are never equal, since untried moves would then tie."""
    places = [cut for cut in range(1, 10) if count > 2 or cut != 5]
    cuts = [0, *sorted(rng.sample(places, count - 1)), 10]
    return (Fraction(high - low, 10) for low, high in pairwise(cuts))


def _named(tree: GrownTree) -> GrownTree:
    """Give letters to the visited nodes, level by level, and E1, E2 to the untried moves of E."""
    for letter, node in zip(_LETTERS, (n for n in tree.root.walk() if n.visits), strict=False):
        node.name = letter
        for number, child in enumerate((c for c in node.children if not c.visits), 1):
            child.name = f"{letter}{number}"
    return tree
