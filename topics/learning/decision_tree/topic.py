"""Decision trees: entropy, information gain, the ID3 tree, and its prediction."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from msgspec import structs

from quizgen.generator.learning.decision_tree import draw_examples
from quizgen.generator.learning.samples import is_common
from quizgen.model.blocks import Step
from quizgen.model.boxes import BoxTable, WorkSpace
from quizgen.model.i18n import translatable
from quizgen.model.kinds import Number
from quizgen.model.snapshots import Snapshot
from quizgen.solver.learning.decision_tree import PLACES, Id3, Task, path_of
from quizgen.solver.learning.decision_tree_mistakes import MISTAKES, SHORTCUTS
from quizgen.topics.base import Block, Layout, Plan, Request, Rng
from quizgen.topics.drawn import DrawnTopic
from quizgen.topics.learning import examples
from quizgen.topics.parts import Answers, ByHand, OnRequest, Question, Working

from . import key, page, slides
from .blank_tree import BlankTree
from .conventions import DECISION_TREE
from .explain import Explanation, bits
from .given import DecisionTreeGiven, DecisionTreeOptions
from .names import Names
from .questions import TREE_WEIGHT, questions_of
from .result import nested

#: Logarithms of three places put an answer off by 0.002 at most, and rounding by as much again.
TOLERANCE = "0.01"
_JSON_PLACES = 6


class DecisionTree(DrawnTopic[DecisionTreeGiven]):
    step_seconds = 35
    Given, Options = DecisionTreeGiven, DecisionTreeOptions
    # `conditional` and `gains` have their weights once for each feature, and `tree` on each level too.
    parts = {
        "entropy": 1,
        "conditional": 3,
        "gains": 1,
        "root": OnRequest(1),
        "tree": TREE_WEIGHT,
        "prediction": 1,
        "why": ByHand(),
    }
    conventions = DECISION_TREE
    solver, mistakes = Id3(), MISTAKES
    main_mistakes = ("unweighted", "root_gains_reused")
    paired = ("unweighted", "root_gains_reused", "natural_log")
    # The generator lets counting find the root for a share of the class: otherwise it would pay to
    # rule out the feature that looks best.
    lucky_share = 0.45
    fairness = translatable("a clear best feature at every node, and no tied leaf")
    number = Number(TOLERANCE)

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[DecisionTreeGiven]:
        options = request.options
        tidy = is_common(partial(cls.draw, (options, True)), rng)
        return super().plan(replace(request, options=(options, tidy)), rng)

    @classmethod
    def draw(cls, planned: tuple[DecisionTreeOptions, bool], rng: Rng) -> DecisionTreeGiven | None:
        options, tidy = planned
        words = examples.draw_words(rng.shuffled(options.values), rng)
        drawn = draw_examples(
            options.examples, words.values, examples.CLASSES, options.depth, tidy, rng
        )
        return drawn and DecisionTreeGiven(
            words.features, *drawn, options.depth, None, words.data_set
        )

    def setup(self) -> None:
        given, rules = self.given, self.rules
        self.examples = table = examples.Examples(
            given.features, given.rows, given.labels, self.say, given.target, given.data_set
        )
        self.query = given.query and table.row(given.query, "query")
        self.names = Names(table)
        order = list(range(len(table.features)))
        if rules.gain_ties == "alphabetical":
            order.sort(key=lambda feature: self.names.features[feature].casefold())
        self.task = Task(
            table.rows,
            table.labels,
            table.values,
            order,
            table.classes,
            given.depth or len(order),
            stop_at_zero_gain=rules.zero_gain == "stop",
            tied_leaf_follows_parent=rules.leaf_ties == "parent",
        )
        self.root, self.blank = self.solver.grow(self.task), BlankTree(self.task, self.names)
        self.splits = dict(sorted(self.solver.splits(self.task, self.root.group).items()))
        #: Whether the tree is answered in boxes. One that is too large is drawn, and marked by hand.
        self.has_boxes = self.blank.holds(self.root)

    @cached_property
    def explained(self) -> Explanation:
        nodes = self.blank.numbered(self.root) if self.has_boxes else ()
        numbers = {id(node): str(number) for number, node in nodes}
        return Explanation(self.task, self.root, self.names, numbers)

    def answers(self, solver: Id3) -> Answers:
        task, names = self.task, self.names.features
        root = self.root if solver is self.solver else solver.grow(task)
        splits = sorted((root.splits or solver.splits(task, root.group)).items())
        found: Answers = {
            "entropy": _decimal(solver.entropy(task.counts(root.group))),
            "conditional": {names[test]: _decimal(split.conditional) for test, split in splits},
            "gains": {names[test]: _decimal(split.gain) for test, split in splits},
        }
        if root.feature is not None:
            found["root"] = names[root.feature]
        if self.has_boxes:
            found["tree"] = self.blank.filled(root)
        if self.query and len(task.classes) > 1:
            found["prediction"] = path_of(task, root, self.query)[-1].label
        return found

    def shortcut_answers(self) -> dict[str, Answers]:
        """Work out one entropy, and grow the tree by counting."""
        by_eye = {name: self.answers(solver) for name, solver in SHORTCUTS.items()}
        return {
            name: {
                part: each for part, each in answers.items() if part not in ("conditional", "gains")
            }
            for name, answers in by_eye.items()
        }

    def result(self) -> dict[str, Any]:
        features, splits = self.examples.features, self.splits
        best = self.solver.best({test: splits[test].gain for test in self.task.features})
        found = {
            "entropy": bits(self.solver.entropy(self.task.counts(self.root.group)), _JSON_PLACES),
            "conditional": {
                features[f]: bits(s.conditional, _JSON_PLACES) for f, s in splits.items()
            },
            "gains": {features[f]: bits(s.gain, _JSON_PLACES) for f, s in splits.items()},
            "root": features[best],
            "tree": nested(self.examples, self.root),
        }
        if self.query:
            found["prediction"] = path_of(self.task, self.root, self.query)[-1].label
        return found

    def questions(self) -> Iterator[Question]:
        return questions_of(self)

    def working(self) -> Iterator[Working]:
        return key.working(self)

    def hint_values(self) -> dict[str, object]:
        first = self.task.branches(self.root.group, 0)[0]
        return {
            "size": len(self.task.rows),
            "condition": self.examples.condition(0, self.task.values[0][0]),
            "members": [str(example + 1) for example in first],
            "count": len(first),
        }

    def statement(self) -> Sequence[Block]:
        return page.statement(self)

    def work_space(self) -> WorkSpace:
        return page.work_space(self)

    def stated_rules(self) -> Sequence[str]:
        return page.stated_rules(self)

    def reminders(self) -> Sequence[str]:
        return page.reminders(self)

    def layouts(self) -> Mapping[str, Layout]:
        return page.layouts(self)

    def box_tables(self) -> Sequence[BoxTable]:
        return page.box_tables(self)

    def steps(self) -> Iterator[Step]:
        """A random problem's options are letters. A step has no legend, so it adds their words."""
        for step in super().steps():
            if step.part == "tree" and step.cell and self.given.data_set:
                step.kind = structs.replace(
                    self.names.node_choice(), labels=self.names.node_labels()
                )
            yield step

    def snapshots(self) -> Iterator[Snapshot]:
        return slides.snapshots(self.explained, self.splits)

    def outcome(self) -> Snapshot | None:
        return key.outcome(self)

    def solution(self) -> Sequence[Block]:
        return key.solution(self)


def _decimal(value: float) -> Fraction:
    """Return the value as the key prints it."""
    return round(Fraction(value), PLACES)
