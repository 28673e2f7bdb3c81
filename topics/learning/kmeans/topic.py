"""k-means: the clusters and the centroids after each round."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import copysign, sqrt
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.learning.samples import scattered, with_whole_means
from quizgen.model import limits
from quizgen.model.arithmetic import added, bracketed, indexed, named, numbered, numbers_in, shown
from quizgen.model.blocks import Bullets, Heading, Table
from quizgen.model.convert import plain
from quizgen.model.figures import Dot, Scatter
from quizgen.model.formula import Formula, at, literal, weighted_sum
from quizgen.model.kinds import Choice, Map
from quizgen.model.numbers import Exact, to_json
from quizgen.solver.learning.kmeans import Lloyd, Metric, Round, members
from quizgen.solver.learning.kmeans_mistakes import MISTAKES
from quizgen.solver.learning.vectors import Matrix, Point
from quizgen.topics.base import BadInput, Block, Plan, Request, Rng, about
from quizgen.topics.learning import points
from quizgen.topics.learning.points import LOOKS, Rows, check_rows
from quizgen.topics.numeric import TOLERANCE, NumericTopic
from quizgen.topics.parts import Answers, ByHand, Question, Working

ROUNDS = 12
Measure = Annotated[Metric, about("Euclidean distance or cosine similarity")]
#: The least gap between a point's two best values of cos², so that no close call needs a calculator.
_CLEAR = 0.05


class KMeansGiven(Struct):
    data: Annotated[Rows, about("the points")]
    centroids: Annotated[Rows, about("the starting centroids")]
    rounds: Annotated[
        int | None, about("how many rounds; by default, until no centroid moves", ge=1, le=ROUNDS)
    ] = None
    metric: Measure = "euclidean"


class KMeansOptions(Struct):
    examples: Annotated[int, about("how many points", ge=4, le=12)] = 6
    k: Annotated[int, about("how many clusters", ge=2, le=3)] = 2
    rounds: Annotated[int, about("how many rounds", ge=1, le=2)] = 2
    metric: Measure = "euclidean"


class KMeans(NumericTopic[KMeansGiven]):
    name = "kmeans"
    Given, Options = KMeansGiven, KMeansOptions
    parts = {"clusters": 2, "centroids": 3, "why": ByHand()}
    presets = {
        "easy": {"examples": 6, "k": 2, "rounds": 1},
        "medium": {"examples": 6, "k": 2, "rounds": 2},
        "hard": {"examples": 8, "k": 3, "rounds": 2},
    }
    solver, mistakes = Lloyd(), MISTAKES
    main_mistakes = ("centroid_counted",)
    # A mean of three points may be in thirds, and the whole class should read the same rule.
    tolerance = TOLERANCE

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[Any]:
        if request.options.examples <= 2 * request.options.k:
            raise BadInput("there must be more than two points a cluster.", "examples")
        return super().plan(request, rng)

    @classmethod
    def draw(cls, options: KMeansOptions, rng: Rng) -> KMeansGiven | None:
        # Directions are told apart more easily all around the origin than in one quadrant.
        low, high = (-5, 5) if options.metric == "cosine" else (1, 9)
        spots = scattered(options.examples + options.k, low, high, rng)
        start, data = spots[: options.k], spots[options.k :]
        clusters = next(cls.solver.rounds(data, start, options.metric)).clusters
        if min(map(clusters.count, range(options.k))) < 2:
            return None
        data = with_whole_means(data, clusters, rng)
        distinct = len({*data, *start}) == len(spots) and all(map(any, data))
        return KMeansGiven(data, start, options.rounds, options.metric) if distinct else None

    def fair(self) -> bool:
        clear = _CLEAR if self.given.metric == "cosine" else 1
        ranked = (sorted(row) for each in self.rounds for row in each.remoteness)
        sizes = (each.clusters.count(c) for each in self.rounds for c in range(len(self.letters)))
        return (
            all(value.denominator == 1 for value in numbers_in(self.rounds[0].centroids))
            and all(a.clusters != b.clusters for a, b in pairwise(self.rounds))
            and all(row[1] - row[0] >= clear for row in ranked)
            and all(any(centroid) for each in self.rounds for centroid in each.centroids)
            and min(sizes) >= 2
            and not {*self.given.centroids} & {*self.rounds[0].centroids}
        )

    def setup(self) -> None:
        given = self.given
        limits.at_most(len(given.centroids), len(LOOKS), "centroids", "centroids")
        if len(given.centroids) < 2:
            raise BadInput("there must be at least two centroids.", "centroids")
        for place, rows in (("data", given.data), ("centroids", given.centroids)):
            check_rows(rows, len(given.data[0]), "coordinate of the first point", place)
            if given.metric == "cosine" and not all(map(any, rows)):
                raise BadInput("the origin has no direction, so it has no cosine.", place)
        self.names, self.letters = numbered("P", len(given.data)), "ABCDEF"[: len(given.centroids)]
        self.rounds: list[Round] = []
        for each in islice(self.run(self.solver), given.rounds or ROUNDS):
            self.rounds.append(each)
            if not given.rounds and each.centroids == each.before:
                return
        if not given.rounds:
            raise BadInput(f"the centroids still move after {ROUNDS} rounds: set `rounds`.")

    def run(self, solver: Lloyd) -> Iterator[Round]:
        return solver.rounds(self.given.data, self.given.centroids, self.given.metric)

    def answers(self, solver: Lloyd) -> Answers:
        answers: Answers = {}
        for number, each in enumerate(islice(self.run(solver), len(self.rounds)), 1):
            answers[f"clusters_{number}"] = named(
                self.names, (self.letters[c] for c in each.clusters)
            )
            answers[f"centroids_{number}"] = named(self.letters, each.centroids)
        return answers

    def result(self) -> dict[str, Any]:
        history = [{"clusters": each.clusters, "centroids": each.centroids} for each in self.rounds]
        return {**history[-1], "rounds": history, "converged": self.converged()}

    def converged(self) -> bool:
        last = self.rounds[-1].centroids
        return next(self.solver.rounds(self.given.data, last, self.given.metric)).centroids == last

    def questions(self) -> Iterator[Question]:
        places, letters = named(self.names, self.given.data), tuple(self.letters)
        clusters = Map(self.names, Choice(letters))
        centroids = Map(letters, self.vector(indexed("x", len(self.given.data[0]))))
        for number in range(1, len(self.rounds) + 1):
            joins = {n: self._joins(point, number - 1) for n, point in places.items() if number > 1}
            data = literal(plain(places))
            means = {c: ["centre", at(f"clusters_{number}"), literal(c), data] for c in letters}
            yield self.question(f"clusters_{number}", clusters, joins, round=number)
            yield self.question(f"centroids_{number}", centroids, means, round=number)

    def _joins(self, point: Point, number: int) -> Formula:
        """Return the point's cluster, given the student's centroids of round `number`."""

        def remoteness(letter: str) -> Formula:
            centroid = [at(f"centroids_{number}", letter, axis) for axis in range(len(point))]
            if self.given.metric == "euclidean":
                pairs = zip(centroid, point, strict=True)
                return ["+", *(["square", ["-", c, to_json(x)]] for c, x in pairs)]
            product, size = weighted_sum(point, centroid), ["+", *(["square", c] for c in centroid)]
            return ["/", ["*", -1, product, ["abs", product]], size]

        return ["argmin", literal(tuple(self.letters)), *map(remoteness, self.letters)]

    def measured(self, remoteness: Exact) -> str:
        """Return a squared distance exactly, or a cosine to three places."""
        if self.given.metric == "euclidean":
            return shown(remoteness)
        return f"{copysign(sqrt(abs(float(remoteness))), -remoteness):.3f}".replace("-", "−")

    @property
    def heads(self) -> list[str]:
        symbol = "d²" if self.given.metric == "euclidean" else "cos"
        return [f"{symbol}({letter})" for letter in self.letters]

    def working(self) -> Iterator[Working]:
        for number, each in enumerate(self.rounds, 1):
            scene = [self.say("before", round=number, centroids=self.listing(each.before))]
            for name, row, cluster in zip(self.names, each.remoteness, each.clusters, strict=True):
                values = (f"{h} = {self.measured(v)}" for h, v in named(self.heads, row).items())
                facts = {"round": number, "point": name, "cluster": self.letters[cluster]}
                text = self.say("joins", values=self.say.listing(values), **facts)
                yield Working(f"clusters_{number}", name, text, scene)
            for cluster, letter in enumerate(self.letters):
                text = self.mean_text(each, cluster)
                yield Working(f"centroids_{number}", letter, text, [self.table(each)])

    def mean_text(self, each: Round, cluster: int) -> str:
        group, letter = members(self.given.data, each.clusters, cluster), self.letters[cluster]
        if not group:
            return self.say("empty", cluster=letter)
        sums = ", ".join(f"({added(column)})/{len(group)}" for column in zip(*group, strict=True))
        return f"{letter} ← ({sums}) = {bracketed(each.centroids[cluster])}"

    def listing(self, centroids: Matrix) -> str:
        pairs = named(self.letters, centroids).items()
        return self.say.listing(f"{letter} = {bracketed(point)}" for letter, point in pairs)

    def table(self, each: Round) -> Table:
        columns = ([*map(self.measured, column)] for column in zip(*each.remoteness, strict=True))
        table = points.data_table(self.given.data, named(self.heads, columns))
        first = 1 + len(self.given.data[0])
        table.strong = [(row, first + cluster) for row, cluster in enumerate(each.clusters)]
        return table

    def plots(self, centroids: Matrix, clusters: Sequence[int] = ()) -> list[Scatter]:
        data = self.given.data
        crosses = [Dot(point, c, "cross") for c, point in named(self.letters, centroids).items()]
        return points.plot(
            self.say,
            crosses + points.dots_of(data, clusters),
            links=[(point, centroids[c]) for point, c in zip(data, clusters, strict=False)],
            legend=points.legend_of(self.letters) if clusters else (),
            caption=self.say("caption.moved" if clusters else "caption.start"),
        )

    def statement(self) -> Sequence[Block]:
        start, count = self.given.centroids, len(self.rounds)
        task = self.say("task", k=len(start), centroids=self.listing(start), count=count)
        return [task, points.beside(points.data_table(self.given.data, {}), self.plots(start))]

    def stated_rules(self) -> Sequence[str]:
        tied = any(each.tied for each in self.rounds)
        empty = any(len(set(each.clusters)) < len(self.letters) for each in self.rounds)
        at_origin = not all(any(centroid) for each in self.rounds for centroid in each.before)
        origin = at_origin and self.given.metric == "cosine"
        keys = [self.given.metric, *["ties"] * tied, *["empty"] * empty, *["origin"] * origin]
        return [self.say.sentences(*(self.say(f"rule.{k}") for k in keys), self.rounding_rule())]

    def solution(self) -> Sequence[Block]:
        blocks: list[Block] = [self.say(f"reading.{self.given.metric}")]
        for number, each in enumerate(self.rounds, 1):
            blocks += [
                Heading(self.say("before", round=number, centroids=self.listing(each.before))),
                points.beside(self.table(each), self.plots(each.centroids, each.clusters)),
                Bullets(self.texts(f"centroids_{number}")),
            ]
        return [*blocks, self.say("converged" if self.converged() else "not_converged")]
