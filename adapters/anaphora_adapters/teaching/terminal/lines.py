"""Lines that wrap under their own indent. Style only repeats what the words say."""

import textwrap
from collections.abc import Iterable

from attrs import frozen

from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.sources.files import open_output

WIDTH = 80
_WIDEST = 100


@frozen
class Line:
    text: str = ""
    lead: str = ""
    """What stands before the first row. Later rows are indented as far."""
    style: str = ""

    def wrapped(self, width: int) -> str:
        rows = textwrap.wrap(
            printable(" ".join(self.text.split("\n"))),
            max(width, len(self.lead) + 10),
            initial_indent=self.lead,
            subsequent_indent=" " * len(self.lead),
            break_on_hyphens=False,
        )
        return "\n".join(rows)


BLANK = Line()


def show(lines: Iterable[Line]) -> None:
    """Write to standard output."""
    from rich.console import Console
    from rich.text import Text

    with open_output(None) as stream:
        console = Console(file=stream, soft_wrap=True)
        width = min(console.width, _WIDEST) if console.is_terminal else WIDTH
        console.print(Text("\n").join(Text(line.wrapped(width), line.style) for line in lines))
