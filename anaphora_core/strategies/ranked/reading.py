"""One pass over a document's anaphors, for any way of choosing among the candidates."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from anaphora_core.detection.anaphors import find_anaphors
from anaphora_core.detection.persons import continues_first_person, shared_person
from anaphora_core.detection.subjects import (
    follows_its_infinitive,
    follows_its_object,
    is_polite_order,
    names_the_asked,
)
from anaphora_core.discourse.chains import make_chains
from anaphora_core.discourse.doubling import doubled_phrase
from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.participants import Participants, is_one_participant
from anaphora_core.discourse.results import make_resolution
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Discourse, Entity, Party
from anaphora_core.model.log import Veto
from anaphora_core.model.resolution import (
    Cataphoric,
    Chain,
    Exophoric,
    NotReferring,
    Outcome,
    OutOfScope,
    Resolution,
    Resolved,
    Step,
)
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.model.text import Person
from anaphora_core.spanish.verbs import PRONOMINAL_VERBS, SELF_DIRECTED_VERBS
from anaphora_core.strategies.pipeline import mentions
from anaphora_core.strategies.ranked.groups import split_antecedent
from anaphora_core.strategies.ranked.offers import is_named, nearest_full_phrase, offer

# No corpus marks split antecedents, so no more than an even chance can be claimed.
_GUESS = 0.5
_DOUBLED = 0.9
DOUBLING = "is_doubled_phrase"
_DOUBTFUL = 0.6
_DOUBTFUL_ODDS = 1.3

PartyChooser = Callable[[NounPhrase, Discourse], tuple[Party | None, float]]
"""Who an anaphor in a turn is, and the chance of that."""


@frozen
class Decision:
    """A choice among candidates. With no candidate, the anaphor has no antecedent."""

    candidate: Candidate | None
    confidence: float = 0.0
    steps: tuple[Step, ...] = ()


class Subjects(NamedTuple):
    """What detection finds in a sentence: the arguments of `Reading.sentence`."""

    omitted: dict[Clause, tuple[Step, ...]]
    persons: dict[Clause, Person]
    chances: dict[Clause, float]


def _order(anaphors: Sequence[Anaphor]) -> list[Anaphor]:
    """Narration before quotation, and a clause's subject before its pronouns, which lean on it."""
    starts: dict[Clause, float] = {}
    for anaphor in anaphors:
        starts.setdefault(anaphor.phrase.clause, anaphor.phrase.position[1])

    def key(anaphor: Anaphor) -> tuple[bool, float]:
        phrase = anaphor.phrase
        place = starts[phrase.clause] - 0.25 if phrase.category == "omitted" else phrase.position[1]
        return phrase.quotation > 0, place

    return sorted(anaphors, key=key)


def _by_rule(rule: str, antecedent: NounPhrase) -> tuple[Step, ...]:
    offered = (antecedent.mention,)
    return Step("candidates", "candidates", offered), Step(rule, "constraint", offered)


def without_antecedent(anaphor: Anaphor) -> Outcome:
    phrase = anaphor.phrase
    if phrase.head.lower == "lo":
        return OutOfScope("neuter")
    if anaphor.kind == "omitted" and phrase.number == "plural":
        return NotReferring("generic_plural")
    return Exophoric("no_likely_candidate")


def _is_part_of_verb(phrase: NounPhrase, kind: str, parse: Parse) -> bool:
    lemma = phrase.verb.lemma if phrase.verb else ""
    if phrase.head.lower != "se":
        return False
    if kind == "clitic":
        is_third = phrase.clause.inflection.person == 3
        return is_third and lemma in PRONOMINAL_VERBS
    is_stressed = any(
        p.head.lower == "sí" and p.preposition == "a" and p.verb is phrase.verb
        for p in parse.phrases_near(phrase.head.index)
    )
    return lemma not in SELF_DIRECTED_VERBS and not is_stressed


