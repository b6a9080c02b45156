"""The pass over a document's anaphors, with the candidates that the evidence proposes."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from attrs import define, field

from anaphora_core.discourse.focus import Focus
from anaphora_core.discourse.grammar import misfit
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Entity
from anaphora_core.model.evidence import Evidence, Place
from anaphora_core.model.resolution import Outcome, Score, Step, Weight
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.scoring.weighing import log_odds, softmax
from anaphora_core.strategies.neural.entities import Linking, place_of
from anaphora_core.strategies.neural.mixture import ENCODER, Mixture
from anaphora_core.strategies.neural.proposals import omission
from anaphora_core.strategies.pipeline import mentions
from anaphora_core.strategies.ranked.groups import split_antecedent
from anaphora_core.strategies.ranked.offers import (
    barred_by,
    is_named,
    is_reported,
    nearest_full_phrase,
    offer,
    phrases_in_reach,
)
from anaphora_core.strategies.ranked.reading import Decision, Reading, without_antecedent

_NEGLIGIBLE = 0.003
_MOST = 0.6
# So many of the sieve's nearest candidates are weighed even if the evidence has no link to them.
_ALSO_NEAREST = 5


def _is_writer(focus: Focus) -> bool:
    """Whether the anaphor is the *yo* of a text that reports nobody's speech."""
    is_one = (focus.anaphor.phrase.person, focus.anaphor.phrase.number) == (1, "singular")
    return is_one and not (focus.discourse.turns or is_reported(focus))


def _is_told_of(entity: Entity) -> bool:
    """In *Pedro cerró la tienda. Llegué tarde*, neither he nor it is the writer."""
    is_third = entity.phrases[0].person == 3 and entity.number == "singular"
    return is_third and (entity.times_subject > 0 or entity.type not in ("person", None))


