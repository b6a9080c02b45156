"""Finding a user's known entities in a sentence."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from anaphora_core.model.gazetteer import Gazetteer, KnownEntity, letters
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.text import Morphology, Sentence, Token
from anaphora_core.spanish.names import TITLES
from anaphora_core.spanish.pronouns import ARTICLES, CLITICS

_INNER_SIGNS = frozenset(".-'’&")
_NOMINAL = ("PROPN", "NOUN", "ADJ")


@frozen
class Match:
    """The tokens that spell one of an entity's names."""

    entity: KnownEntity
    first: int
    stop: int
    is_proper: bool


def _matches(tokens: Sequence[Token], gazetteer: Gazetteer) -> Iterator[Match]:
    """From left to right, the longest at each place."""
    first = 0
    while first < len(tokens):
        key, found = "", None
        for at in range(first, len(tokens)):
            token = tokens[at]
            if token.form in _INNER_SIGNS and key:
                continue
            key += letters(token.lower) or " "
            if key not in gazetteer.prefixes:
                break
            if key in gazetteer.by_key:
                entity, is_proper = gazetteer.by_key[key]
                if not is_proper or _is_written_as_name(tokens, first, at + 1):
                    found = Match(entity, first, at + 1, is_proper)
        if found:
            yield found
        first = found.stop if found else first + 1


def _is_written_as_name(tokens: Sequence[Token], first: int, stop: int) -> bool:
    """*Rosa* is not *la rosa*. The capital of *Lucía un anillo* says nothing, since it opens its sentence."""
    if all(token.form.islower() or token.lower in ARTICLES for token in tokens[first:stop]):
        return False
    if (
        tokens[first].pos not in ("VERB", "AUX")
        or stop > first + 1
        or (first and tokens[first - 1].pos != "PUNCT")
    ):
        return True
    return any(
        t.morphology.verb_form == "finite" or t.lower in (*(CLITICS - ARTICLES), "no")
        for t in tokens[stop : stop + 1]
    )


def find_known(sentence: Sentence, gazetteer: Gazetteer | None) -> tuple[Sentence, Mapping[int, Match]]:
    """The sentence with each known name tagged as one, and the match of which each token is a part."""
    if gazetteer is None:
        return sentence, {}
    matches = list(_matches(sentence.tokens, gazetteer))
    tokens = list(sentence.tokens)
    for match in matches:
        if match.is_proper:
            _make_name(tokens, match)
    places = {at: match for match in matches for at in range(match.first, match.stop)}
    return evolve(sentence, tokens=tuple(tokens)), places


def _make_name(tokens: list[Token], match: Match) -> None:
    """One flat name from its first capital on. A tree that took it for no phrase is given up."""
    words = tokens[match.first : match.stop]
    first = next(t.index for t in words if not t.form.islower() and t.lower not in ARTICLES)
    span = range(first, match.stop)
    tops = [tokens[at] for at in span if tokens[at].head not in span]
    is_phrase = len(tops) == 1 and tops[0].pos in _NOMINAL and tops[0].relation != "amod"
    for at, token in enumerate(tokens):
        if token.head is not None and not is_phrase:
            token = evolve(token, head=None, relation="")
        elif token.head is not None and at in span:
            head, relation = (tops[0].head, tops[0].relation) if at == first else (first, "flat")
            token = evolve(token, head=head, relation=relation)
        elif token.head in span:
            token = evolve(token, head=first)
        if at in span and token.pos not in ("PROPN", "PUNCT"):
            token = evolve(token, pos="PROPN", lemma=token.lower, morphology=Morphology())
        tokens[at] = token


def _is_someone_else(phrase: NounPhrase, tokens: Sequence[Token], match: Match) -> bool:
    """*Soler* is not *María Soler* or *la señora Soler*, nor *la jefa* one among several or someone's."""
    first, stop, head = phrase.mention.first, phrase.mention.stop, phrase.head
    if (
        first < match.first
        and (before := tokens[match.first - 1]).pos == "PROPN"
        and before.lower not in TITLES
    ):
        return True
    if not match.is_proper:
        is_restricted = match.stop < stop and tokens[match.stop].lower == "de"
        return is_restricted or (phrase.determiner == "indefinite" and match.first > first)
    is_described = head.index < match.first and phrase.type == "person"
    return is_described and len({phrase.gender, match.entity.gender} - {None}) > 1


def as_known(phrase: NounPhrase, tokens: Sequence[Token], match: Match | None) -> NounPhrase:
    """The phrase with what the user said of it. `match` holds its head, or the end of its name."""
    if match is None or phrase.category not in ("common", "proper", "headless"):
        return phrase
    is_inner = phrase.parent is not None and match.first <= phrase.parent.head.index < match.stop
    if is_inner or _is_someone_else(phrase, tokens, match):
        return phrase
    known = match.entity
    return evolve(
        phrase,
        known=known,
        key=known.name.lower(),
        gender=known.gender or phrase.gender,
        number=known.number or phrase.number,
        types=(known.type,) if known.type else phrase.types,
    )
