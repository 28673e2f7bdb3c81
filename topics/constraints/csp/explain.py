"""The working of each part, as the key's tables, the tutor's steps and the slides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizgen.model.blocks import Block, Bullets, Step, Table
from quizgen.model.kinds import Assignments, DomainGrid, NameSet
from quizgen.model.rich_text import joined
from quizgen.model.snapshots import Listing, Snapshot, Visual
from quizgen.solver.constraints.csp import Arc, Attempt, Domains, Revision, solution_at, without
from quizgen.templates.messages import Messages
from quizgen.topics.parts import Answers, Working

from .page import Page, arrow, as_set, equation, formula, name_of, pairs_in, shown
from .run import Run

#: Of a longer run of AC-3, a key lists only the revisions that remove a value.
_MOST_ROWS = 60


class PairsLine(Working):
    """A line that decides whether the pairs in `cell`, such as `A=1,A=2`, remain."""

    def differs(self, one: Answers, other: Answers) -> bool:
        changed = one.get(self.part, other[self.part]) ^ other[self.part]
        return not changed.isdisjoint(self.cell.split(","))


class ListLine(Working):
    """A line about the entry of a list at the position `cell`."""

    def differs(self, one: Answers, other: Answers) -> bool:
        # The last line also covers a search that goes on after the right one has failed.
        end = None if int(self.cell) + 1 == len(other[self.part]) else int(self.cell) + 1
        return bool(self.part in one and one[self.part][:end] != other[self.part][:end])


@dataclass
class Explanation:
    run: Run
    page: Page
    say: Messages

    def _state(self, domains: Domains, arc: Arc | None = None) -> list[Visual]:
        figure = self.page.figure(domains, arc)
        return [figure] if figure.notes else [figure, self.page.table(domains)]

    def scene(self, domains: Domains) -> list[Block]:
        """Return all the constraints and these domains. A phone folds the figure away."""
        return [self.page.rows(domains), *filter(None, [self.page.constraints_on()])]

    def _domain_step(
        self, prompt: str, variable: str, others: Sequence[str], states: Sequence[Domains], why: str
    ) -> Step:
        """Return the step in which `others` take a variable from one of two states to the next."""
        before, after = (pairs_in({variable: domains[variable]}) for domains in states)
        kind = DomainGrid(before, synonyms=self.page.synonyms)
        constraints = self.page.constraints_on(variable, others) or self.page.constraints_on()
        rows = self.page.rows({name: states[0][name] for name in (variable, *others)})
        scene: list[Block] = [rows, *filter(None, [constraints])]
        return Step(prompt, kind, frozenset(after), why, scene)

    # Forward checking, MRV and LCV.

    def _unassigned(self) -> list[str]:
        return [variable for variable in self.run.checked if variable not in self.run.done]

    def _is_checked(self, variable: str) -> bool:
        return any(other in self.run.done for other in self.run.network.neighbours[variable])

    def _forward_text(self, variable: str) -> str:
        kept = self.run.checked[variable]
        removed = without(self.run.network.domains[variable], kept)
        key = "loses" if removed else "keeps" if self._is_checked(variable) else "apart"
        return self.say(
            f"forward.{key}", x=formula(variable), removed=map(shown, removed), kept=as_set(kept)
        )

    def forward_lines(self) -> Iterator[Working]:
        for variable in self._unassigned():
            pairs = pairs_in({variable: self.page.given.domains[variable]})
            yield PairsLine("forward", ",".join(pairs), self._forward_text(variable))

    def forward_steps(self) -> Iterator[Step]:
        assigned = {name: self.run.checked[name] for name in self.run.done}
        states = ({**self.run.network.domains, **assigned}, self.run.checked)
        for variable in filter(states[0].get, self._unassigned()):
            prompt = self.say("step.forward", x=formula(variable))
            why = self._forward_text(variable)
            yield self._domain_step(prompt, variable, [*self.run.done], states, why)

    def forward_snapshots(self) -> Iterator[Snapshot]:
        run, title = self.run, self.say("phase.forward")
        domains = {**run.network.domains, **{name: run.checked[name] for name in run.done}}
        yield Snapshot(self.say("forward.start"), self._state(domains), (), title, "forward", True)
        for variable in self._unassigned():
            domains = {**domains, variable: run.checked[variable]}
            head = next((n for n in run.network.neighbours[variable] if n in run.done), variable)
            figures = self._state(domains, (variable, head))
            yield Snapshot(self._forward_text(variable), figures, (), title, "forward")

    def variable_text(self) -> str:
        run = self.run
        size = len(run.checked[run.variables[0]])
        tied = [variable for variable in self._unassigned() if len(run.checked[variable]) == size]
        degrees = (
            self.say(
                "variable_step.degree",
                x=formula(v),
                count=run.solver.degree(run.network, v, run.done),
            )
            for v in tied
        )
        return self.say(
            "variable_step.tied" if tied[1:] else "variable_step.alone",
            size=size,
            tied=map(formula, tied),
            degrees=degrees,
            best=joined(self.say("or"), map(formula, run.variables)),
        )

    def value_sentences(self) -> list[str]:
        variable, sentences = self.run.lcv_variable, []
        for value, pairs in self.run.ruled_out.items():
            key = "value_step.rules_out" if pairs else "value_step.nothing"
            listed = (equation(*pair) for pair in pairs)
            text = self.say(key, pair=equation(variable, value), count=len(pairs), pairs=listed)
            best = "value_step.tied" if self.run.values[1:] else "value_step.best"
            verdict = self.say(best, best=shown(value)) if value in self.run.values else ""
            sentences.append(self.say.sentences(text, verdict))
        return sentences

    # AC-3.

    def queue_rule(self, says_direction: bool = True) -> str:
        """The head of the key's table says which end of an arc loses values."""
        rules, direction = self.run.rules, says_direction and "rule.revise"
        return self.say.paragraph(
            f"rule.arc_order.{rules.arc_order}", direction, f"rule.requeue.{rules.requeue}"
        )

    def _revision_text(self, number: int) -> str:
        revision = self.run.revisions[number]
        tail, head = revision.arc
        is_again = number >= len(self.run.network.arcs)
        return self.say.paragraph(
            is_again and "arcs.again",
            "arcs.removes" if revision.removed else "arcs.keeps",
            arc=arrow(revision.arc),
            x=formula(tail),
            y=formula(head),
            removed=map(shown, revision.removed),
            theirs=as_set(revision.domains[head]),
        )

    def _queued_text(self, revision: Revision) -> str:
        if not revision.domains[revision.arc[0]]:
            return self.say("arcs.empty")
        key = "arcs.queued" if revision.queued else "arcs.none_queued"
        return self.say(key, arcs=map(arrow, revision.queued)) if revision.removed else ""

    def _queues(self) -> Iterator[list[str]]:
        """Yield the queue at the start, and after each revision."""
        run = self.run
        arcs = run.solver.first_arcs(run.network, run.rules)
        yield list(map(arrow, arcs))
        for number, revision in enumerate(run.revisions, 1):
            arcs += revision.queued
            yield list(map(arrow, arcs[number:]))

    def arc_lines(self) -> Iterator[Working]:
        for number, revision in enumerate(self.run.revisions):
            if revision.removed:
                pairs = pairs_in({revision.arc[0]: revision.removed})
                yield PairsLine("arcs", ",".join(pairs), self._revision_text(number))

    def removal_lines(self) -> Iterator[Working]:
        numbers = (number for number, each in enumerate(self.run.revisions) if each.removed)
        for at, number in enumerate(numbers):
            yield ListLine("removals", str(at), self._revision_text(number))

    def removals_text(self) -> str:
        return self.say("arcs.removals", arcs=map(arrow, self.run.removals))

    def arc_steps(self) -> Iterator[Step]:
        before = self.run.network.domains
        for number, (revision, queue) in enumerate(
            zip(self.run.revisions, self._queues(), strict=False)
        ):
            tail, head = revision.arc
            prompt = self.say("step.arcs", arc=arrow(revision.arc), x=formula(tail))
            states = (before, revision.domains)
            step = self._domain_step(prompt, tail, [head], states, self._revision_text(number))
            rule = [] if number else [self.queue_rule()]
            step.scene = [*rule, self.say("arcs.queue", arcs=queue), *step.scene]
            yield step
            if revision.removed and revision.domains[tail]:
                yield self._queue_step(revision, queue[1:])
            before = revision.domains

    def _queue_step(self, revision: Revision, waiting: Sequence[str]) -> Step:
        tail = revision.arc[0]
        neighbours = self.run.network.neighbours[tail]
        say = self.say.knowing(x=formula(tail), arc=arrow(revision.arc))
        scene = [
            say(f"rule.requeue.{self.run.rules.requeue}"),
            say("arcs.queue", arcs=waiting) if waiting else say("arcs.queue_empty"),
            say("arcs.into", arcs=(arrow((other, tail)) for other in neighbours)),
        ]
        kind, queued = NameSet(tuple(neighbours)), frozenset(other for other, _ in revision.queued)
        why, hints = self._queued_text(revision), say.each("step.queued_hints")
        return Step(say("step.queued"), kind, queued, why, scene, hints=hints)

    def arc_snapshots(self) -> Iterator[Snapshot]:
        say, title, queues = self.say, self.say("phase.arcs"), self._queues()
        start, queue = self._state(self.run.network.domains), Listing(say("queue"), next(queues))
        yield Snapshot(say("arcs.start"), start, [queue], title, "arcs", True)
        for number, (revision, arcs) in enumerate(zip(self.run.revisions, queues, strict=True)):
            why = say.sentences(self._revision_text(number), self._queued_text(revision))
            figures = self._state(revision.domains, revision.arc)
            yield Snapshot(why, figures, [Listing(say("queue"), arcs)], title, "arcs")

    def arc_blocks(self) -> list[Block]:
        say, revisions = self.say, self.run.revisions
        is_long = len(revisions) > _MOST_ROWS
        rows = [
            [
                str(number),
                arrow(each.arc),
                say.listing(map(shown, each.removed)) or "–",
                as_set(each.domains[each.arc[0]]),
                say.listing(map(arrow, each.queued)) or "–",
            ]
            for number, each in enumerate(revisions, 1)
            if each.removed or not is_long
        ]
        final = self.run.arc_consistent
        ending = "arcs.end" if all(final.values()) else "arcs.fixed_point"
        return [
            say.sentences(
                self.queue_rule(says_direction=False), say("arcs.shortened") if is_long else ""
            ),
            Table(say.each("arcs.head"), rows) if rows else "",
            say(ending, domains=self.page.in_words(final)),
        ]

    # Backtracking.

    def _attempt_texts(self) -> list[str]:
        attempts = self.run.attempts or []
        following = [*attempts[1:], None]
        return [self._attempt_text(*pair) for pair in zip(attempts, following, strict=False)]

    def _attempt_text(self, attempt: Attempt, following: Attempt | None) -> str:
        done = {**attempt.before, attempt.variable: attempt.value}
        left = {name: own for name, own in attempt.domains.items() if name not in done}
        empty = [formula(name) for name in self.run.order if not attempt.domains[name]]
        goes_back = not following or len(following.before) <= len(attempt.before)
        if solution_at(attempt):
            keys = ["search.solved"]
        elif goes_back:
            is_direct = following and following.variable == attempt.variable
            then = "next_value" if is_direct else "back" if following else "failed"
            keys = ["search.dead_end", f"search.{then}"]
        else:
            looks_ahead = self.run.solver.looks_ahead(self.run.rules)
            keys = ["search.leaves" if looks_ahead else "search.fits"]
        return self.say.paragraph(
            *keys,
            pair=equation(attempt.variable, attempt.value),
            domains=self.page.in_words(left),
            empty=empty[0] if empty else "",
            x=formula(following.variable) if following else "",
        )

    def attempt_lines(self) -> Iterator[Working]:
        for at, text in enumerate(self._attempt_texts()):
            yield ListLine(
                "backtracking", str(at), self.say("search.line", number=at + 1, text=text)
            )

    def attempt_steps(self, kind: Assignments) -> Iterator[Step]:
        say, attempts = self.say, self.run.attempts or []
        order = say(
            "search.order", order=map(formula, self.run.order), values=self.page.value_order()
        )
        start = [say.sentences(say(f"search.{self.run.rules.backtracking}"), order)]
        made = [equation(attempt.variable, attempt.value) for attempt in attempts]
        for number, (attempt, text) in enumerate(
            zip(attempts, self._attempt_texts(), strict=True), 1
        ):
            so_far = [say("search.so_far", made=made[: number - 1])] if number > 1 else []
            scene = [*start, *self.scene(self.run.network.domains), *so_far]
            answer = (name_of(attempt.variable, attempt.value),)
            yield Step(self.say("step.backtracking", number=number), kind, answer, text, scene)

    def attempt_snapshots(self) -> Iterator[Snapshot]:
        title, label, made = self.say("phase.backtracking"), self.say("search.made"), list[str]()
        start = self._state(self.run.network.domains)
        yield Snapshot("", start, [Listing(label, [])], title, "backtracking", True)
        for attempt, text in zip(self.run.attempts or [], self._attempt_texts(), strict=True):
            made = [*made, equation(attempt.variable, attempt.value)]
            figures = self._state(attempt.domains, (attempt.variable, attempt.variable))
            state = Listing(label, made, [len(made) - 1])
            yield Snapshot(text, figures, [state], title, "backtracking")

    def attempt_blocks(self) -> list[Block]:
        return [Bullets(self._attempt_texts(), numbered=True)]

    def choice_snapshot(self, part: str, text: str) -> Snapshot:
        return Snapshot(text, self._state(self.run.checked), (), self.say(f"phase.{part}"), part)