@define(kw_only=True)
class NeuralReading(Reading):
    evidence: Evidence
    linking: Linking
    mixture: Mixture
    given: Collection[tuple[int, int]]
    """The sentence and word of each omitted subject that the input marks."""
    beliefs: dict[Place, Mapping[Entity, float]] = field(factory=dict)
    """For each anaphor so far, the chance of each entity. A doubt passes on to those that take it up."""

    def detect(self, parse: Parse) -> dict[Clause, tuple[Step, ...]]:
        """The clauses that have an omitted subject, each with the step that says how likely it is."""
        found: dict[Clause, tuple[Step, ...]] = {}
        for clause in parse.clauses:
            odds = round(log_odds(chance := self._presence(parse.index, clause)), 2)
            score = Score(None, odds, (Weight((ENCODER,), odds),))
            if self.memory.log:
                self.memory.log.weigh(parse, clause, score)
            if clause.is_marked_omitted:
                step = Step("omitted_subject_detection", "ranking", (), scores=(score,))
                found[clause] = (step,) if chance < 1 else ()
        return found

    def _presence(self, sentence: int, clause: Clause) -> float:
        words = {(sentence, word.index) for word in (clause.head, clause.verb) if word}
        if any(word in self.given for word in words):
            return 1.0
        return min(max(omission(self.evidence[Place(*word)]) for word in words), 0.9999)

    def _resolve(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        answer = super()._resolve(anaphor)
        # What a rule has settled is in no doubt for the anaphors that take it up.
        if anaphor.kind != "reflexive" and (entity := self.memory.entities.get(anaphor.phrase)):
            self.beliefs.setdefault(place_of(anaphor.phrase), {entity: 1.0})
        return answer

    def _participant(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        """The turns only offer a speaker or a hearer, who is weighed with the rest."""
        return self._seek(anaphor)

    def _seek(self, anaphor: Anaphor) -> tuple[Outcome, tuple[Step, ...]]:
        phrase = anaphor.phrase
        support, naming = self._support(phrase)
        candidates = self._candidates(anaphor, self._past_predicate(anaphor, support))
        decision = self.choose(candidates) if candidates else Decision(None)
        steps = (Step("candidates", "candidates", mentions(candidates)), *decision.steps)
        chosen, chance = decision.candidate, decision.confidence
        is_unmatched = chosen is None or chosen.entity.number == "singular" or chance < 0.5
        if candidates and is_unmatched and (parts := split_antecedent(candidates[0].focus, chosen)):
            outcome, steps = self._group(phrase, parts, steps)
            self.beliefs[place_of(phrase)] = {self.memory.entities[phrase]: 1.0}
            return outcome, steps
        if chosen is None:
            self._introduce(phrase)
            outcome = without_antecedent(anaphor)
        else:
            if phrase.category == "omitted":
                chance *= self._presence(phrase.mention.sentence, phrase.clause)
            chance *= naming.get(chosen.entity, 1.0)
            outcome = self._link(phrase, chosen.entity, self.mixture.confidence(chance))
        self._believe(phrase, candidates, decision)
        return outcome, steps if candidates else ()

    def _support(self, anaphor: NounPhrase) -> tuple[Mapping[Entity, float], Mapping[Entity, float]]:
        """The chance of each entity and, if it is right, the chance that its nearest phrase is too."""
        support: dict[Entity, float] = defaultdict(float)
        sound: dict[Entity, float] = defaultdict(float)
        for place, chance in self.evidence[place_of(anaphor)].links:
            for entity, share, sureness in self._behind(place, anaphor):
                support[entity] += chance * share
                sound[entity] += chance * share * sureness
        kept = {entity: chance for entity, chance in support.items() if chance > _NEGLIGIBLE}
        return kept, {entity: sound[entity] / chance for entity, chance in kept.items()}

    def _past_predicate(self, anaphor: Anaphor, support: Mapping[Entity, float]) -> Mapping[Entity, float]:
        """*Es el río más largo*: that a subject is its predicate says nothing of who it is.

        So the predicate's chance goes to an earlier entity that has most of what is left.
        """
        pronoun = anaphor.phrase
        if pronoun.role != "subject":
            return support
        own = next(
            (e for e in support if (p := e.phrases[0]).clause is pronoun.clause and p.role == "predicate"),
            None,
        )
        earlier = [e for e in support if is_named(e) and e.phrases[0].position < pronoun.position]
        best = max(earlier, key=support.__getitem__, default=None)
        if own is None or best is None or support[best] < (1 - support[own]) * _MOST:
            return support
        return {**support, best: support[best] / (1 - support[own] + _NEGLIGIBLE), own: 0.0}

    def _behind(self, place: Place, anaphor: NounPhrase) -> Iterator[tuple[Entity, float, float]]:
        if place in self.beliefs:
            yield from ((entity, share, 1.0) for entity, share in self.beliefs[place].items())
            return
        for phrase, share in self.linking.phrases_at(place).items():
            entity = self.memory.entities[phrase]
            nearest = nearest_full_phrase(entity, anaphor)
            later = max(nearest, phrase, key=lambda one: one.position)
            yield entity, share, 1.0 if nearest is phrase else self.linking.sureness.get(later, 1.0)

    def _candidates(self, anaphor: Anaphor, support: Mapping[Entity, float]) -> list[Candidate]:
        """One for each entity, at its nearest mention. Those that follow the anaphor come last."""
        pronoun, memory = anaphor.phrase, self.memory
        sieved = offer(anaphor, memory)
        seen = {one.entity: one.phrase for one in sieved[:_ALSO_NEAREST]}
        party = self.participants.find(pronoun, memory) if pronoun.person != 3 else None
        for entity in [e for e in (*support, party.entity if party else None) if e and e not in seen]:
            before = [p for p in memory.anaphors.get(entity, ())[-2:] if p.position < pronoun.position]
            nearest = nearest_full_phrase(entity, pronoun)
            behind = [nearest, *before] if nearest.position < pronoun.position else before or [nearest]
            seen[entity] = max(behind, key=lambda phrase: phrase.position)

        def nearness(entity: Entity) -> tuple[bool, float, float, int]:
            sentence, word = position = seen[entity].position
            sign = 1 if position > pronoun.position else -1
            return sign > 0, sign * sentence, sign * word, seen[entity].mention.stop

        window = {phrase: memory.entities[phrase] for phrase in phrases_in_reach(pronoun, memory)}
        focus = Focus.of(anaphor, memory.view(), window)
        barred = barred_by(focus)
        refusals = {e: cause for e in seen if (cause := barred.get(e) or misfit(pronoun, e, focus.discourse))}
        if _is_writer(focus):
            refusals.update((e, "own_voice") for e in seen if e is not memory.narrator and _is_told_of(e))
        if memory.log:
            for one in sieved:
                if one.entity not in seen:
                    memory.log.refuse(pronoun, one.phrase, "unlinked")
            for entity, cause in refusals.items():
                memory.log.refuse(pronoun, seen[entity], cause)
        offers = [
            (seen[e], nearest_full_phrase(e, pronoun), e)
            for e in sorted(seen, key=nearness)
            if e not in refusals
        ]
        return focus.offering(offers, support).candidates()

    def _believe(self, phrase: NounPhrase, candidates: Sequence[Candidate], decision: Decision) -> None:
        entities: dict[object, Entity | None] = {one.phrase.mention: one.entity for one in candidates}
        own = self.memory.entities.get(phrase)
        # The chance of no antecedent is that of an entity that the text does not name.
        entities[None] = own if own and not is_named(own) else None
        scores = decision.steps[-1].scores if candidates else (Score(None, 0.0),)
        belief: dict[Entity, float] = defaultdict(float)
        for score, chance in zip(scores, softmax([score.value for score in scores]), strict=True):
            if entity := entities[score.candidate]:
                belief[entity] += chance
        self.beliefs[place_of(phrase)] = belief
