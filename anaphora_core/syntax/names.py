"""What a text has told of its names: after *la ministra Ana Gil*, a bare *Gil* is a woman."""

from attrs import define, field

from anaphora_core.model.lexicon import AGENTS, Lexicon, SemanticType, likeliest, unaccented
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.text import Gender
from anaphora_core.syntax.nominals import gender_of_name

Name = tuple[str, ...]
Types = tuple[SemanticType, ...]

_PERSON: Types = ("person",)
_LONGEST = 6


def _abbreviates(name: Name, types: Types, host: NounPhrase) -> bool:
    has_its_initial = not types and len(name) == 1 and len(host.name) > 1 and name[0][0] == host.name[0][0]
    return host.type == "company" and (likeliest(types) == "company" or has_its_initial)


@define
class Names:
    """Filled from left to right, so a later bearer of a surname replaces an earlier one."""

    lexicon: Lexicon
    _known: dict[Name, tuple[Gender | None, Types]] = field(factory=dict, init=False)

    def describe_noun(self, name: Name, gender: Gender | None, types: Types) -> Types:
        """*La ministra Ana Gil*. A first name makes a person of *el extremo David Gil* too."""
        by_first_name = gender_of_name(name, self.lexicon)
        if by_first_name and len(name) > 1 and likeliest(types) not in ("company", "address"):
            types = _PERSON
        self._learn(name, gender or by_first_name, types)
        return types

    def describe_with_article(
        self, name: Name, gender: Gender | None, types: Types, has_epithet: bool
    ) -> Types:
        """*El Betis* is a body, but a person too takes the article before an adjective: *el propio Gil*."""
        if has_epithet:
            known = self._known.get(name)
            if (known and known[1] == _PERSON) or self._is_first_name(name, gender):
                types = _PERSON
        if types == _PERSON or (likeliest(types) == "company" and " ".join(name) not in self.lexicon.names):
            self._learn(name, gender, types)
        return types

    def describe_bare(
        self, name: Name, gender: Gender | None, types: Types, host: NounPhrase | None, speaks: bool
    ) -> tuple[Gender | None, Types]:
        """A name with no article. `host` is the phrase to which it is an appositive."""
        may_be_person = likeliest(types) in (None, "person")
        if may_be_person and host and host.type == "person" and host.number != "plural":
            gender, types = gender_of_name(name, self.lexicon) or host.gender, _PERSON
        elif known := self._known.get(name):
            return known[0] or gender, known[1]
        elif types and may_be_person:
            gender = gender_of_name(name, self.lexicon) or gender
        elif host and host.category == "proper" and _abbreviates(name, types, host):
            gender, types = host.gender, host.types  # La Unión Europea (UE).
        elif speaks and not types:
            types = _PERSON
        if likeliest(types) in AGENTS:
            self._learn(name, gender, types)
        return gender, types

    def _is_first_name(self, name: Name, gender: Gender | None) -> bool:
        """*La pobre Eugenia*, but not *la vieja Valencia*."""
        own = gender_of_name(name, self.lexicon)
        return own is not None and (len(name) > 1 or (own == gender and name[0] not in self.lexicon.names))

    def _learn(self, name: Name, gender: Gender | None, types: Types) -> None:
        if not types:
            return
        known = self._known[name] = (gender, types)
        if types[0] == "person":
            # Each surname stands for the person, alone and with those that follow it.
            start = 2 if len(name) > 2 and unaccented(name[1]) in self.lexicon.first_names else 1
            for at in range(start, min(len(name), _LONGEST)):
                self._known[name[at : at + 1]] = self._known[name[at:]] = known
