"""What a model that has read a document says of its words. Any model may supply it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from attrs import Attribute, field, frozen
from attrs.validators import optional


class Place(NamedTuple):
    """The head of a noun phrase, a pronoun, or the finite verb of an omitted subject."""

    sentence: int
    token: int
    """Both count from 0, in `Document.sentences` and `Sentence.tokens`."""
    is_coordination: bool = False
    """Whether it is all of *Ana y Luis* that *Ana* heads."""


def _is_chance(_: object, attribute: "Attribute[float]", value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError(f"{attribute.name} must be a chance from 0 to 1, not {value}")


def _links(chances: Mapping[Place, float]) -> tuple[tuple[Place, float], ...]:
    links = tuple([(Place(*place), chance) for place, chance in dict(chances).items()])
    # Chances that were rounded may add up to a little more than one.
    if not all(chance >= 0 for _, chance in links) or not sum([chance for _, chance in links]) <= 1.01:
        raise ValueError("the chances of a word's links must be at least 0, and add up to at most 1")
    return links


@frozen
class Finding:
    """The chances for one word."""

    links: tuple[tuple[Place, float], ...] = field(default=(), converter=_links)
    """That it takes up each other place, if it is a mention. What they lack of 1 is the chance of none."""
    omitted_subject: float = field(default=0.0, validator=_is_chance, kw_only=True)
    """That it is a finite verb whose third-person subject is omitted, whatever its tag."""
    omitted_participant: float = field(default=0.0, validator=_is_chance, kw_only=True)
    """That it is one whose omitted subject is the speaker or the hearer."""
    pronoun: float | None = field(default=None, validator=optional(_is_chance), kw_only=True)
    """That *la* or *este* is a pronoun and no determiner. With `None` the tagger is believed."""


def _read_only(findings: Mapping[Place, Finding]) -> Mapping[Place, Finding]:
    return MappingProxyType({Place(*place): finding for place, finding in findings.items()})


@frozen(repr=False)
class Evidence:
    """The findings on one document. A word with none has no omitted subject and no link."""

    findings: Mapping[Place, Finding] = field(converter=_read_only, hash=False)

    def __getitem__(self, place: Place) -> Finding:
        return self.findings.get(place, _NOTHING)

    def __reduce__(self) -> tuple[type["Evidence"], tuple[dict[Place, Finding]]]:
        return Evidence, (dict(self.findings),)


_NOTHING = Finding()
