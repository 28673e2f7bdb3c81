"""Degrees of separation: the shortest chain of films between two people, from a cast list."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import inf
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.plan import pilot_runs
from quizgen.generator.requirements import Unmet
from quizgen.generator.rng import Rng
from quizgen.generator.search.degrees import CastSize, random_puzzle
from quizgen.model import formula, limits
from quizgen.model.blocks import Block, Step, Table
from quizgen.model.errors import BadInput, quoted, unknown
from quizgen.model.figures import TreeFigure, TreeNode
from quizgen.model.kinds import Map, NamePath, NameSet, Number
from quizgen.model.kinds.spelling import fold, words
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.degrees import Links
from quizgen.solver.search.frontier import FrontierEntry
from quizgen.templates.messages import Messages
from quizgen.topics.base import about
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.graph_input import Name

FILMS, PEOPLE, CAST = 100, 200, 30
#: Past these, the chain and the table of distances are solved but not asked.
ACCEPTED_CHAINS, TABLED_PEOPLE = 100, 26


class DegreesGiven(Struct, kw_only=True):
    films: Annotated[
        dict[Name, Annotated[tuple[Name, ...], about("its cast", min_length=1, max_length=CAST)]],
        about("each film's title, with its cast", min_length=1, max_length=FILMS),
    ]
    start: Annotated[Name, about("the person with whom the chain begins")]
    goal: Annotated[Name, about("the person with whom it ends")]


class DegreesOptions(Struct, kw_only=True):
    film_count: Annotated[int, about("films in the list, of three people each", ge=4, le=12)]
    degrees: Annotated[Span, about("films in the chain; dealt out over the class", ge=2, le=8)]


def _checked_films(given: DegreesGiven) -> dict[str, Sequence[str]]:
    films: dict[str, Sequence[str]] = {f: list(dict.fromkeys(c)) for f, c in given.films.items()}
    people = dict.fromkeys(person for cast in films.values() for person in cast)
    limits.at_most(len(people), PEOPLE, "people", "films")
    seen: dict[str, str] = {}
    for name in (*films, *people):
        if (spelling := "".join(words(fold(name)))) in seen:
            pair = f"{quoted(seen[spelling])} and {quoted(name)}"
            raise BadInput(f"{pair} could not be told apart in a typed chain.", "films")
        seen[spelling] = name
    for end, person in ("start", given.start), ("goal", given.goal):
        if person not in people:
            raise unknown("person", person, people, end)
    return films


class Degrees(LegacyTopic[DegreesGiven]):
    name = "degrees"
    Given = DegreesGiven
    Options = DegreesOptions
    askable = ("distances", "degrees", "chain")
    presets = {
        "easy": {"film_count": 4, "degrees": "2..3"},
        "medium": {"film_count": 6, "degrees": "3..4"},
        "hard": {"film_count": 9, "degrees": "4..5"},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> tuple[CastSize, list[int]]:
        """Return the size, and the lengths of chain to deal: those that this size has room for."""
        options = request.options
        room = options.film_count // 2 + 1
        low, high = options.degrees
        if "degrees" not in request.stated and high > room:
            low, high = room - 1, room
        lengths = list(range(low, high + 1))
        size = CastSize(options.film_count, request.difficulty != "easy")
        try:
            _try_out(size, lengths, rng)
        except Unmet:
            size = size._replace(misleading=False)
            _try_out(size, lengths, rng)
            request.notes.append("its options leave no room for a longer chain that misleads.")
        return size, lengths

    @classmethod
    def generate(cls, plan: tuple[CastSize, list[int]], rng: Rng) -> DegreesGiven:
        size, lengths = plan
        films, start, goal = random_puzzle(size, rng.deal("degrees", lengths), rng)
        return DegreesGiven(films={f: tuple(c) for f, c in films.items()}, start=start, goal=goal)

    def __init__(
        self, given: DegreesGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.films = _checked_films(given)
        self.links = Links(self.films, given.start)
        self.people = tuple(sorted(self.links.steps, key=str.casefold))
        self.others = tuple(p for p in self.people if p not in (given.start, given.goal))
        self.chains = list(islice(self.links.shortest_chains(given.goal), ACCEPTED_CHAINS + 1))
        self.ends = {"start": given.start, "goal": given.goal}

    def answers_of(self, reached: Mapping[str, FrontierEntry]) -> dict[str, Any]:
        """Return the answers of a search that reaches people by these paths."""
        found = reached.get(self.given.goal)
        return {
            "distances": {p: reached[p].depth if p in reached else inf for p in self.others},
            "degrees": found.depth if found else None,
            "chain": self.links.chain_of(found) if found else (),
        }

    def result(self) -> dict[str, Any]:
        answers = self.answers_of(self.links.nearest)
        chain = answers["chain"]
        return {
            "degrees": answers["degrees"],
            "chain": chain or None,
            "path": chain[::2] or None,
            "chains": self.chains[:ACCEPTED_CHAINS],
            "distances": {person: entry.depth for person, entry in self.links.nearest.items()},
        }

    def questions(self) -> Iterator[Question]:
        answers = self.answers_of(self.links.nearest)

        def question(name: str, kind: Any, weight: int, **more: Any) -> Question:
            prompt = self.say(f"degrees.ask.{name}", **self.ends)
            return Question(name, kind, answers[name], prompt, weight, **more)

        if 0 < len(self.others) <= TABLED_PEOPLE:
            follows = {p: rule for p in self.others if (rule := self._one_further(p))}
            yield question(
                "distances", Map(tuple(answers["distances"]), Number()), 4, follows=follows
            )
        rule = self._one_further(self.given.goal)
        yield question("degrees", Number(), 2, follows={"": rule} if rule else {})
        if len(self.chains) <= ACCEPTED_CHAINS:
            # As (film, person) steps, a chain does not name the person with whom it begins.
            accept = [*self.chains, *(chain[1:] for chain in self.chains if chain[1:])]
            yield question("chain", NamePath((*self.people, *self.films)), 4, accept=accept)

    def _one_further(self, person: str) -> formula.Formula:
        """Return how a person's distance follows from those of the co-stars nearer the start."""
        back = self.links.steps_back(person) if person in self.links.nearest else []
        nearer = dict.fromkeys(other for _, other in back)
        if not nearer or not all(other in self.others for other in nearer):
            return None
        return ["+", 1, ["min", *(formula.at("distances", other) for other in nearer)]]

    def slips(self) -> Iterator[Slip]:
        say, right = self.say, self.answers_of(self.links.nearest)
        if not (degrees := right["degrees"]):
            return
        deep = self.links.reach("dfs")
        late = [p for p, entry in self.links.nearest.items() if deep[p].depth > entry.depth]
        if late:
            note = say("degrees.notes.not_shortest", **self._facts(late[0]))
            yield Slip("degrees.mistakes.not_shortest", note, self.answers_of(deep))
        note = say("degrees.notes.count", **self._facts(self.given.goal))
        for name, times, more in ("people_counted", 1, 1), ("both_counted", 2, 0):
            distances = {p: times * count + more for p, count in right["distances"].items()}
            answers = {"distances": distances, "degrees": times * degrees + more}
            yield Slip(f"degrees.mistakes.{name}", note, answers)
        note = say("degrees.notes.films", **self._facts(self.given.goal))
        yield Slip("degrees.mistakes.films_left_out", note, {"chain": right["chain"][::2]})

    def _facts(self, person: str) -> dict[str, Any]:
        entry = self.links.nearest[person]
        chain = " → ".join(self.links.chain_of(entry))
        return {"person": person, "chain": chain, "degrees": entry.depth, **self.ends}

    def cast_table(self) -> Table:
        head = [self.say("degrees.head.film"), self.say("degrees.head.cast")]
        return Table(head, [[film, self.say.listing(cast)] for film, cast in self.films.items()])

    def statement(self) -> Sequence[Block]:
        return [self.say("degrees.task", **self.ends), self.cast_table()]

    def stated_rules(self) -> Sequence[str]:
        return [self.say("degrees.rule.distance"), self.say("degrees.rule.any_chain")]

    def layers(self) -> list[list[str]]:
        """Return the people at each distance from the start."""
        layers: dict[int, list[str]] = {}
        for person, entry in self.links.nearest.items():
            layers.setdefault(entry.depth, []).append(person)
        return list(layers.values())

    def _reached_by(self, layer: Sequence[str]) -> str:
        chains = (self.links.chain_of(self.links.nearest[person]) for person in layer)
        return self.say.listing(
            self.say("degrees.reached", person=c[-1], film=c[-2], before=c[-3]) for c in chains
        )

    def solution(self) -> Sequence[Block]:
        say, layers = self.say, self.layers()
        rows = [[str(at), self._reached_by(layer)] for at, layer in enumerate(layers) if at]
        head = [say("degrees.head.distance"), say("degrees.head.reached")]
        blocks: list[Block] = [self.cast_table(), say("degrees.method", **self.ends)]
        blocks += [Table(head, [["0", self.given.start], *rows], prose=True)]
        if 1 < len(self.links.nearest) <= TABLED_PEOPLE:
            blocks.append(self._tree(layers))
        if not self.chains:
            return [*blocks, say("degrees.unlinked", **self.ends)]
        only = say("degrees.only" if len(self.chains) == 1 else "degrees.several")
        return [*blocks, say.sentences(say("degrees.found", **self._facts(self.given.goal)), only)]

    def _tree(self, layers: Sequence[Sequence[str]]) -> TreeFigure:
        nearest = self.links.nearest
        on_chain = nearest[self.given.goal].path if self.chains else ()
        nodes = {
            person: TreeNode("box", text=person, mark="best" if person in on_chain else "plain")
            for person in nearest
        }
        for person, entry in nearest.items():
            if entry.parent:
                nodes[entry.parent.state].children.append(nodes[person])
        levels = " / ".join(map(self.say.listing, layers))
        return TreeFigure(
            root=nodes[self.given.start],
            layers=[str(distance) for distance in range(len(layers))],
            alt=self.say("degrees.alt", levels=levels),
        )

    def steps(self) -> Iterator[Step]:
        for distance, layer in list(enumerate(self.layers()))[1:]:
            prompt = self.say("degrees.step", distance=distance, **self.ends)
            why = self.say("degrees.why", people=self._reached_by(layer))
            yield Step(prompt, NameSet(self.people), frozenset(layer), why, [self.cast_table()])
        for question in self.asked():
            if question.name != "distances":
                yield Step(question.prompt, question.kind, question.answer, accept=question.accept)


def _try_out(size: CastSize, lengths: Sequence[int], rng: Rng) -> None:
    """Raise Unmet unless each length comes so easily that a whole class is sure to get it."""
    pilot_runs([partial(random_puzzle, size, degrees, attempts=500) for degrees in lengths], rng)
