"""The wording of one language: `say("trees.rule.equal")` reads `rule.equal` in en/trees.yaml."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

Language = Literal["en", "zh"]
FOLDER = Path(__file__).parent


class Messages:
    def __init__(self, lang: Language) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the sentence at `key`, filled in. A `count` of 1 picks `<key>_one` if it exists."""
        if values.get("count") in (1, "1") and self.has(f"{key}_one"):
            key += "_one"
        text: str = self.entry(key)
        return text.format_map(values)

    def entry(self, key: str) -> Any:
        """Return the text or the list of texts at `key`, as it stands."""
        return _section(self.lang, key.partition(".")[0])[key]

    def has(self, key: str) -> bool:
        return key in _section(self.lang, key.partition(".")[0])

    def listing(self, items: Any) -> str:
        """Return the items with the language's comma for lists between them."""
        return ("、" if self.lang == "zh" else ", ").join(items)

    def sentences(self, *sentences: str) -> str:
        """Return the sentences as one paragraph: Chinese has no space between them."""
        return ("" if self.lang == "zh" else " ").join(filter(None, sentences))


@cache
def _section(lang: str, name: str) -> dict[str, Any]:
    tree = yaml.load(
        (FOLDER / lang / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )
    return _flatten(name, tree)


def _flatten(prefix: str, tree: Any) -> dict[str, Any]:
    if not isinstance(tree, dict):
        return {prefix: tree}
    return {k: v for key, sub in tree.items() for k, v in _flatten(f"{prefix}.{key}", sub).items()}
