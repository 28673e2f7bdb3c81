"""Variants that join an exam later. They follow its record, whatever the defaults have become."""

from dataclasses import replace

from msgspec.structs import replace as replace_fields

from .entry import SpecEntry
from .record import Record, variant_of
from .spec import Spec, load_spec


def recorded_spec(exam: Record) -> Spec:
    """Return the exam's spec, with each problem's parts, points and conventions as recorded."""
    spec = load_spec(exam.spec, made_by=exam.version)
    entries: list[SpecEntry] = []
    for entry, problem in zip(spec.entries, variant_of(exam.variants[0]).problems, strict=True):
        ask, rules = (
            tuple(problem.asked),
            replace_fields(entry.rules, **problem.given["conventions"]),
        )
        request = entry.request and replace(entry.request, ask=ask, rules=rules)
        points = tuple(part.points for part in problem.parts)
        entries.append(replace(entry, ask=ask, rules=rules, request=request, points=points))
    return replace(spec, entries=entries)
