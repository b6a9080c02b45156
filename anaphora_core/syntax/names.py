"""What a text has told of its names: after *la ministra Ana Gil*, a bare *Gil* is a woman."""

from collections.abc import Sequence

from attrs import define, field

from anaphora_core.model.lexicon import Lexicon, SemanticType, unaccented
from anaphora_core.model.text import Gender

Description = tuple[Gender | None, tuple[SemanticType, ...]]


@define
class Names:
    """Filled from left to right, so a later bearer of a surname replaces an earlier one."""

    lexicon: Lexicon
    _known: dict[tuple[str, ...], Description] = field(factory=dict, init=False)

    def learn(self, name: tuple[str, ...], gender: Gender | None, types: tuple[SemanticType, ...]) -> None:
        self._known[name] = (gender, types)
        if types[:1] == ("person",):
            for short in self._short_forms(name):
                self._known[short] = (gender, types)

    def recall(self, name: tuple[str, ...]) -> Description | None:
        return self._known.get(name)

    def _short_forms(self, name: Sequence[str]) -> list[tuple[str, ...]]:
        """Each surname alone, and with those that follow it."""
        start = 2 if len(name) > 2 and unaccented(name[1]) in self.lexicon.first_names else 1
        places = range(start, min(len(name), 6))
        return [*((name[at],) for at in places), *(tuple(name[at:]) for at in places)]
