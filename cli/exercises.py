"""Where the tutor's problems come from: a spec, a file that `solve` reads, or an exam's folder."""

import os
import secrets
import shlex
from dataclasses import dataclass, replace
from pathlib import Path
from subprocess import list2cmdline
from typing import Any

from msgspec import Raw

from quizgen import topics
from quizgen.api.solving import load_problems
from quizgen.exam import codes, record
from quizgen.exam.posing import restore
from quizgen.exam.spec import banks, load_spec
from quizgen.exam.variants import first_variant
from quizgen.exam.yaml_file import read_documents
from quizgen.model.convert import key_name, read_language
from quizgen.model.errors import BadInput, quoted
from quizgen.model.problem import Problem
from quizgen.templates.messages import Messages
from quizgen.topics.base import Topic


@dataclass(frozen=True)
class Wanted:
    """What the command line asks for."""

    spec: str | None = None
    topics: tuple[str, ...] = ()
    difficulty: str | None = None
    count: int | None = None
    seed: str | None = None
    lang: str | None = None
    course: str | None = None
    variant: str | None = None
    problem: int | None = None
    steps: bool = False

    def words(self, default: str = "en") -> Messages:
        return Messages(read_language(self.lang or default))

    def topic_names(self) -> list[str]:
        return topics.names(self.topics)

    def command(self) -> str:
        """Return the command line that asks for the same, quoted for this system's shell."""
        words = ["quizgen", "self-check", *([self.spec] if self.spec else [])]
        words += [word for topic in self.topics for word in ("--topic", topic)]
        for name in ("difficulty", "count", "seed", "lang", "course", "variant", "problem"):
            if (value := getattr(self, name)) is not None:
                words += [f"--{name}", str(value)]
        words += ["--steps"] * self.steps
        return list2cmdline(words) if os.name == "nt" else shlex.join(words)


@dataclass
class Exercise:
    """`replay` asks for this problem alone. One that was written out has no `difficulty`."""

    number: int
    problem: Problem
    topic: Topic[Any]
    replay: Wanted
    difficulty: str | None = None


def short_seed() -> str:
    """Return a seed that is easy to type again. Practice needs no secret."""
    return str(100_000 + secrets.randbelow(900_000))


def exercises(wanted: Wanted) -> list[Exercise]:
    """Return the problems that are wanted, in their printed order."""
    source = Path(wanted.spec or "")
    if wanted.spec and _is_exam(source):
        found = _of_exam(source, wanted)
    elif wanted.variant is not None:
        raise BadInput("--variant goes with an exam's folder, as `quizgen make` writes it.")
    elif source.is_file() and _is_written_out(source):
        found = _brought(source, wanted)
    else:
        found = _generated(
            wanted if wanted.seed is not None else replace(wanted, seed=short_seed())
        )
    for exercise in found if found[1:] else ():
        exercise.replay = replace(exercise.replay, problem=exercise.number)
    if wanted.problem is None:
        return found
    if chosen := [exercise for exercise in found if exercise.number == wanted.problem]:
        return chosen
    numbers = ", ".join(str(exercise.number) for exercise in found)
    raise BadInput(f"there is no problem {wanted.problem}. There are: {numbers}.")


def _is_exam(source: Path) -> bool:
    """A folder that happens to have a bank's name is not one."""
    named_like_a_bank = source.name in banks() and not (source / record.FILE).exists()
    return source.name == record.FILE or (source.is_dir() and not named_like_a_bank)


def _is_written_out(file: Path) -> bool:
    data = read_documents(file)[0].data
    keys = set(map(key_name, data)) if isinstance(data, dict) else set()
    return "topic" in keys and "problems" not in keys


def _generated(wanted: Wanted) -> list[Exercise]:
    settings = {"difficulty": wanted.difficulty, "lang": wanted.lang, "course": wanted.course}
    spec = load_spec(wanted.spec, wanted.topics, wanted.count, **settings)
    with spec.document.located():
        posed = first_variant(spec.entries, str(wanted.seed), Messages(spec.cover.lang))
    levels = [entry.request.difficulty if entry.request else None for entry in spec.entries]
    return [Exercise(at + 1, *pair, wanted, levels[at]) for at, pair in enumerate(posed)]


def _brought(file: Path, wanted: Wanted) -> list[Exercise]:
    _refuse(wanted, "difficulty", "count")
    problems = enumerate(load_problems(file, wanted.lang or "en", wanted.course), 1)
    return _of_topics([Exercise(n, b.posed(n), b.topic, wanted) for n, b in problems], wanted)


def _of_exam(folder: Path, wanted: Wanted) -> list[Exercise]:
    _refuse(wanted, "difficulty", "count", "course")
    exam = record.read_record(folder)
    say = wanted.words(exam.cover.lang)
    problems = enumerate(record.variant_of(_variant(exam, wanted.variant)).problems, 1)
    return _of_topics([Exercise(n, p, restore(p, say), wanted) for n, p in problems], wanted)


def _variant(exam: record.Record, code: str | None) -> Raw:
    if code is None and not exam.variants[1:]:
        return exam.variants[0]
    if code is None:
        raise BadInput(
            f"this exam has {len(exam.variants)} variants. "
            "Add --variant CODE, with the code that is printed on your sheet."
        )
    for raw in [*exam.variants, *exam.replaced]:
        if record.seat_of(raw).id == codes.tidy(code):
            return raw
    raise BadInput(f"this exam has no variant {quoted(code)}. Its code is printed on your sheet.")


def _refuse(wanted: Wanted, *options: str) -> None:
    for option in options:
        if getattr(wanted, option) is not None:
            raise BadInput(
                f"--{option} cannot change the problems of {wanted.spec}: they are fixed."
            )


def _of_topics(found: list[Exercise], wanted: Wanted) -> list[Exercise]:
    names = wanted.topic_names()
    if missing := [name for name in names if all(e.topic.name != name for e in found)]:
        raise BadInput(f"{wanted.spec} has no problem of the topic {missing[0]}.")
    return [exercise for exercise in found if not names or exercise.topic.name in names]
