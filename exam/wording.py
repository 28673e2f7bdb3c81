"""Checking the wording in a `--templates` folder, before any of it is used."""

from pathlib import Path
from typing import Any, get_args

from quizgen import topics
from quizgen.model.convert import mapping
from quizgen.model.errors import BadInput, inside, quoted, unknown
from quizgen.templates import messages
from quizgen.templates.messages import Language, Section, fields_in, flattened, shipped_section
from quizgen.topics.files import wording_folders

from .yaml_file import read_documents


def check_overrides(folder: Path) -> None:
    """Refuse a file LANG/SECTION.yaml whose name, keys or `{fields}` the wording does not have."""
    for lang in get_args(Language):
        for file in sorted((folder / lang).glob("*.yaml")):
            shipped = _shipped(file, lang)
            for document in read_documents(file):
                with document.located():
                    for key, text in flattened(mapping(document.data)).items():
                        with inside(*key.split(".")):
                            _check_text(key, text, shipped)


def _shipped(file: Path, lang: Language) -> Section:
    known = dict.fromkeys(each.stem for each in (messages.FOLDER / lang).glob("*.yaml"))
    known |= dict.fromkeys(each.parent.name for each in messages.TOPICS_FOLDER.rglob("en.yaml"))
    if file.stem in known:
        return shipped_section(file.stem, lang)
    classes: list[type] = [*topics.every()]
    folders = {n: f for topic in classes for n, f in wording_folders(topic).items()}
    if file.stem not in folders:
        raise BadInput(f"{file}: {unknown('section of the wording', file.stem, known | folders)}")
    return shipped_section(file.stem, lang, folders[file.stem])


def _check_text(key: str, text: Any, shipped: Section) -> None:
    usual = shipped.get(key.removesuffix("_one"), shipped.get(key))
    if usual is None:
        raise unknown("key", key, shipped)
    texts, usual_texts = _listed(text), _listed(usual)
    if isinstance(text, list) != isinstance(usual, list) or any(type(t) is not str for t in texts):
        raise BadInput(f"expected {'a list of texts' if isinstance(usual, list) else 'a text'}.")
    allowed = sorted(set[str]().union(*map(fields_in, usual_texts)))
    for each in texts:
        try:
            used = fields_in(each)
        except ValueError:
            raise BadInput(
                f"a brace in {quoted(each)} has no partner. Write {{{{ for one."
            ) from None
        for name in sorted(used.difference(allowed)):
            raise unknown("field", name, allowed)


def _listed(text: Any) -> list[Any]:
    return text if isinstance(text, list) else [text]
