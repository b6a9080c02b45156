"""A text with its anaphors replaced."""

from attrs import field, frozen


@frozen
class Edit:
    """One change: `text` takes the place of the original from `start` to `end`. Either may be empty."""

    start: int
    end: int
    new_start: int
    """Where `text` starts in the rewritten text."""
    new_end: int
    text: str


@frozen
class Rewriting:
    """The rewritten text, and the edits that lead to it, from left to right."""

    text: str
    edits: tuple[Edit, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text
