"""k nearest neighbours: distances, the neighbours in order, and the vote for each k."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from quizgen.generator.learning.samples import nonzero, scattered
from quizgen.model import limits
from quizgen.model.arithmetic import bracketed, named, numbered, operand, shown
from quizgen.model.blocks import Bullets
from quizgen.model.figures import Dot, Scatter
from quizgen.model.formula import at, literal
from quizgen.model.kinds import Choice, Order
from quizgen.model.kinds.spelling import fold
from quizgen.solver.learning.knn import Metric, NearestNeighbours, Neighbours, winners
from quizgen.solver.learning.knn_mistakes import MISTAKES
from quizgen.solver.learning.vectors import moved
from quizgen.topics.base import BadInput, Block, Plan, Request, Rng, about
from quizgen.topics.learning import points
from quizgen.topics.learning.points import LOOKS, Row, Rows, check_length, check_rows
from quizgen.topics.numeric import NumericTopic
from quizgen.topics.parts import Answers, ByHand, Question, Working

Label = Annotated[str, Meta(min_length=1, max_length=20)]
Ks = Annotated[
    tuple[Annotated[int, Meta(ge=1)], ...], about("the values of k", min_length=1, max_length=5)
]
Distance = Annotated[Metric, about("the distance; a Euclidean one is asked for squared")]


class KnnGiven(Struct):
    data: Annotated[Rows, about("the training points")]
    labels: Annotated[tuple[Label, ...], about("each point's class")]
    query: Annotated[Row, about("the point to classify")]
    k: Ks = (3,)
    metric: Distance = "euclidean"


class KnnOptions(Struct):
    examples: Annotated[int, about("how many training points", ge=4, le=12)] = 8
    classes: Annotated[int, about("how many classes", ge=2, le=3)] = 2
    k: Ks = (1, 3, 5)
    metric: Distance = "euclidean"


class Knn(NumericTopic[KnnGiven]):
    name = "knn"
    Given, Options = KnnGiven, KnnOptions
    parts = {"distances": 1, "neighbours": 2, "class": 1, "why": ByHand()}
    presets = {
        "easy": {"examples": 6, "classes": 2, "k": [1, 3]},
        "medium": {"examples": 8, "classes": 2, "k": [1, 3, 5]},
        "hard": {"examples": 10, "classes": 3, "k": [1, 5, 7]},
    }
    solver, mistakes = NearestNeighbours(), MISTAKES
    main_mistakes = ("other_metric", "last_only")
    fairness = "values of k that disagree, and no tied vote (odd values suit best)"

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[Any]:
        _check_k(request.options.k, request.options.examples)
        return super().plan(request, rng)

    @classmethod
    def draw(cls, options: KnnOptions, rng: Rng) -> KnnGiven | None:
        query, most = nonzero(2, 3, 7, rng), max(options.k)
        spare = tuple(p for p in scattered(3 * options.examples, 1, 9, rng) if p != query)
        far = dict(zip(spare, cls.solver.distances(spare, query, options.metric), strict=True))
        unlike = list({distance: point for point, distance in far.items()}.values())
        # Two points may be equally far only where neither is a neighbour.
        reach = max(sorted(far[point] for point in unlike)[:most])
        beyond = [point for point in spare if far[point] > reach and point not in unlike]
        data = tuple(rng.shuffled([*unlike, *beyond][: options.examples]))
        if len(data) < options.examples:
            return None
        # Any class may be the smallest, or one with too few points to win could be dealt.
        classes = "ABC"[: options.classes]
        labels = rng.shuffled((rng.shuffled(classes) * len(data))[: len(data)])
        dealt = rng.deal("class", classes)
        order = cls.solver.ranked([far[point] for point in data])
        if winners([labels[point] for point in order[:most]]) != [dealt]:
            return None
        return KnnGiven(data, tuple(labels), query, options.k, options.metric)

    def fair(self) -> bool:
        verdicts = {self.exact[f"class_{k}"] for k in self.ks}
        return not self.tied() and len(verdicts) >= min(2, len(self.ks))

    def setup(self) -> None:
        given = self.given
        check_rows(given.data, len(given.query), "coordinate of the query", "data")
        check_length(given.labels, len(given.data), "point", "labels")
        _check_k(given.k, len(given.data))
        self.classes = tuple(sorted(set(given.labels)))
        limits.at_most(len(self.classes), len(LOOKS), "classes", "labels")
        if len({fold(c).replace(" ", "").rstrip(".") for c in self.classes}) < len(self.classes):
            raise BadInput("two classes differ only in case, spaces or a full stop.", "labels")
        if len(self.classes) < 2:
            raise BadInput("there must be at least two classes.", "labels")
        self.names, self.ks = numbered("P", len(given.data)), sorted(set(given.k))
        self.distances, self.order, _ = self.run(self.solver)

    def run(self, solver: NearestNeighbours) -> Neighbours:
        given = self.given
        return solver.classify(given.data, given.labels, given.query, self.ks, given.metric)

    def votes(self, k: int) -> list[str]:
        return [self.given.labels[point] for point in self.order[:k]]

    def tied(self) -> bool:
        """Return whether an answer depends on a rule for ties."""
        near = sorted(self.distances)[: self.ks[-1] + 1]
        split = any(len(winners(self.votes(k))) > 1 for k in self.ks)
        return split or len(set(near)) < len(near)

    def answers(self, solver: NearestNeighbours) -> Answers:
        distances, order, classes = self.run(solver)
        return {
            "distances": named(self.names, distances),
            "neighbours": tuple(self.names[point] for point in order[: self.ks[-1]]),
            **{f"class_{k}": label for k, label in classes.items()},
        }

    def result(self) -> dict[str, Any]:
        return {
            "distances": self.distances,
            "neighbours": self.order[: self.ks[-1]],
            "classes": {str(k): self.exact[f"class_{k}"] for k in self.ks},
        }

    def questions(self) -> Iterator[Question]:
        most, distance = self.ks[-1], self.say(f"distance.{self.given.metric}")
        order = ["smallest", literal(self.names), most, *(at("distances", n) for n in self.names)]
        yield self.question("distances", times=8 - len(self.ks), distance=distance)
        yield self.question("neighbours", Order(self.names), order, count=most)
        for k in self.ks:
            vote = ["vote", at("neighbours"), k, literal(named(self.names, self.given.labels))]
            yield self.question(f"class_{k}", Choice(self.classes), vote, k=k)

    def working(self) -> Iterator[Working]:
        given, squared = self.given, self.given.metric == "euclidean"
        for name, point, distance in zip(self.names, given.data, self.distances, strict=True):
            gaps = moved(point, -1, given.query)
            terms = " + ".join(f"{operand(g)}²" if squared else f"|{shown(g)}|" for g in gaps)
            text = f"{self.symbol}({name}, Q) = {terms} = {shown(distance)}"
            yield Working("distances", name, text)
        scene = [points.data_table(given.data, self.columns())]
        near = (f"{self.names[p]} ({shown(self.distances[p])})" for p in self.order[: self.ks[-1]])
        yield Working("neighbours", "", self.say("nearest", points=self.say.listing(near)), scene)
        for k in self.ks:
            counts = Counter(self.votes(k)).most_common()
            text = self.say(
                "vote",
                k=k,
                points=self.say.listing(self.names[point] for point in self.order[:k]),
                votes=self.say.listing(self.say("votes", count=n, label=c) for c, n in counts),
                label=self.exact[f"class_{k}"],
            )
            yield Working(f"class_{k}", "", text, scene)

    @property
    def symbol(self) -> str:
        return "d²" if self.given.metric == "euclidean" else "d"

    def columns(self) -> dict[str, Sequence[str]]:
        return {self.say("class"): self.given.labels, self.symbol: [*map(shown, self.distances)]}

    def plots(self, neighbours: Sequence[int] = ()) -> list[Scatter]:
        given = self.given
        dots = points.dots_of(given.data, [self.classes.index(label) for label in given.labels])
        return points.plot(
            self.say,
            [Dot(given.query, "Q", "cross"), *dots],
            links=[(given.query, given.data[point]) for point in neighbours],
            legend=points.legend_of(self.classes),
            caption=self.say("caption", count=len(neighbours)) if neighbours else "",
        )

    def statement(self) -> Sequence[Block]:
        table = points.data_table(self.given.data, {self.say("class"): self.given.labels})
        return [
            self.say("task", query=bracketed(self.given.query)),
            points.beside(table, self.plots()),
        ]

    def stated_rules(self) -> Sequence[str]:
        ties = self.say("rule.ties") if self.tied() else ""
        metric, vote = self.say(f"rule.{self.given.metric}"), self.say("rule.vote")
        return [self.say.sentences(metric, vote, ties, self.rounding_if_needed())]

    def solution(self) -> Sequence[Block]:
        near, table = self.order[: self.ks[-1]], points.data_table(self.given.data, self.columns())
        table.strong = [(point, len(table.head) - 1) for point in near]
        return [self.statement()[0], points.beside(table, self.plots(near)), Bullets(self.texts())]


def _check_k(ks: Sequence[int], points: int) -> None:
    if max(ks) > points:
        raise BadInput(f"k = {max(ks)} is more than the {points} training points.", "k")
