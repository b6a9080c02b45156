"""The record that grows while a document is resolved."""

from collections import Counter
from collections.abc import Iterable, Sequence

from anaphora_core.discourse.aliases import join_aliases
from anaphora_core.discourse.cast import cast_of
from anaphora_core.discourse.history import Ledger, Prefix, Snapshot
from anaphora_core.discourse.turns import find_turns, index_turns, narrator_name
from anaphora_core.model.discourse import Anaphor, Cast, Discourse, Entity
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.log import Log
from anaphora_core.model.read_only import Tally
from anaphora_core.model.syntax import FULL_CATEGORIES, REACH, NounPhrase, Parse


def relative_head(phrase: NounPhrase, parse: Parse) -> NounPhrase | None:
    """The phrase that a relative pronoun takes up."""
    clause = phrase.clause
    if phrase.category != "relative" or clause.host is None:
        return None
    host = parse.phrases[clause.host]
    is_plural = phrase.role == "subject" and clause.inflection.number == "plural"
    if host.coordination and is_plural and host.number != "plural":
        return host.coordination
    return host if host.category in FULL_CATEGORIES else None


class Memory:
    """Rules never see it: each anaphor gets a `view`."""

    def __init__(self, parses: Sequence[Parse], lexicon: Lexicon, linked: Iterable[Entity] = ()) -> None:
        """Start with every full phrase as an entity of its own, unless `linked` holds it."""
        entities = {phrase: entity for entity in linked for phrase in entity.phrases}
        full = [phrase for parse in parses for phrase in parse.phrases if phrase.category in FULL_CATEGORIES]
        entities.update([(phrase, Entity.of(phrase)) for phrase in full if phrase not in entities])
        if lexicon.known:
            joined = list(join_aliases(dict.fromkeys(entities.values())))
            entities.update([(phrase, entity) for entity in joined for phrase in entity.phrases])
        antecedents, subjects = {}, {}
        for parse in parses:
            for clause in parse.clauses:
                if clause.subject is not None:
                    subjects[clause] = parse.phrases[clause.subject]
            for phrase in parse.phrases:
                if phrase.category == "relative" and (host := relative_head(phrase, parse)):
                    entities[phrase], antecedents[phrase] = entities[host], host
        repetitions = Tally(Counter([phrase.key for phrase in full]))
        collocations = Tally(Counter([(phrase.key, phrase.verb.lemma) for phrase in full if phrase.verb]))
        turns = find_turns(parses)
        humans = (entities[p] for p in full if p.number == "singular" and entities[p].type == "person")
        self._text = Discourse(
            *(parses, lexicon, repetitions, collocations, {}, {}, {}, {}),
            turns=turns,
            turn_at=index_turns(turns),
            first_human=next(humans, None),
        )
        name = narrator_name(parses, turns)
        self.narrator = entities.get(name) if name else None
        self._protagonist: Entity | None = None
        self._answered: Counter[Entity | None] = Counter()
        self._casts: list[Cast] = []
        self._anaphors: dict[Entity, list[NounPhrase]] = {}
        self.parses = parses
        self.entities, self.antecedents = Ledger(entities), Ledger(antecedents)
        self.subjects = Ledger(subjects)
        self.anaphors = Ledger[Entity, Sequence[NounPhrase]]({})
        self.doubtful = Ledger[NounPhrase, bool]({})
        self.earlier: list[Sequence[NounPhrase]] = []
        """For each sentence before the open one, its phrases that have an entity, last first."""
        self.log: Log | None = None
        self._open: Sequence[NounPhrase] = ()
        self._places: dict[NounPhrase, int] = {}

    def view(self) -> Discourse:
        """The history as it stands now, at a cost that does not grow with the text."""
        text = self._text
        counts = text.parses, text.lexicon, text.repetitions, text.collocations
        names = Snapshot(self.entities), Snapshot(self.antecedents), Snapshot(self.anaphors)
        subjects, doubtful = Snapshot(self.subjects), Snapshot(self.doubtful)
        return Discourse(
            *(*counts, *names, subjects, doubtful, text.sentence_starts, text.fillers),
            paragraphs=text.paragraphs,
            turns=text.turns,
            turn_at=text.turn_at,
            casts=Prefix(self._casts),
            narrator=self.narrator,
            protagonist=self._protagonist,
            first_human=text.first_human,
        )

    def _close_turns(self, sentence: int) -> None:
        """Settle who spoke the turns that are over. The sentence after one may still say."""
        turns, casts = self._text.turns, self._casts
        while len(casts) < len(turns) and turns[len(casts)].last + 1 < sentence:
            casts.append(cast_of(len(casts), self.view()))

    def open_sentence(self, parse: Parse, anaphors: Iterable[Anaphor]) -> None:
        self._close_turns(parse.index)
        omitted = [a.phrase for a in anaphors if a.phrase.category == "omitted" and a.settled is None]
        for phrase in omitted:
            self.subjects.write(phrase.clause, phrase)
        phrases = sorted([*parse.phrases, *omitted], key=lambda p: p.position) if omitted else parse.phrases
        if parse.index:
            self.earlier.append([p for p in reversed(self._open[-REACH:]) if p in self.entities])
        self._open, self._places = phrases, {phrase: at for at, phrase in enumerate(phrases)}

    def around(self, phrase: NounPhrase) -> tuple[list[NounPhrase], list[NounPhrase]]:
        """The known phrases of the open sentence before an anaphor and after it, each nearest first."""
        at, known = self._places[phrase], self.entities
        before, after = self._open[max(at - REACH, 0) : at], self._open[at + 1 : at + 1 + REACH]
        return [p for p in reversed(before) if p in known], [p for p in after if p in known]

    def remember(self, phrase: NounPhrase, entity: Entity, antecedent: NounPhrase) -> None:
        self.entities.write(phrase, entity)
        self.antecedents.write(phrase, antecedent)
        self._anaphors.setdefault(entity, []).append(phrase)
        self.anaphors.write(entity, Prefix(self._anaphors[entity]))
        if phrase.person == 3:
            self._answered[entity] += 1
            if self._answered[entity] >= self._answered[self._protagonist]:
                self._protagonist = entity
