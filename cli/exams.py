"""The commands that make and change an exam's folder."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import options
from .output import progress_bar, tell


def make(
    spec: options.Spec = None,
    topic: options.Topics = None,
    difficulty: options.Difficulty = None,
    count: options.Count = None,
    variants: options.Variants = None,
    roster: options.Roster = None,
    seed: options.Seed = None,
    lang: options.Lang = None,
    course: options.Course = None,
    paper: Annotated[str | None, Option(metavar="P", help="a4 (default) or letter.")] = None,
    formats: options.Formats = None,
    templates: options.Templates = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="A new folder for the exam.")] = None,
    encoding: options.Encoding = None,
) -> None:
    """Write worksheets, worked keys and a grid for the answers."""
    from ..api import making, workers

    with progress_bar() as progress:
        made = making.make(
            spec,
            topics=topic or (),
            difficulty=difficulty,
            count=count,
            variants=variants,
            roster=roster,
            seed=seed,
            lang=lang,
            course=course,
            paper=paper,
            formats=formats or (),
            templates=templates,
            out=out,
            encoding=encoding,
            workers=workers.cores(),
            progress=progress,
        )
    tell(made.notes)
    size = len(made.variants)
    print(f"Made {size} variant{'s' * (size != 1)} in {made.folder}")
    for name, use in _CONTENTS.items():
        if (made.folder / name).exists():
            print(f"  {name:<13} {use}")


_CONTENTS = {
    "students/": "worksheets to hand out",
    "keys/": "worked keys",
    "print/": "worksheets joined for the printer, and a key for marking by hand",
    "lms/": "files to import into Moodle or Canvas; they hold the answers",
    "answers.csv": "the grid to fill in for `quizgen grade` (in Excel, use answers.xlsx)",
    "exam.json": "the record that grading needs; keep it from students",
}
