"""The one place that writes to a `Discourse` while a document is resolved."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from attrs import define

from anaphora_core.discourse.focus import Focus
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Chain
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse


def relative_head(phrase: NounPhrase, parse: Parse) -> NounPhrase | None:
    """The phrase that a relative pronoun takes up."""
    clause = phrase.clause
    if phrase.category != "relative" or clause.host is None:
        return None
    host = parse.phrases[clause.host]
    is_plural = (
        phrase.role == "subject" and clause.verb is not None and clause.verb.morphology.number == "plural"
    )
    if host.coordination and is_plural and host.number != "plural":
        return host.coordination
    return host if host.category in FULL_CATEGORIES else None


@define
class Memory:
    """The tables behind a `Discourse`, which rules can only read."""

    discourse: Discourse
    entities: dict[NounPhrase, Entity]
    antecedents: dict[NounPhrase, NounPhrase]
    anaphors: dict[Entity, list[NounPhrase]]
    subjects: dict[Clause, NounPhrase]
    doubtful: set[NounPhrase]
    sentences: list[Sequence[NounPhrase]]
    """The phrases of each sentence reached so far, omitted subjects included."""

    @classmethod
    def of(cls, parses: Sequence[Parse], lexicon: Lexicon, linked: Iterable[Entity] = ()) -> "Memory":
        """Start with every full phrase as an entity of its own, unless `linked` holds it."""
        entities = {phrase: entity for entity in linked for phrase in entity.phrases}
        antecedents: dict[NounPhrase, NounPhrase] = {}
        anaphors: dict[Entity, list[NounPhrase]] = {}
        full = [phrase for parse in parses for phrase in parse.phrases if phrase.category in FULL_CATEGORIES]
        entities.update([(phrase, Entity.of(phrase)) for phrase in full if phrase not in entities])
        subjects = {}
        for parse in parses:
            for clause in parse.clauses:
                if clause.subject is not None:
                    subjects[clause] = parse.phrases[clause.subject]
            for phrase in parse.phrases:
                if phrase.category == "relative" and (host := relative_head(phrase, parse)):
                    entities[phrase], antecedents[phrase] = entities[host], host
        repetitions = Counter([phrase.key for phrase in full])
        collocations = Counter([(phrase.key, phrase.verb.lemma) for phrase in full if phrase.verb])
        doubtful: set[NounPhrase] = set()
        discourse = Discourse(
            parses, lexicon, repetitions, collocations, entities, antecedents, anaphors, subjects, doubtful
        )
        return cls(discourse, entities, antecedents, anaphors, subjects, doubtful, [])

    def open_sentence(self, parse: Parse, anaphors: Iterable[Anaphor]) -> None:
        omitted = [a.phrase for a in anaphors if a.phrase.category == "omitted" and a.settled is None]
        self.subjects.update([(phrase.clause, phrase) for phrase in omitted])
        phrases = sorted([*parse.phrases, *omitted], key=lambda p: p.position) if omitted else parse.phrases
        self.sentences.append(phrases)

    def around(self, phrase: NounPhrase) -> tuple[list[NounPhrase], list[NounPhrase]]:
        """The known phrases of a sentence before an anaphor and after it, each nearest first."""
        phrases, known = self.sentences[phrase.mention.sentence], self.entities
        at = phrases.index(phrase)
        return [p for p in reversed(phrases[:at]) if p in known], [p for p in phrases[at + 1 :] if p in known]

    def earlier(self, sentence: int) -> list[NounPhrase]:
        """The known phrases of an earlier sentence, last first."""
        known = self.entities
        return [phrase for phrase in reversed(self.sentences[sentence]) if phrase in known]

    def candidates(self, focus: Focus, phrases: Iterable[NounPhrase]) -> list[Candidate]:
        anaphor, discourse, entities, antecedents = (
            focus.anaphor,
            self.discourse,
            self.entities,
            self.antecedents,
        )
        here = anaphor.phrase.mention.sentence
        return [
            Candidate(
                anaphor, p, antecedents.get(p, p), entities[p], here - p.mention.sentence, discourse, focus
            )
            for p in phrases
        ]

    def remember(self, phrase: NounPhrase, entity: Entity, antecedent: NounPhrase) -> None:
        self.entities[phrase], self.antecedents[phrase] = entity, antecedent
        self.anaphors.setdefault(entity, []).append(phrase)


def make_chains(
    members: Mapping[Entity, Sequence[NounPhrase]], groups: Mapping[Entity, Sequence[Entity]]
) -> tuple[Chain, ...]:
    """The entities with two mentions or more, and the groups with their parts, by first mention."""
    needed = {*groups, *(part for parts in groups.values() for part in parts)}
    ordered = {
        entity: sorted(set(phrases), key=lambda phrase: (phrase.position, -phrase.mention.stop))
        for entity, phrases in members.items()
        if len(phrases) > 1 or entity in needed
    }
    entities = sorted(
        ordered,
        key=lambda entity: (ordered[entity][0].position, -ordered[entity][0].mention.stop),
    )
    number = {entity: index for index, entity in enumerate(entities)}
    return tuple(
        Chain(
            entity.name,
            entity.types[0] if entity.types else None,
            tuple([phrase.mention for phrase in ordered[entity]]),
            tuple([number[part] for part in groups.get(entity, ())]),
        )
        for entity in entities
    )