@define
class Reading:
    """The state of that pass."""

    memory: Memory
    choose: Callable[[Sequence[Candidate]], Decision]
    reflexive_confidence: float
    min_confidence: float = 0.0
    confidences: dict[NounPhrase, float] = field(factory=dict)
    groups: dict[Entity, Sequence[Entity]] = field(factory=dict)
    groups_by_parts: dict[frozenset[Entity], Entity] = field(factory=dict)
    withheld: set[NounPhrase] = field(factory=set)
    voices: Mapping[str, float] = field(factory=dict, kw_only=True)
    """How often each cue to a speaker or a hearer is right."""
    answer_above: float = field(default=0.0, kw_only=True)
    presences: dict[NounPhrase, float] = field(factory=dict, kw_only=True)
    """The chance that each omitted subject is there at all, and of the person found."""
    participants: Participants = field(factory=Participants, kw_only=True)
    choose_party: PartyChooser | None = field(default=None, kw_only=True)
    """Without it the first cue decides."""

    def sentence(
        self,
        parse: Parse,
        omitted: Mapping[Clause, tuple[Step, ...]],
        persons: Mapping[Clause, Person] | None = None,
        chances: Mapping[Clause, float] | None = None,
    ) -> list[Resolution]:
        """Resolve a sentence, given the clauses that have an omitted subject and the steps that said so.

        `persons` has the verbs that are *yo*'s or *usted*'s, and `chances` how likely each omission is.
        """
        shared = {clause: person for clause in omitted if (person := self._person(clause, parse))}
        kept = {clause for clause, steps in omitted.items() if not steps or self._may_omit(clause, parse)}
        anaphors = find_anaphors(parse, lambda clause, _: clause in kept, {**(persons or {}), **shared})
        self.memory.open_sentence(parse, anaphors)
        self.participants.open_sentence(parse, anaphors)
        resolutions = {}
        for anaphor in _order(anaphors):
            phrase = anaphor.phrase
            detection = (
                omitted[phrase.clause] if phrase.category == "omitted" and phrase.clause in kept else ()
            )
            if detection and detection[0].scores[0].value < _DOUBTFUL_ODDS:
                self.memory.doubtful.write(phrase, True)
            if chances and phrase.category == "omitted" and phrase.clause in chances:
                self.presences[phrase] = chances[phrase.clause]
            outcome, steps = self._resolve(anaphor)
            resolutions[anaphor] = make_resolution(anaphor, outcome, (*steps, *detection))
        return [resolutions[anaphor] for anaphor in anaphors]

    def _person(self, clause: Clause, parse: Parse) -> Person | None:
        if parse.index and continues_first_person(clause, parse, self.memory.parses[parse.index - 1]):
            return 1
        return shared_person(clause, parse)

    def _may_omit(self, clause: Clause, parse: Parse) -> bool:
        veto: Veto | None = None
        if parse.index > 0 and names_the_asked(clause, parse, self.memory.parses[parse.index - 1]):
            veto = "names_the_asked"
        elif is_polite_order(clause, parse):
            veto = "imperative"
        elif follows_its_infinitive(clause, parse):
            veto = "follows_its_infinitive"
        elif follows_its_object(clause, parse):
            veto = "follows_its_object"
        if veto and self.memory.log:
            self.memory.log.veto(parse, clause, veto)
        return veto is None

    def _resolve(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        phrase, memory = anaphor.phrase, self.memory
        parse = memory.parses[phrase.mention.sentence]
        if isinstance(anaphor.settled, Cataphoric) and phrase in self.presences:
            return self._inverted(anaphor.settled, round(1 - self.presences[phrase], 4)), ()
        if anaphor.settled:
            return anaphor.settled, ()
        if _is_part_of_verb(phrase, anaphor.kind, parse):
            return NotReferring("pronominal_verb"), ()
        if anaphor.kind == "reflexive":
            return self._reflexive(phrase)
        if twin := doubled_phrase(phrase, parse):
            confidence = self.voices.get(DOUBLING, _DOUBLED)
            return self._link(phrase, memory.entities[twin], confidence, twin), _by_rule(DOUBLING, twin)
        if is_one_participant(phrase, parse):
            return self._participant(anaphor)
        return self._seek(anaphor)

    def _inverted(self, outcome: Cataphoric, confidence: float) -> Outcome:
        """What passes for a subject after its verb may be an object."""
        is_withheld = confidence < self.min_confidence
        return Exophoric("low_confidence") if is_withheld else evolve(outcome, confidence=confidence)

    def _participant(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        phrase = anaphor.phrase
        party, confidence = self._party(phrase)
        if party is None:
            self._introduce(phrase)
            self.participants.introduce(phrase, self.memory)
            return Exophoric(), ()
        steps = _by_rule(party.cue, nearest_full_phrase(party.entity, phrase))
        return self._link(phrase, party.entity, confidence), steps

    def _party(self, phrase: NounPhrase) -> tuple[Party | None, float]:
        if self.choose_party and phrase.quotation in (discourse := self.memory.view()).turn_at:
            party, chance = self.choose_party(phrase, discourse)
            if party:
                return party, chance
            party = self.participants.same_voice(phrase)
        else:
            party = self.participants.find(phrase, self.memory)
        return party, self.voices.get(party.cue, _GUESS) if party else 0.0

    def _seek(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        phrase = anaphor.phrase
        candidates = offer(anaphor, self.memory)
        if not candidates:
            self._introduce(phrase)
            is_generic = phrase.head.lower == "lo" or phrase.number == "plural"
            return without_antecedent(anaphor) if is_generic else Exophoric(), ()
        decision = self.choose(candidates)
        steps = (Step("candidates", "candidates", mentions(candidates)), *decision.steps)
        if parts := split_antecedent(candidates[0].focus, decision.candidate):
            return self._group(phrase, parts, steps)
        if decision.candidate is None:
            self._introduce(phrase)
            return without_antecedent(anaphor), steps
        return self._link(phrase, decision.candidate.entity, decision.confidence), steps

    def _introduce(self, phrase: NounPhrase) -> None:
        """An anaphor with no antecedent brings in an entity that later ones may share."""
        if phrase.head.lower != "lo":
            types = phrase.types if phrase.person == 3 else ("person",)
            self.memory.entities.write(phrase, evolve(Entity.of(phrase), types=types))

    def _link(
        self, phrase: NounPhrase, entity: Entity, confidence: float, antecedent: NounPhrase | None = None
    ) -> Outcome:
        antecedent = antecedent or nearest_full_phrase(entity, phrase)
        self.memory.remember(phrase, entity, antecedent)
        confidence = min(confidence, _GUESS) if entity in self.groups else confidence
        self.memory.doubtful.write(phrase, confidence < _DOUBTFUL or None)
        confidence = self.confidences[phrase] = round(confidence * self.presences.get(phrase, 1.0), 4)
        parts = self.groups.get(entity)
        is_withheld = confidence < max(self.min_confidence, self.answer_above)
        if is_withheld:
            self.withheld.add(phrase)
        if not parts and not is_named(entity):
            return Exophoric("unnamed_entity")
        if is_withheld:
            return Exophoric("low_confidence")
        if parts:
            first, *others = [nearest_full_phrase(part, phrase).mention for part in parts]
            return Resolved(first, entity.name, confidence, tuple(others))
        points = Resolved if antecedent.position < phrase.position else Cataphoric
        return points(antecedent.mention, entity.name, confidence)

    def _reflexive(self, phrase: NounPhrase) -> tuple[Outcome, tuple[Step, ...]]:
        subject = self.memory.subjects.get(phrase.clause)
        entity = self.memory.entities.get(subject) if subject else None
        if subject is None or entity is None:
            return Exophoric(), ()
        if phrase.head.lower == "se" and entity.type not in (None, "person", "animal"):
            return NotReferring("pronominal_verb"), ()
        confidence = round(self.reflexive_confidence * self.confidences.get(subject, 1.0), 4)
        return self._link(phrase, entity, confidence), _by_rule("is_own_subject", subject)

    def _group(
        self, phrase: NounPhrase, parts: Sequence[Entity], steps: tuple[Step, ...]
    ) -> tuple[Outcome, tuple[Step, ...]]:
        members = tuple([nearest_full_phrase(part, phrase).mention for part in parts])
        steps = (*steps, Step("split_antecedent", "preference", members, satisfied=members))
        group = self.groups_by_parts.get(frozenset(parts))
        if group is None:
            name = " y ".join(part.name for part in parts)
            group = Entity((phrase,), name, phrase.gender, "plural", parts[0].types)
            self.groups[group], self.groups_by_parts[frozenset(parts)] = parts, group
        return self._link(phrase, group, _GUESS), steps

    def chains(self) -> tuple[Chain, ...]:
        members: dict[Entity, list[NounPhrase]] = {}
        for phrase, entity in self.memory.entities.items():
            # In CorefUD, a *que* that is tagged as a conjunction would pass for the entity's name.
            if phrase not in self.withheld and (phrase.category != "relative" or phrase.head.pos == "PRON"):
                members.setdefault(entity, []).append(phrase)
        groups = {group: parts for group, parts in self.groups.items() if group in members}
        return make_chains(members, groups)
