"""Drawing questions from a bank, so that every student's hand has the same make-up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from msgspec.structs import replace

from quizgen.generator.rng import Rng
from quizgen.topics.request import Difficulty

from .bank import Concept

_LEVELS = get_args(Difficulty)
_TRIES = 10
_SWEEPS = 2


class Slot(NamedTuple):
    """What the question in one place has in common for the whole class."""

    is_choice: bool
    level: int

    @classmethod
    def of(cls, concept: Concept) -> "Slot":
        return cls(concept.is_choice, _LEVELS.index(concept.difficulty))

    def distance(self, other: "Slot") -> tuple[bool, int]:
        return self.is_choice != other.is_choice, abs(self.level - other.level)


class Card(NamedTuple):
    concept: Concept
    slot: Slot
    reveals: frozenset[str]


def wished_slots(size: int, true_false: int, mix: Sequence[Difficulty]) -> list[Slot]:
    """Return the choice slots and then the true/false ones, with the levels of `mix` in turn."""
    return [Slot(at < size - true_false, _LEVELS.index(mix[at % len(mix)])) for at in range(size)]


@dataclass
class Deck:
    """`hand` is one set of questions that go together, so drawing from the deck cannot fail."""

    cards: Sequence[Card]
    hand: Sequence[Card]

    @classmethod
    def for_slots(cls, bank: Sequence[Concept], wished: Sequence[Slot], rng: Rng) -> "Deck":
        """Return a deck with the fullest hand, and the nearest to `wished`, of a few tries."""
        cards = [Card(concept, Slot.of(concept), concept.reveals()) for concept in bank]

        def shortfall(hand: Sequence[Card]) -> tuple[int, ...]:
            distances = [card.slot.distance(slot) for card, slot in zip(hand, wished, strict=False)]
            return -len(hand), *map(sum, zip(*distances, strict=True))

        hand = min((_fill(rng.shuffled(cards), wished) for _ in range(_TRIES)), key=shortfall)
        hand.sort(key=lambda card: (not card.slot.is_choice, card.slot.level))
        slots = {card.slot for card in hand}
        return cls([card for card in cards if card.slot in slots], hand)

    def draw(self, rng: Rng) -> tuple[Concept, ...]:
        """Return one student's questions: the hand, with each card swapped for one of its slot."""
        hand = list(self.hand)
        for at in [*range(len(hand))] * _SWEEPS:
            hand[at] = self._swap(hand, at, rng)
        return tuple(_shuffled(card.concept, f"place {at}", rng) for at, card in enumerate(hand))

    def _swap(self, hand: Sequence[Card], at: int, rng: Rng) -> Card:
        """Return a card for place `at` that goes with the others, and spreads their subjects."""
        others = [*hand[:at], *hand[at + 1 :]]
        known = frozenset[str]().union(*(card.reveals for card in others))
        fit = [c for c in self.cards if c.slot == hand[at].slot and known.isdisjoint(c.reveals)]
        if not hand[at].slot.is_choice:
            truth = rng.deal(f"truth {at}", (True, False))
            fit = [card for card in fit if card.concept.answer == truth] or fit
        subjects = Counter(card.concept.subject for card in others)
        # The better of two, not the best of all, or a subject's lone question would be in every hand.
        return min(rng.pick(fit), rng.pick(fit), key=lambda card: subjects[card.concept.subject])


def _fill(cards: Sequence[Card], wished: Sequence[Slot]) -> list[Card]:
    """Return the nearest card for each slot in turn, until none is left that goes with the rest."""
    hand: list[Card] = []
    for slot in wished:
        if cards:
            hand.append(min(cards, key=lambda card: card.slot.distance(slot)))
            cards = [card for card in cards if card.reveals.isdisjoint(hand[-1].reveals)]
    return hand


def _shuffled(concept: Concept, label: str, rng: Rng) -> Concept:
    """Return the question with its options shuffled. Each letter is right for an equal share."""
    if concept.options is None or concept.shuffle is False:
        return concept
    options = rng.shuffled(option for option in concept.options if not option.right)
    right = next(option for option in concept.options if option.right)
    options.insert(rng.deal(label, range(len(concept.options))), right)
    return replace(concept, options=tuple(options))
