"""Writing variants in each format: the part of making an exam that workers do."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec
from msgspec import Struct

from quizgen.exam import folder, record
from quizgen.exam.posing import restore
from quizgen.exam.record import VariantHeader
from quizgen.exam.variants import ProblemPlan
from quizgen.model.blocks import Exposition
from quizgen.model.convert import comma_separated, one_of
from quizgen.model.errors import BadInput, quoted
from quizgen.model.problem import Cover, Variant
from quizgen.render.formats import FORMATS
from quizgen.render.output import Output
from quizgen.render.sheet import Sheet
from quizgen.templates.messages import Messages

from .workers import Mapper, ProgressCallback, chunks


def read_formats(formats: Sequence[str]) -> list[str]:
    names = [name for name in comma_separated(formats) if name.strip()]
    return list(dict.fromkeys(one_of("format", name, FORMATS) for name in names or ["pdf"]))


@dataclass
class Printer:
    """`system_names` need the system's fonts; `unprintable` ones are left off PDFs."""

    cover: Cover
    formats: Sequence[str]
    stage: Path
    templates: Path | None = None
    system_fonts: bool = False
    system_names: set[str] = field(default_factory=set)
    unprintable: set[str] = field(default_factory=set)

    def check_fonts(self, spec: object, seats: Sequence[VariantHeader | Variant]) -> list[str]:
        """Find out which texts our fonts lack, and return what the user should know of that."""
        if not {"pdf", "print"} & set(self.formats):
            return []
        from quizgen.render.pdf.glyphs import unprintable

        own = sorted(set(msgspec.json.encode(spec).decode()))
        lacking = unprintable(own)
        self.system_fonts = bool(lacking)
        if missing := unprintable(lacking, system_fonts=True):
            shown = f"{missing[0]} (U+{ord(missing[0]):04X})"
            raise BadInput(
                f"no font on this computer has the spec's character {shown}. Install one, or reword."
            )
        self.system_names = set(
            unprintable([text for s in seats for text in (s.name, s.student or "")])
        )
        self.unprintable = set(unprintable(sorted(self.system_names), system_fonts=True))
        return [
            f"No font on this computer can print {quoted(text)}, so the PDFs of {seat.student} "
            f"(variant {seat.id}) leave that out."
            for seat in seats
            for text in (seat.name, seat.student or "")
            if text in self.unprintable
        ]

    def paper(self, variant: Variant, expositions: Sequence[Exposition] | None = None) -> Sheet:
        say = Messages(self.cover.lang)
        expositions = expositions or [restore(problem, say) for problem in variant.problems]
        return Sheet(
            self.cover, variant, expositions, folder.file_stem(variant.student, variant.id)
        )

    def write(self, name: str, papers: Sequence[Sheet], label: str = "") -> list[str]:
        """Write the papers in one format, and return its notes."""
        texts = {text for p in papers for text in (p.variant.name, p.variant.student)}
        output = Output(self.templates, self.system_fonts or bool(texts & self.system_names), label)
        if name in ("pdf", "print") and texts & self.unprintable:
            papers = [replace(paper, variant=self._printable(paper.variant)) for paper in papers]
        folder.write_all(self.stage, FORMATS[name].write(papers, output))
        return output.notes

    def _printable(self, variant: Variant) -> Variant:
        name, student = (
            "" if text in self.unprintable else text for text in (variant.name, variant.student)
        )
        return msgspec.structs.replace(variant, name=name, student=student)

    def write_each(self, paper: Sheet) -> list[str]:
        singly = (name for name in self.formats if FORMATS[name].batch == 1)
        return [note for name in singly for note in self.write(name, [paper])]


def pose_and_print(
    job: tuple[Printer, Sequence[ProblemPlan], Sequence[tuple[VariantHeader, Sequence[Struct]]]],
) -> tuple[list[bytes], list[str]]:
    """Return the new variants as the record holds them, and the formats' notes."""
    printer, lots, drawn = job
    say, variants, notes = Messages(printer.cover.lang), [], []
    for seat, givens in drawn:
        posed = [lot.pose(given, say) for lot, given in zip(lots, givens, strict=True)]
        variant = Variant(
            seat.id,
            seat.student,
            [problem for problem, _ in posed],
            seat.name,
            seat.seat,
            seat.aliases,
            seat.ids,
        )
        notes += printer.write_each(printer.paper(variant, [topic for _, topic in posed]))
        variants.append(record.encode(variant))
    return variants, notes


def _reprint(job: tuple[Printer, str, Sequence[bytes], str]) -> list[str]:
    printer, name, variants, label = job
    papers = [printer.paper(record.variant_of(variant)) for variant in variants]
    if name:
        return printer.write(name, papers, label)
    return [note for paper in papers for note in printer.write_each(paper)]


def print_batches(
    printer: Printer,
    variants: Sequence[bytes],
    first: int,
    spread: Mapper,
    progress: ProgressCallback,
    singly: bool = False,
) -> list[str]:
    """Write the formats that join variants, and with `singly` the others too. `first` counts from 0."""
    jobs = [(printer, "", batch, "") for batch in chunks(variants, 10) if singly]
    for name in printer.formats:
        size = FORMATS[name].batch or len(variants)
        for number, batch in enumerate(chunks(variants, size) if FORMATS[name].batch != 1 else ()):
            start = first + number * size + 1
            jobs.append((printer, name, batch, f"{start:04}-{start + len(batch) - 1:04}"))
    notes = []
    for found in spread(_reprint, jobs):
        notes += found
        progress("Writing", 1, len(jobs))
    return notes
