"""`quizgen self-check`."""

from typing import Annotated

from typer import Argument, Option

from . import options


def self_check(
    spec: Annotated[
        str | None,
        Argument(
            metavar="[SPEC]",
            help="A spec, a ready bank, a file that `solve` reads, or a folder from `make`.",
        ),
    ] = None,
    topic: options.Topics = None,
    difficulty: Annotated[
        str | None, Option(metavar="D", help="easy, medium or hard (default: your level).")
    ] = None,
    count: Annotated[
        int | None, Option(metavar="N", help="Stop after this many problems of each topic.")
    ] = None,
    seed: options.Seed = None,
    lang: options.Lang = None,
    course: options.Course = None,
    steps: Annotated[bool, Option("--steps", help="Make each decision of the algorithm.")] = False,
    variant: Annotated[
        str | None, Option(metavar="CODE", help="Your sheet's code, if the exam has several.")
    ] = None,
    problem: Annotated[
        int | None, Option(metavar="N", help="Only the problem of this number.")
    ] = None,
    progress: Annotated[bool, Option("--progress", help="Show your mastery by topic.")] = False,
) -> None:
    """Practise in the terminal, with hints and your mistakes named."""
    from quizgen.tutor.exercises import PracticeOptions

    from .tutor import practise, show_progress

    topics = tuple(topic or ())
    chosen = PracticeOptions(
        spec, topics, difficulty, count, seed, lang, course, variant, problem, steps
    )
    if progress:
        show_progress(chosen)
    else:
        practise(chosen)
