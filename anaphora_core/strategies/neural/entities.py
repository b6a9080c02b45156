"""Entities, from the links that the evidence draws between noun phrases."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest

from attrs import frozen

from anaphora_core.entities.persons import find_people
from anaphora_core.entities.referent import Referent
from anaphora_core.model.discourse import Entity
from anaphora_core.model.evidence import Evidence, Place
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.spanish.pronouns import POSSESSIVES
from anaphora_core.strategies.neural.mixture import Mixture

Chances = Mapping[NounPhrase, float]

_KEPT = 6


def place_of(phrase: NounPhrase) -> Place:
    return Place(phrase.mention.sentence, phrase.head.index, phrase.category == "coordination")


@frozen(eq=False)
class Linking:
    entities: Sequence[Entity]
    phrases: Mapping[Place, Chances]
    """The full phrases that each place is or leads to, through any anaphors between."""
    sureness: Chances
    """For a phrase that joined an entity, the chance that it belongs there."""

    def phrases_at(self, place: Place) -> Chances:
        return _at(place, self.phrases)


def _at(place: Place, phrases: Mapping[Place, Chances]) -> Chances:
    # A revised tree may have lost a coordination.
    return phrases.get(place) or phrases.get(Place(place.sentence, place.token), {})


def _full_phrases(parses: Sequence[Parse]) -> dict[Place, NounPhrase]:
    """Each by its head, and by the other words of its name."""
    found: dict[Place, NounPhrase] = {}
    for parse in parses:
        full = [phrase for phrase in parse.phrases if phrase.category in FULL_CATEGORIES]
        for phrase in full:
            for token in parse.tokens[phrase.head.index : phrase.mention.stop] if phrase.name else ():
                if token.lower in phrase.name:
                    found[Place(parse.index, token.index)] = phrase
        found.update([(place_of(phrase), phrase) for phrase in full])
    return found


def _followed(links: Sequence[tuple[Place, float]], phrases: Mapping[Place, Chances]) -> Chances:
    chances: dict[NounPhrase, float] = defaultdict(float)
    for place, chance in links:
        for phrase, share in _at(place, phrases).items():
            chances[phrase] += chance * share
    return dict(nlargest(_KEPT, chances.items(), key=lambda item: item[1]))


def link(parses: Sequence[Parse], evidence: Evidence, lexicon: Lexicon, mixture: Mixture) -> Linking:
    """From left to right, each full phrase joins the entity that its links lead to, or starts one."""
    phrases: dict[Place, Chances] = {place: {phrase: 1.0} for place, phrase in _full_phrases(parses).items()}
    for place in sorted(evidence.findings.keys() - phrases.keys()):
        phrases[place] = _followed(evidence[place].links, phrases)
    people = find_people(parses, lexicon)
    holders: dict[NounPhrase, Referent] = {}
    sureness: dict[NounPhrase, float] = {}
    for parse in parses:
        for phrase in parse.phrases:
            if phrase.category not in FULL_CATEGORIES:
                continue
            new = holders[phrase] = Referent.of([phrase], parse, lexicon, people)
            chances: dict[Referent, float] = defaultdict(float)
            # The links of *la mía* are those of its owner.
            links = () if phrase.head.lower in POSSESSIVES else evidence[place_of(phrase)].links
            for other, chance in _followed(links, phrases).items():
                if other in holders and other.head is not phrase.head:
                    chances[holders[other]] += chance
            old = max(
                (one for one in chances if not new.contrasts_with(one)), key=chances.__getitem__, default=None
            )
            if old and chances[old] > _bar(new, old, mixture):
                old.absorb(new)
                holders[phrase], sureness[phrase] = old, chances[old]
    return Linking([referent.entity() for referent in dict.fromkeys(holders.values())], phrases, sureness)


def _bar(new: Referent, old: Referent, mixture: Mixture) -> float:
    """A wrong new description of a person misnames all the anaphors after it, so it needs more support."""
    words = {word for name in new.names for word in name} or new.nouns.keys()
    is_repeated = any(word in old.nouns or any(word in name for name in old.names) for word in words)
    is_person = "person" in (new.type, old.type)
    return mixture.description_above if is_person and not is_repeated else mixture.link_above
