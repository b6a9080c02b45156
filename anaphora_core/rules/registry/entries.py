"""What the registry knows of a predicate, and how it finds one by name."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, Literal, TypeVar

from attrs import frozen

from anaphora_core.scoring.weighing import NOT

T = TypeVar("T")

THEMES = ("agreement", "binding", "distance", "role", "topic", "meaning")
"""Those of the shipped predicates. A strategy that extends a registry may bring another."""

Use = Literal["pipeline", "comparison", "screening", "weighed", "context"]
"""Who asks a predicate. A strategy file may name a rule of any use.

- `pipeline`: only the ordered pipelines and the rivals.
- `comparison`: the same, and it compares a candidate with the others, so it serves as a tie-breaker.
- `screening`: `ranked` is trained on it, and asks it of every candidate.
- `weighed`: `ranked` is trained on it, and asks it of the shortlist.
- `context`: `ranked` is trained on it, and asks it once, since it looks at the anaphor alone.
"""


def name_of(predicate: Callable[[T], bool]) -> str:
    return getattr(predicate, "__name__", type(predicate).__name__)


@frozen
class Entry(Generic[T]):
    """One predicate, with what a user is told of it."""

    name: str
    theme: str
    use: Use
    holds: Callable[[T], bool]
    text: str
    """A description that ends on the first line, then `Example:` and an example."""
    alias_of: str = ""
    """The predicate that it repeats under another name: `X` or `not X`."""

    @classmethod
    def of(cls, predicate: Callable[[T], bool], theme: str, use: Use, alias_of: str = "") -> "Entry[T]":
        """A function gives its own name, and its docstring gives the rest."""
        return cls(name_of(predicate), theme, use, predicate, predicate.__doc__ or "", alias_of)

    @property
    def description(self) -> str:
        return self.text.partition("\n")[0].partition(" Example:")[0]

    @property
    def example(self) -> str:
        return " ".join(self.text.partition("Example:")[2].partition("\n\n")[0].split())


def listed(theme: str, use: Use, *predicates: Callable[[T], bool]) -> list[Entry[T]]:
    return [Entry.of(predicate, theme, use) for predicate in predicates]


@frozen
class Negation(Generic[T]):
    """The predicate `not X`. Unlike a closure, it can be pickled."""

    of: Callable[[T], bool]

    @property
    def __name__(self) -> str:
        return NOT + name_of(self.of)

    def __call__(self, item: T) -> bool:
        return not self.of(item)


class Registry(Mapping[str, Callable[[T], bool]]):
    """Predicates by name. It also answers to `not X`, though it lists only `X`."""

    __slots__ = ("_entries",)

    def __init__(self, *entries: Entry[T]) -> None:
        self._entries: dict[str, Entry[T]] = {}
        for entry in entries:
            if self._entries.setdefault(entry.name, entry) is not entry:
                raise ValueError(f"two predicates are named {entry.name!r}")

    def __getitem__(self, name: str) -> Callable[[T], bool]:
        holds = self.entry(name).holds
        return Negation(holds) if name.startswith(NOT) else holds

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name.removeprefix(NOT) in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def entry(self, name: str) -> Entry[T]:
        """The entry of `X`, given `X` or `not X`."""
        return self._entries[name.removeprefix(NOT)]

    def used_as(self, *uses: Use) -> dict[str, Callable[[T], bool]]:
        return {name: entry.holds for name, entry in self._entries.items() if entry.use in uses}

    def extended(self, *entries: Entry[T]) -> "Registry[T]":
        """A copy with more predicates."""
        return Registry(*self._entries.values(), *entries)
