"""`quizgen solve`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options


def solve(
    file: Annotated[Path, Argument(metavar="FILE", help="One or more YAML documents.")],
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a problem.")] = False,
    out: Annotated[
        Path | None, Option(metavar="PATH", help="Write a key: a folder, or a file like key.pdf.")
    ] = None,
    formats: options.Formats = None,
    lang: options.Lang = None,
    course: options.Course = None,
) -> None:
    """Solve a problem that you bring, step by step."""
    from ..api import solving

    problems = solving.bring(file, lang or "en", course)
    if as_json:
        print("\n".join([json.dumps(problem.result(), ensure_ascii=False) for problem in problems]))
    if out:
        for path in solving.write_key(problems, out, formats or ()) if not as_json else ():
            print(f"Wrote {path}")
