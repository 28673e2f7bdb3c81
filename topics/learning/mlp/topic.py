"""A forward pass through a small fully connected network."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from quizgen.generator.learning.samples import nonzero
from quizgen.model.arithmetic import bracketed, indexed, named, numbers_in, products, shown
from quizgen.model.blocks import Beside, Bullets, Table
from quizgen.model.figures import Network, Unit
from quizgen.model.formula import Formula, at, weighted_sum
from quizgen.model.numbers import to_json
from quizgen.solver.learning.mlp import Activation, ForwardPass, Layer
from quizgen.solver.learning.mlp_mistakes import MISTAKES
from quizgen.solver.learning.vectors import Point, dot, magnitude
from quizgen.topics.base import Block, Rng, about
from quizgen.topics.learning.points import FEATURES, Row, check_length, check_rows
from quizgen.topics.numeric import NumericTopic
from quizgen.topics.parts import Answers, ByHand, Question, Working

#: The letter of each hidden layer's units. Those of the last layer are y.
_HIDDEN = "hgk"
_LARGEST_SUM = 20


class LayerGiven(Struct):
    weights: Annotated[
        tuple[Row, ...], about("a row of weights for each unit", min_length=1, max_length=FEATURES)
    ]
    biases: Annotated[Row | None, about("each unit's bias; by default zeros")] = None
    activation: Annotated[
        Activation | None, about("by default relu, but linear in the last layer")
    ] = None


class MlpGiven(Struct):
    inputs: Annotated[Row, about("the input values")]
    layers: Annotated[
        tuple[LayerGiven, ...],
        about("the layers after the input", min_length=1, max_length=len(_HIDDEN) + 1),
    ]


class MlpOptions(Struct):
    sizes: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=4)], ...],
        about("the units in each layer, from input to output", min_length=3, max_length=4),
    ] = (2, 3, 2)
    activation: Annotated[Literal["relu", "step"], about("that of the hidden units")] = "relu"


class Mlp(NumericTopic[MlpGiven]):
    name = "mlp"
    Given, Options = MlpGiven, MlpOptions
    parts = {"sums": 1, "hidden": 1, "output": 1, "why": ByHand()}
    presets = {
        "easy": {"sizes": [2, 2, 1]},
        "medium": {"sizes": [2, 3, 2]},
        "hard": {"sizes": [3, 3, 3, 2]},
    }
    solver, mistakes = ForwardPass(), MISTAKES
    main_mistakes = ("no_activation", "output_clipped")

    @classmethod
    def draw(cls, options: MlpOptions, rng: Rng) -> MlpGiven | None:
        inputs = values = nonzero(options.sizes[0], -3, 4, rng)
        layers: list[LayerGiven] = []
        for size in options.sizes[1:]:
            hidden = len(layers) < len(options.sizes) - 2
            activation: Activation = options.activation if hidden else "linear"
            # One hidden unit of each layer is off, so that everyone has as many products to do.
            off = rng.deal(f"off {len(layers)}", range(size)) if size > 1 else None
            signs = [(-1 if unit == off else 1) * hidden for unit in range(size)]
            rows = [_unit(values, sign, rng) for sign in signs]
            layer = Layer(tuple(r[:-1] for r in rows), tuple(r[-1] for r in rows), activation)
            values = next(cls.solver.signals(values, [layer])).values
            layers.append(LayerGiven(*layer))
        return MlpGiven(inputs, tuple(layers))

    def fair(self) -> bool:
        return all(len(set(each.sums)) == len(each.sums) for each in self.signals)

    def setup(self) -> None:
        given = self.given
        self.layers: list[Layer] = []
        self.units = [indexed("x", len(given.inputs))]
        for index, layer in enumerate(given.layers):
            size, last = len(layer.weights), index == len(given.layers) - 1
            biases = layer.biases or (0,) * size
            check_rows(layer.weights, len(self.units[-1]), "input", "layers", index, "weights")
            check_length(biases, size, "row of weights", "layers", index, "biases")
            activation = layer.activation or ("linear" if last else "relu")
            self.layers.append(Layer(layer.weights, biases, activation))
            self.units.append(indexed("y" if last else _HIDDEN[index], size))
        self.signals = list(self.solver.signals(given.inputs, self.layers))

    def part_of(self, depth: int) -> str:
        """Return the part that asks for the values of a layer, counted from 1."""
        return "output" if depth == len(self.layers) else f"hidden_{depth}"

    def by_cell(self, depth: int) -> bool:
        """Activated values are marked as a whole, or writing 0 would earn a share of them."""
        return self.layers[depth - 1].activation == "linear" and len(self.units[depth]) > 1

    def answers(self, solver: ForwardPass) -> Answers:
        answers: Answers = {}
        for depth, each in enumerate(solver.signals(self.given.inputs, self.layers), 1):
            units = self.units[depth]
            if self.layers[depth - 1].activation != "linear":
                answers[f"sums_{depth}"] = named(units, each.sums)
            whole = each.values if len(units) > 1 else each.values[0]
            answers[self.part_of(depth)] = (
                named(units, each.values) if self.by_cell(depth) else whole
            )
        return answers

    def result(self) -> dict[str, Any]:
        layers = [{"sums": each.sums, "values": each.values} for each in self.signals]
        return {"output": self.signals[-1].values, "layers": layers}

    def questions(self) -> Iterator[Question]:
        sources: list[Formula] = list(map(to_json, self.given.inputs))
        for depth, (weights, biases, activation) in enumerate(self.layers, 1):
            units, part = self.units[depth], self.part_of(depth)
            ask = partial(self.question, units=", ".join(units))
            rows = zip(weights, biases, strict=True)
            rules = [["+", weighted_sum(row, sources), to_json(bias)] for row, bias in rows]
            if activation != "linear":
                yield ask(f"sums_{depth}", follows=named(units, rules), times=len(units))
                rules = [_activated(at(f"sums_{depth}", unit), activation) for unit in units]
            times = 1.5 * len(units) if activation == "linear" else 1
            if self.by_cell(depth):
                yield ask(part, follows=named(units, rules), times=times)
                sources = [at(part, unit) for unit in units]
            elif len(units) > 1:
                yield ask(part, self.vector(units), ["tuple", *rules], times=times)
                sources = [at(part, index) for index in range(len(units))]
            else:
                yield ask(part, follows=rules[0], times=times)
                sources = [at(part)]

    def working(self) -> Iterator[Working]:
        for depth, (layer, each) in enumerate(zip(self.layers, self.signals, strict=True), 1):
            units, part, scene = self.units[depth], self.part_of(depth), [self.figure(depth - 1)]
            for unit, row, bias, z in zip(
                units, layer.weights, layer.biases, each.sums, strict=True
            ):
                total = f"{products(row, each.inputs, bias)} = {shown(z)}"
                if layer.activation == "linear":
                    yield Working(part, unit * self.by_cell(depth), f"{unit} = {total}", scene)
                else:
                    yield Working(f"sums_{depth}", unit, f"z({unit}) = {total}", scene)
            if layer.activation != "linear":
                function = self.say(f"function.{layer.activation}")
                text = f"({', '.join(units)}) = {function}{bracketed(each.sums)}"
                yield Working(part, "", f"{text} = {bracketed(each.values)}", scene)

    @property
    def labelled(self) -> bool:
        """Whether the weights fit on the edges of the diagram."""
        weights = numbers_in(tuple(layer.weights for layer in self.layers))
        small = len(self.units) <= 4 and max(map(len, self.units)) <= 4
        return small and all(len(shown(weight)) <= 4 for weight in weights)

    def figure(self, known: int) -> Network:
        """Return the diagram, with the values of the first `known` layers written in."""
        inputs = named(self.units[0], self.given.inputs)
        columns = [[Unit(name, below=f"{name} = {shown(x)}") for name, x in inputs.items()]]
        alt = [self.say("alt.inputs", values=self.say.listing(u.below for u in columns[0]))]
        for depth, (layer, each) in enumerate(zip(self.layers, self.signals, strict=True), 1):
            columns.append([])
            function = self.say(f"function.{layer.activation}")
            for name, row, bias, value in zip(
                self.units[depth], *layer[:2], each.values, strict=True
            ):
                below = f"{name} = {shown(value)}" if depth <= known else ""
                columns[-1].append(
                    Unit(name, f"b = {shown(bias)}", below, bool(below and not value))
                )
                facts = {"sources": ", ".join(self.units[depth - 1]), "weights": bracketed(row)}
                text = self.say("alt.unit", unit=name, bias=shown(bias), function=function, **facts)
                alt.append(self.say.sentences(text, below and self.say("alt.value", value=below)))
        weights = [[list(map(shown, row)) for row in layer.weights] for layer in self.layers]
        titles = (self.say(f"function.{layer.activation}") for layer in self.layers)
        return Network(
            layers=columns,
            titles=[self.say("input"), *titles],
            weights=weights if self.labelled else (),
            alt=self.say.sentences(*alt),
        )

    def diagram(self, known: int) -> list[Block]:
        """Return the figure, with the weights in tables if it has no room for them."""
        tables = [
            Table(
                [self.say("from"), *sources],
                [[unit, *map(shown, row)] for unit, row in named(units, layer.weights).items()],
            )
            for layer, sources, units in zip(self.layers, self.units, self.units[1:], strict=False)
        ]
        return [self.figure(known), *([] if self.labelled else [Beside(tables)])]

    def statement(self) -> Sequence[Block]:
        return [self.say("task" if self.labelled else "task_with_tables"), *self.diagram(0)]

    def stated_rules(self) -> Sequence[str]:
        used = dict.fromkeys(layer.activation for layer in self.layers)
        rules = (self.say(f"rule.{key}") for key in ("sum", *used))
        return [self.say.sentences(*rules, self.rounding_if_needed())]

    def solution(self) -> Sequence[Block]:
        return [*self.diagram(len(self.layers)), Bullets(self.texts())]


def _unit(inputs: Point, sign: int, rng: Rng) -> Point:
    """Return weights and a bias whose sum is small, not 0, and has the `sign` unless that is 0."""
    largest = max(_LARGEST_SUM, sum(map(magnitude, inputs)) + 3)
    while True:
        row = nonzero(len(inputs) + 1, -3, 3, rng)
        total = dot(row, (*inputs, 1))
        if 0 < magnitude(total) <= largest and total * sign >= 0:
            return row


def _activated(total: Formula, activation: Activation) -> Formula:
    return ["max", 0, total] if activation == "relu" else ["if", ["<", total, 0], 0, 1]
