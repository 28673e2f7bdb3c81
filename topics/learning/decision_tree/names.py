"""What a student writes for a feature or a class, and what the sheet calls it."""

import re
from collections.abc import Sequence

from msgspec import structs

from quizgen.model.arithmetic import numbered
from quizgen.model.kinds import Choice, Map, Number
from quizgen.model.kinds.spelling import fold
from quizgen.model.numbers import letters
from quizgen.topics.learning.examples import Examples

#: Longer names do not fit in a node's box.
_LONGEST = 12
_YES_NO = (("yes", "Y"), ("是", "Y"), ("no", "N"), ("否", "N"))


class Names:
    """A random problem has letters, which are the same in both languages and easy to scan.

    A problem that is written out keeps its own names if each is one word, and else gets short ones.
    """

    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        features, classes = examples.features, examples.classes
        if examples.data_set and {*classes} <= {"yes", "no"}:
            features = tuple(map(letters, range(len(features))))
            classes = tuple(label[0].upper() for label in classes)
        short_features, short_classes = numbered("X", len(features)), numbered("C", len(classes))
        features = features if _are_words(features, r"[^\W\d_]") else short_features
        classes = classes if _are_words(classes, r"[^\W_]") else short_classes
        if not _are_words(features + classes, r"[^\W_]"):
            features, classes = short_features, short_classes
        self.features = features
        self.classes = dict(zip(examples.classes, classes, strict=True))
        #: Such as `Colour (A)`.
        self.headings = [*map(self._heading, examples.features, features)]

    def _heading(self, feature: str, name: str) -> str:
        word = self.examples.word(feature)
        return word if name == feature else self.examples.say("heading", word=word, name=name)

    def renamed_classes(self) -> list[tuple[str, str]]:
        """Return the name and the sheet's word of each class for which they differ."""
        pairs = sorted(self.classes.items(), key=lambda pair: pair[1] != "Y")
        return [(name, self.examples.word(label)) for label, name in pairs if name != label]

    def feature_choice(self) -> Choice:
        return Choice(self.features, synonyms=self._feature_words())

    def feature_table(self, number: Number) -> Map:
        return Map(self.features, number, synonyms=self._feature_words())

    def class_choice(self) -> Choice:
        """Return the kind of a prediction. It may be written as the tree's leaves are."""
        leaves = (("Y", "yes"), ("N", "no")) if self.classes.get("yes") == "Y" else ()
        choice = self.examples.class_choice()
        return structs.replace(choice, synonyms=choice.synonyms + leaves)

    def node_choice(self) -> Choice:
        """Return the kind of a node's box. The words for which letters stand may be written too."""
        classes = tuple(name for name, _ in self.renamed_classes()) or tuple(self.classes.values())
        words = tuple(pair for pair in _YES_NO if self.examples.data_set and pair[1] in classes)
        return Choice(self.features + classes, synonyms=self._feature_words() + words)

    def node_labels(self) -> tuple[str, ...]:
        """Return what each option of `node_choice` stands for, in the sheet's language."""
        words = {name: self.examples.word(label) for label, name in self.classes.items()}
        words |= dict(
            zip(self.features, map(self.examples.word, self.examples.features), strict=True)
        )
        return tuple(words[option] for option in self.node_choice().options)

    def _feature_words(self) -> tuple[tuple[str, str], ...]:
        examples = self.examples
        pairs = zip(examples.features, self.features, strict=True) if examples.data_set else ()
        found = ((word, name) for each, name in pairs for word in (each, examples.word(each)))
        return tuple(dict.fromkeys(found))


def _are_words(names: Sequence[str], first_letter: str) -> bool:
    """Return whether a student can type each name, and tell it from the others."""
    pattern = rf"{first_letter}\w{{0,{_LONGEST - 1}}}"
    are_distinct = len({*map(fold, names)}) == len(names)
    return are_distinct and all(re.fullmatch(pattern, name) for name in names)
