"""What every output format is given, and what it returns."""

from dataclasses import dataclass, field
from pathlib import Path

Files = dict[str, bytes]


@dataclass
class Output:
    """How to write. `label` tells a batch's files from another's; `notes` go to the user."""

    templates: Path | None = None
    system_fonts: bool = False
    label: str = ""
    notes: list[str] = field(default_factory=list)
