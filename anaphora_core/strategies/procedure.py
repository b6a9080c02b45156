"""The paper's resolution procedure (§3.5), for any way of choosing among its candidates."""

from collections.abc import Callable, Sequence

from anaphora_core.detection.anaphors import find_anaphors
from anaphora_core.discourse.chains import make_chains
from anaphora_core.discourse.focus import Focus
from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.results import make_resolution, make_result
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import (
    Cataphoric,
    Exophoric,
    Outcome,
    OutOfScope,
    Resolution,
    Resolved,
    Result,
    Step,
)
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.text import Document
from anaphora_core.syntax import analyse

WINDOW = 4
"""How many earlier sentences offer candidates."""
MOST_CANDIDATES = 300
"""Far more than five real sentences hold. It keeps the time linear on any input."""

Choice = tuple[Candidate | None, Sequence[Step]]
Chooser = Callable[[Anaphor, Sequence[Candidate]], Choice]
"""Picks among the candidates, which come nearest first, and says how."""


def _window(anaphor: Anaphor, memory: Memory) -> list[NounPhrase]:
    phrase = anaphor.phrase
    before, after = memory.around(phrase)
    if anaphor.kind == "reflexive":
        before += [other for other in after if other.clause is phrase.clause]
    else:
        # Only the accusative of *se lo* can be known already and still lie ahead.
        before[:0] = [other for other in after[:1] if other.category == "clitic"]
        here = phrase.mention.sentence
        for sentence in range(here - 1, max(here - WINDOW, 0) - 1, -1):
            before += memory.earlier[sentence]
    return before[:MOST_CANDIDATES]


def _resolve(anaphor: Anaphor, memory: Memory, choose: Chooser) -> Resolution:
    phrase = anaphor.phrase
    if anaphor.settled or anaphor.kind == "possessive":
        return make_resolution(anaphor, anaphor.settled or OutOfScope("unsupported_kind"))
    window = {other: memory.entities[other] for other in _window(anaphor, memory)}
    offers = [(other, memory.antecedents.get(other, other), entity) for other, entity in window.items()]
    chosen, steps = choose(anaphor, Focus.of(anaphor, memory.view(), window).offering(offers).candidates())
    outcome: Outcome = Exophoric()
    if chosen:
        antecedent = chosen.antecedent
        memory.remember(phrase, chosen.entity, antecedent)
        points = Resolved if antecedent.position < phrase.position else Cataphoric
        outcome = points(antecedent.mention, chosen.entity.name)
    listing = Step("candidates", "candidates", tuple([other.mention for other in window]))
    return make_resolution(anaphor, outcome, (listing, *steps))


def _accusatives_first(anaphors: Sequence[Anaphor]) -> list[Anaphor]:
    """In *se lo* only *lo* shows gender and number, so it chooses first."""
    ordered = list(anaphors)
    for at, anaphor in enumerate(anaphors[:-1]):
        if anaphor.kind == "clitic" and anaphor.phrase.head.lower == "se":
            ordered[at], ordered[at + 1] = ordered[at + 1], ordered[at]
    return ordered


def resolve_left_to_right(document: Document, lexicon: Lexicon, name: str, choose: Chooser) -> Result:
    """Resolve the paper's seven kinds. A resolved anaphor stands for its antecedent from then on."""
    parses = analyse(document, lexicon)
    memory = Memory(parses, lexicon)
    resolutions = []
    for parse in parses:
        anaphors = [anaphor for anaphor in find_anaphors(parse) if anaphor.kind != "participant"]
        memory.open_sentence(parse, anaphors)
        answers = {anaphor: _resolve(anaphor, memory, choose) for anaphor in _accusatives_first(anaphors)}
        resolutions += [answers[anaphor] for anaphor in anaphors]
    members = {entity: [*entity.phrases, *phrases] for entity, phrases in memory.anaphors.items()}
    if lexicon.known:  # Aliases make a chain even with no anaphor.
        members = {entity: list(entity.phrases) for entity in set(memory.entities.values())} | members
    return make_result(document, name, resolutions, make_chains(members, {}), memory.view())
