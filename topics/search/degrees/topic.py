"""Degrees of separation: the shortest chain of films between two people, from a cast list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from math import ceil
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.search.degrees import CastSize, Puzzle, plan_puzzles
from quizgen.model import formula, limits
from quizgen.model.blocks import Beside, Table
from quizgen.model.boxes import Box, BoxTable, Layout
from quizgen.model.errors import quoted, unknown
from quizgen.model.figures import TreeFigure, TreeNode
from quizgen.model.i18n import tr
from quizgen.model.kinds import NamePath, NameSet, Order
from quizgen.model.kinds.spelling import fold, words
from quizgen.model.names import Name
from quizgen.model.numbers import Span
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.search.degrees import Links
from quizgen.solver.search.degrees_mistakes import MISTAKES, Shortcut
from quizgen.topics.base import BadInput, Block, Mistake, Plan, Request, Rng, Step, Topic, about
from quizgen.topics.parts import Answers, Question
from quizgen.topics.search.trace_table import Cell, in_two_halves

FILMS, PEOPLE, CAST = 100, 200, 30
#: Past these, the chain, and the order and the distances, are solved but not asked.
ACCEPTED_CHAINS, TABLED_PEOPLE = 100, 26
#: The most films in a random chain.
_LONGEST_CHAIN = 8
_SHORT_NAME, _SMALL_CAST = 3, 5
_FILMS_A_PIECE, _MOST_PIECES = 5, 3


class DegreesGiven(Struct, kw_only=True):
    films: Annotated[
        dict[Name, Annotated[tuple[Name, ...], about("its cast", (1, CAST))]],
        about("each film's title, with its cast", (1, FILMS)),
    ]
    start: Annotated[Name, about("the person with whom the chain begins")]
    goal: Annotated[Name, about("the person with whom it ends")]


class DegreesOptions(Struct, kw_only=True):
    film_count: Annotated[int, about("films in the list, of three people each", ge=4, le=12)]
    degrees: Annotated[
        Span, about("films in the chain; dealt out over the class", ge=2, le=_LONGEST_CHAIN)
    ]
    loops: Annotated[
        int | None,
        about("films that give a second way to someone; a third of them if left out", ge=0, le=6),
    ] = None


def _check_names(given: DegreesGiven) -> None:
    people = dict.fromkeys(person for cast in given.films.values() for person in cast)
    limits.at_most(len(people), PEOPLE, "people", "films")
    seen: dict[str, str] = {}
    for name in (*given.films, *people):
        if (spelling := "".join(words(fold(name)))) in seen:
            first, second = quoted(seen[spelling]), quoted(name)
            raise BadInput(
                tr(
                    "{first} and {second} could not be told apart in a typed chain.",
                    first=first,
                    second=second,
                ),
                "films",
            )
        seen[spelling] = name
    for end, person in ("start", given.start), ("goal", given.goal):
        if person not in people:
            raise unknown("person", person, people, end)


def _given(puzzle: Puzzle) -> DegreesGiven:
    films, start, goal = puzzle
    return DegreesGiven(films={f: tuple(cast) for f, cast in films.items()}, start=start, goal=goal)


class Degrees(Topic[DegreesGiven]):
    step_seconds = 40
    Given, Options = DegreesGiven, DegreesOptions
    parts = {"order": 15, "distances": 4, "degrees": 1, "chain": 1}
    solver: Links

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[DegreesGiven]:
        films, (low, high) = request.options.film_count, request.options.degrees
        loops = films // 3 if request.options.loops is None else request.options.loops
        if "degrees" not in request.stated and high > (room := films // 2 + 1):
            low, high = room - 1, room
        if "loops" not in request.stated:
            loops = max(0, min(loops, films - high, (films - 1) // 2))
        size = CastSize(films, loops, misleading=request.difficulty != "easy")
        return plan_puzzles(size, range(low, high + 1), rng).then(_given)

    def setup(self) -> None:
        _check_names(self.given)
        self.start, self.goal = ends = self.given.start, self.given.goal
        self.say = self.say.knowing(start=self.start, goal=self.goal)
        self.films = {film: list(dict.fromkeys(cast)) for film, cast in self.given.films.items()}
        self.solver = Links(self.films, self.start)
        self.people = tuple(sorted(self.solver.steps, key=str.casefold))
        self.others = [person for person in self.people if person not in ends]
        own = [film for film, cast in self.films.items() if self.start in cast]
        self.say = self.say.knowing(films=own)
        self.chains = list(islice(self.solver.shortest_chains(self.goal), ACCEPTED_CHAINS + 1))

    def answers(self, solver: Links) -> Answers:
        return {
            "degrees": solver.distance(self.goal) if self.chains else None,
            "chain": solver.chain(self.goal),
            "distances": {person: solver.distance(person) for person in self.others},
            "order": solver.order(),
        }

    def shortcut_answers(self) -> dict[str, Answers]:
        return {"combined": self.answers(Shortcut(self.films, self.start, self.goal))}

    def result(self) -> dict[str, Any]:
        return {
            "degrees": self.key["degrees"],
            "chain": self.key["chain"] or None,
            "path": self.key["chain"][::2] or None,
            "chains": self.chains[:ACCEPTED_CHAINS],
            "distances": {person: entry.depth for person, entry in self.solver.nearest.items()},
            "order": self.key["order"],
        }

    def questions(self) -> Iterator[Question]:
        if 0 < len(self.others) <= TABLED_PEOPLE:
            yield self.question("order", Order(self.people, self.start))
            follows = {p: rule for p in self.others if (rule := self._one_further(p))}
            yield self.question("distances", follows=follows)
        yield self.question("degrees", follows=self._one_further(self.goal))
        if len(self.chains) <= ACCEPTED_CHAINS:
            # As (film, person) steps, a chain does not name the person with whom it begins.
            accept = [*self.chains, *(chain[1:] for chain in self.chains if chain[1:])]
            yield self.question("chain", NamePath((*self.people, *self.films)), accept=accept)

    def _one_further(self, person: str) -> formula.Formula:
        """Return how a person's distance follows from those of the co-stars nearer the start."""
        nearer = dict.fromkeys(other for _, other in self.solver.steps_back(person))
        if not nearer or not all(other in self.others for other in nearer):
            return None
        return ["+", 1, ["min", *(formula.at("distances", other) for other in nearer)]]

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, mistaken in MISTAKES.items() if self.key["degrees"] else ():
            right, wrong = self.solver, mistaken(self.films, self.start)
            late = (p for p, entry in right.nearest.items() if wrong.nearest[p].depth > entry.depth)
            passed = (
                p for p, taken in zip(right.order(), wrong.order(), strict=True) if p != taken
            )
            person = next(late, None) or next(passed, self.goal)
            yield self.mistake(name, self.answers(wrong), self._about(f"notes.{name}", person))

    def _about(self, key: str, person: str) -> str:
        chain = " → ".join(self.solver.chain(person))
        return self.say(key, person=person, chain=chain, degrees=self.solver.distance(person))

    def _casts(self) -> Table | Beside:
        """With short names, the table is cut into pieces that stand side by side, to save room."""
        casts, head = self.films.values(), self.say.each("head.casts")
        rows = [[film, self.say.listing(cast)] for film, cast in self.films.items()]
        is_short = max(map(len, [*self.films, *self.people])) <= _SHORT_NAME
        pieces = ceil(len(rows) / _FILMS_A_PIECE)
        if is_short and max(map(len, casts)) <= _SMALL_CAST and 1 < pieces <= _MOST_PIECES:
            size = ceil(len(rows) / pieces)
            return Beside([Table(head, rows[at : at + size]) for at in range(0, len(rows), size)])
        return Table(head, rows)

    def statement(self) -> Sequence[Block]:
        return [self.say("task"), self._casts()]

    def stated_rules(self) -> Sequence[str]:
        has_order = "order" in self.ask and "rule.order"
        rules = self.say.paragraph(has_order, not self._all_linked() and "rule.unlinked")
        return [rules] if rules else []

    def reminders(self) -> Sequence[str]:
        return [self.say("reminder")]

    def _all_linked(self) -> bool:
        return len(self.solver.nearest) == len(self.people)

    def _chain_steps(self) -> int:
        """Return an even number of steps that is enough for any random chain of these films."""
        return 2 * ceil(min(len(self.films), _LONGEST_CHAIN) / 2)

    def layouts(self) -> Mapping[str, Layout]:
        say, (_, _, person) = self.say, self.say.each("head.chain")
        none = "" if self._all_linked() else say("no_chain")
        return {
            "order": Layout(cells=len(self.people), spare=not self._all_linked()),
            "distances": Layout(
                heading=person, rows=[say("head.distance")], width=40, infinite=bool(none)
            ),
            "chain": Layout(
                cells=2 * self._chain_steps() + 1,
                none=none,
                width=50 if max(map(len, [*self.films, *self.people])) <= _SHORT_NAME else 95,
                spare=True,
                start=self.start,
                also=[say("also")] if self.chains[1:] else (),
            ),
        }

    def box_tables(self) -> Sequence[BoxTable]:
        """The chain has a row for each step. Its first person is given, and needs no box."""
        steps = self._chain_steps()
        if "chain" not in self.ask or not 0 < (self.key["degrees"] or 0) <= steps:
            return []
        rows: list[list[Cell]] = [
            [str(step), Box("chain", entry=2 * step - 1), Box("chain", entry=2 * step)]
            for step in range(1, steps + 1)
        ]
        return [in_two_halves(self.say.each("head.chain"), rows)]

    def _reached(self, level: Sequence[str]) -> str:
        return self.say.listing(
            self.say("reached", person=c[-1], film=c[-2], before=c[-3]) if c[1:] else self.start
            for c in map(self.solver.chain, level)
        )

    def solution(self) -> Sequence[Block]:
        say, levels = self.say, self.solver.levels()
        rows = [[str(distance), self._reached(level)] for distance, level in enumerate(levels)]
        table = Table(say.entry("head.levels"), rows, prose=True)
        tree = [self._tree(levels)] if 1 < len(self.solver.nearest) <= TABLED_PEOPLE else []
        others = say("only" if len(self.chains) == 1 else "several")
        found = self.chains and say.sentences(self._about("found", self.goal), others)
        return [self._casts(), say("method"), table, found or say("unlinked"), *tree]

    def _tree(self, levels: Sequence[Sequence[str]], heavy: bool = True) -> TreeFigure:
        nodes, reached = {}, {person for level in levels for person in level}
        for person, entry in (each for each in self.solver.nearest.items() if each[0] in reached):
            on_chain = heavy and person in self.key["chain"]
            nodes[person] = TreeNode("box", text=person, mark="best" if on_chain else "plain")
            if entry.parent:
                nodes[entry.parent.state].children.append(nodes[person])
        alt = self.say("alt", levels=" / ".join(map(self.say.listing, levels)))
        return TreeFigure(root=nodes[self.start], layers=[*map(str, range(len(levels)))], alt=alt)

    def _after(self, levels: Sequence[Sequence[str]], why: str, is_over: bool = False) -> Snapshot:
        tree = [self._tree(levels, is_over)] if len(self.solver.nearest) <= TABLED_PEOPLE else []
        casts = [each for each in visuals([self._casts()]) if isinstance(each, Table)]
        return Snapshot(why, tree, casts)

    def snapshots(self) -> Iterator[Snapshot]:
        levels = self.solver.levels()
        yield replace(self._after(levels[:1], self.say("method")), is_start=True)
        for distance, level in enumerate(levels[1:], 1):
            after = self._after(
                levels[: distance + 1], self.say("why", people=self._reached(level))
            )
            yield replace(after, title=self.say("step", distance=distance))

    def outcome(self) -> Snapshot | None:
        why = self._about("found", self.goal) if self.chains else self.say("unlinked")
        return self._after(self.solver.levels(), why, is_over=True)

    def steps(self) -> Iterator[Step]:
        say, levels, casts = self.say, self.solver.levels(), self._casts()
        for distance, (before, level) in enumerate(pairwise(levels), 1):
            prompt, why = say("step", distance=distance), say("why", people=self._reached(level))
            step = Step(prompt, NameSet(self.people), frozenset(level), why)
            scene = [casts, *self._levels(levels[:distance])]
            yield replace(step, scene=scene, hints=say.each("level_hints", people=before))
        found = self._about("found", self.goal) if self.chains else say("unlinked")
        for question in (each for each in self.asked() if each.name != "distances"):
            is_order = question.name == "order"
            why = say("why_order", people=self._reached(question.answer)) if is_order else found
            yield question.step(why, [casts, *self._levels(levels)])

    def _levels(self, levels: Sequence[Sequence[str]]) -> list[Block]:
        """Return who is known to be at each distance. Sorted by name, they do not show the order."""
        known = [
            self.say("level", distance=distance, people=sorted(level, key=str.casefold))
            for distance, level in enumerate(levels[1:], 1)
        ]
        return [self.say.sentences(*known)] if known else []
