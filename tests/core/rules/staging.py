"""From a case to what a predicate is asked of. Plain stand-ins replace all that `ranked` fits."""

import re
from collections.abc import Collection, Sequence

from attrs import evolve

from anaphora_adapters import load_lexicon
from anaphora_core import Anaphor, Candidate, Entity, NounPhrase, Parse
from anaphora_core.detection.anaphors import find_anaphors
from anaphora_core.detection.cues import FiniteClause, finite_clauses
from anaphora_core.discourse.focus import Focus
from anaphora_core.discourse.memory import Memory
from anaphora_core.entities.linker import link_entities
from anaphora_core.entities.referent import Referent
from anaphora_core.model.usage import Usage
from anaphora_core.strategies import procedure
from anaphora_core.strategies.ranked import offers
from anaphora_core.syntax import analyse
from core.rules.notation import Case
from core.rules.sentences import document_of

# The columns are people, organisations, places, messages, things and the rest.
_ANY, _PEOPLE = (400, 150, 100, 100, 100, 150), (95, 3, 1, 0, 0, 1)
_OFTEN, _SELDOM = (95, 5), (1, 99)
USAGE = Usage(
    {
        "subject": {
            "": _ANY,
            **dict.fromkeys(["sonreír", "opinar"], _PEOPLE),
            "salir": (55, 10, 10, 4, 6, 15),
            "constar": (5, 15, 20, 15, 25, 20),
            "durar": (2, 2, 2, 4, 10, 80),
        },
        "possessor": {"": _ANY, "filial": (10, 80, 5, 0, 0, 5)},
        "valency": {"": (30, 70), "llegar": _OFTEN, "tener": _SELDOM},
        "se": {"": (30, 70), "marchar": _OFTEN, "tratar": _SELDOM},
        "omission": {"": (70, 30), "tener": _OFTEN, "parecer": _SELDOM},
        "anaphoricity": {
            "": (17, 83),
            "año": _SELDOM,
            "informe": (30, 70),
            "juez": (50, 50),
            "ministro": _OFTEN,
        },
        "pair": {
            "": (5, 95),
            "ministro vecino": _SELDOM,
            "ministro portavoz": (25, 75),
            "vehículo coche": _OFTEN,
        },
        "antecedence": {"": (6, 94), "ministro": (30, 70), "retraso": _SELDOM},
        "referring": {"": (75, 25), "object saber": _SELDOM, "subject añadir": _OFTEN},
        "agency": {"": (20, 80), "portavoz": _OFTEN},
    }
)
LEXICON = evolve(load_lexicon(), usage=USAGE)


def _parses(case: Case) -> Sequence[Parse]:
    return analyse(document_of(case), LEXICON)


def _repeats(new: Referent, offered: Sequence[Referent], cues: Sequence[Sequence[str]]) -> int | None:
    """A phrase takes up an entity whose name it repeats, or whose noun it repeats with a definite article."""
    for at, found in enumerate(map(set, cues)):
        if found & {"same_name", "end_of_name"} or {"same_head", "definite"} <= found:
            return at
    return None


def finite_clause(case: Case) -> FiniteClause:
    (star,) = case.stars
    (found,) = [f for parse in _parses(case) for f in finite_clauses(parse, USAGE) if f.verb.start in star]
    return found


def link_cues(case: Case) -> Collection[str]:
    earlier, later = case.stars
    found = []

    def choose(new: Referent, offered: Sequence[Referent], cues: Sequence[Sequence[str]]) -> int | None:
        for old, pair in zip(offered, cues, strict=True):
            if new.lead.head.start in later and old.lead.head.start in earlier:
                found.append(pair)
        return _repeats(new, offered, cues)

    link_entities(_parses(case), LEXICON, choose)
    assert found, "the entity is not on offer to the later phrase"
    return found[0]


