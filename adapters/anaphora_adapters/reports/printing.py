"""The two forms of every report. Tables are Markdown, so that they can be pasted."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal

from cattrs import unstructure
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.storage.provenance import Provenance

FORMAT = 1
ReportFormat = Literal["table", "json"]

Cell = str | int | float | None
# Wider than any table: a narrow terminal may fold a line, but no figure is ever cut short.
_WIDTH = 1000


def percent(share: float) -> float:
    return round(100 * share, 1)


def as_json(report: object) -> str:
    return json.dumps({"format": FORMAT, **unstructure(report)}, indent=2) + "\n"


def origin(provenance: Provenance) -> str:
    corpus = f"{printable(provenance.corpus)} (sha256 {provenance.sha256[:12]})"
    return f"{corpus}, anaphora-es {provenance.version}, {provenance.date}"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Columns of words are set to the left, and columns of figures to the right."""
    body = list(rows)
    grid = Table(box=box.MARKDOWN)
    for place, name in enumerate(header):
        is_text = all(isinstance(row[place], str) for row in body)
        grid.add_column(Text(printable(name)), justify="left" if is_text else "right")
    for row in body:
        grid.add_row(*(Text("-" if cell is None else printable(str(cell))) for cell in row))
    console = Console(width=_WIDTH, color_system=None)
    with console.capture() as captured:
        console.print(grid)
    return f"{printable(title)}\n\n{captured.get().strip()}\n"