def _asked(case: Case, anaphors: Sequence[Anaphor]) -> Anaphor:
    """The last Ø, or else the last pronoun."""
    if case.gap is None:
        return [a for a in anaphors if a.phrase.category != "omitted"][-1]
    (found,) = [a for a in anaphors if a.phrase.category == "omitted" and a.phrase.mention.start == case.gap]
    return found


def _resolve(anaphor: Anaphor, memory: Memory) -> None:
    """Take the first entity of the text that agrees. That is a guess if another person agrees too."""
    phrase = anaphor.phrase
    barred = memory.view().subject_entity(phrase.clause) if anaphor.kind == "clitic" else None
    agreeing = [
        entity
        for other in sorted(memory.entities, key=lambda other: other.position)
        if other.position < phrase.position
        and (entity := memory.entities[other]) is not barred
        and other.person == phrase.person
        and phrase.number in (None, entity.number)
        and (phrase.gender is None or entity.gender in (None, phrase.gender))
    ]
    if not agreeing:
        memory.entities.write(phrase, Entity.of(phrase))
        return
    memory.remember(phrase, agreeing[0], offers.nearest_full_phrase(agreeing[0], phrase))
    if any(entity.type == "person" and entity is not agreeing[0] for entity in agreeing):
        memory.doubtful.write(phrase, True)


def read_up_to_anaphor(case: Case, *, linked: bool = True) -> tuple[Anaphor, Memory]:
    parses = _parses(case)
    found = [[a for a in find_anaphors(parse) if not a.settled] for parse in parses]
    asked = _asked(case, [anaphor for anaphors in found for anaphor in anaphors])
    memory = Memory(parses, LEXICON, link_entities(parses, LEXICON, _repeats) if linked else ())
    for parse in parses[: asked.phrase.mention.sentence + 1]:
        memory.open_sentence(parse, found[parse.index])
        for anaphor in found[parse.index]:
            if anaphor.phrase.position < asked.phrase.position and anaphor.kind != "reflexive":
                _resolve(anaphor, memory)
    if asked.phrase.clause.lemma == "parecer":
        memory.doubtful.write(asked.phrase, True)
    return asked, memory


def _text(phrase: NounPhrase) -> str:
    return re.sub("^(al|del) ", "el ", phrase.mention.text.lower())


def _starred(case: Case, phrases: Sequence[NounPhrase]) -> NounPhrase:
    """Of the phrases that a comment might mean, it is the first."""
    if case.named:
        wanted = case.named.lower()
        return next(p for p in phrases if wanted in (_text(p), p.label.lower()))
    (star,) = case.stars
    inside = [p for p in phrases if p.head.start in star]
    exact = [p for p in inside if range(p.mention.start, p.mention.end) == star]
    return (exact or inside)[0]


def candidate(case: Case, use: str) -> Candidate:
    """The pipelines see each phrase; `ranked` sees an entity at its nearest mention. No sieve is applied."""
    is_ranked = use not in ("pipeline", "comparison")
    anaphor, memory = read_up_to_anaphor(case, linked=is_ranked)
    own = anaphor.phrase
    reach = offers.phrases_in_reach(own, memory) if is_ranked else procedure._window(anaphor, memory)
    window = {phrase: memory.entities[phrase] for phrase in reach}
    focus = Focus.of(anaphor, memory.view(), window)
    if use == "context":
        return focus.offering([(own, own, Entity.of(own))]).candidates()[0]
    starred = _starred(case, [phrase for parse in memory.parses for phrase in parse.phrases])
    if is_ranked:
        entity = memory.entities[starred]
        nearest = next(phrase for phrase in window if window[phrase] is entity)
        return focus.offering([(nearest, offers.nearest_full_phrase(entity, own), entity)]).candidates()[0]
    agreeing = [p for p in window if use == "pipeline" or own.number in (None, window[p].number)]
    found = focus.offering([(p, memory.antecedents.get(p, p), window[p]) for p in agreeing]).candidates()
    return next(c for c in found if c.phrase is starred)
