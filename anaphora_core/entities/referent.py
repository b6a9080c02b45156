"""A growing set of phrases for one entity, with what they say of it."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import define, field

from anaphora_core.entities.persons import People, names_person, sex_of
from anaphora_core.model.discourse import Entity
from anaphora_core.model.lexicon import Lexicon, SemanticType
from anaphora_core.model.read_only import ReadOnly
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse
from anaphora_core.model.text import Gender
from anaphora_core.spanish.names import NAME_PARTICLES
from anaphora_core.spanish.nouns import CONTRASTIVE_ADJECTIVES

_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM"})
_LETTERS = frozenset({"PROPN", "NOUN", "SYM", "X"})
# Words further from the head say little of what it refers to.
_MODIFIER_REACH = 8
_LONGEST_ACRONYM = 7
_ASIDE_REACH = 12
_NOBODY: People = ReadOnly({})
_COMPATIBLE = (frozenset({"company", "address"}), frozenset({"abstract", "event", "communication", "thing"}))


def are_compatible(one: SemanticType | None, other: SemanticType | None) -> bool:
    return one is None or other is None or one == other or any({one, other} <= group for group in _COMPATIBLE)


def initials(name: Sequence[str]) -> str:
    return "".join([word[0] for word in name if word not in NAME_PARTICLES])


def _labels(phrase: NounPhrase, parse: Parse) -> Iterator[str]:
    head, mention = phrase.head.index, phrase.mention
    for token in parse.tokens[max(head - 1, mention.first) : min(head + 2, mention.stop)]:
        is_mark = token.index > head and (
            token.pos == "NUM" or (len(token.lower) == 1 and token.pos in _LETTERS)
        )
        if token.index != head and (is_mark or token.lemma in CONTRASTIVE_ADJECTIVES):
            yield token.lemma.removesuffix("o")  # *Primer* is *primero*.


@define(eq=False)
class Referent:
    """It starts as one phrase with its appositives, and absorbs the later ones that are linked to it."""

    phrases: list[NounPhrase]
    lead: NounPhrase
    """The latest phrase that is no appositive."""
    type: SemanticType | None
    nouns: dict[str, NounPhrase] = field(factory=dict)
    """The latest phrase for each head lemma."""
    names: set[tuple[str, ...]] = field(factory=set)
    modifiers: set[str] = field(factory=set)
    labels: set[str] = field(factory=set)
    """What sets it apart from others of its noun: *botón rojo*, *cláusula 3*, *equipo B*."""
    was_subject: bool = False
    keywords: list[str] = field(factory=list)
    """What its first phrases are filed under: their nouns, the words of their names, and their initials."""
    broader: set[str] = field(factory=set)
    """The nouns that can describe it again."""
    sex: Gender | None = None
    """That of a person, where a title or a first name shows it."""
    shown_gender: Gender | None = None
    """What the rest of the text shows of its name."""
    asides: set[NounPhrase] = field(factory=set)
    """Its phrases that stand in brackets."""

    @classmethod
    def of(cls, phrases: list[NounPhrase], parse: Parse, lexicon: Lexicon, people: People) -> "Referent":
        lead = phrases[0]
        referent = cls(phrases, lead, None, was_subject=lead.role == "subject")
        for phrase in phrases:
            head = phrase.head.index
            referent.type = referent.type or phrase.type
            referent.labels.update(_labels(phrase, parse))
            if phrase.name:
                referent.names.add(phrase.name)
                referent.sex = referent.sex or sex_of(phrase, lexicon)
                if phrase is lead and names_person(phrase, people):
                    referent.type, referent.shown_gender = "person", people[phrase.name]
                if _is_aside(phrase, parse):
                    referent.asides.add(phrase)
            referent.nouns[phrase.key if phrase.category == "coordination" else phrase.head.lemma] = phrase
            stop = min(phrase.mention.stop, head + _MODIFIER_REACH)
            for token in parse.tokens[max(phrase.mention.first, head - _MODIFIER_REACH) : stop]:
                if token.pos in _CONTENT:
                    if token.index != head:
                        referent.modifiers.add(token.lemma)
                elif token.index > head and (token.form == "," or token.lower == "que"):
                    break
        if referent.type is None and lead.name and lead.speaks:
            referent.type = "person"
        referent._look_up(lexicon)
        return referent

    def _look_up(self, lexicon: Lexicon) -> None:
        self.keywords += self.nouns
        for noun in self.nouns:
            self.broader.update(lexicon.broader.get(noun, ()))
        for name in self.names:
            self.broader.update(lexicon.broader.get(" ".join(name), ()))
            self.keywords += [word for word in name if len(word) > 2]
            if len(name) > 1:
                self.keywords.append(initials(name))

    def contrasts_with(self, other: "Referent") -> bool:
        """Whether the two cannot be one: *el señor Arce* and *la señora Arce*, or two labelled buttons."""
        if self.sex and other.sex and self.sex != other.sex:
            return True
        if not self.labels or not other.labels:
            return False
        return self.labels.isdisjoint(other.labels) and not self.nouns.keys().isdisjoint(other.nouns)

    def absorb(self, other: "Referent") -> None:
        self.phrases += other.phrases
        self.lead = other.lead
        self.type = self.type or other.type
        self.sex, self.shown_gender = self.sex or other.sex, self.shown_gender or other.shown_gender
        self.asides |= other.asides
        self.nouns.update(other.nouns)
        self.names |= other.names
        self.modifiers |= other.modifiers
        self.labels |= other.labels
        self.broader |= other.broader
        self.was_subject = self.was_subject or other.was_subject

    def entity(self) -> Entity:
        phrases = self.phrases
        if len(phrases) == 1 and self.type == phrases[0].type and not self.shown_gender:
            return Entity.of(phrases[0])
        phrases.sort(key=lambda phrase: phrase.position)
        named = max(phrases, key=lambda p: (p not in self.asides, p.category == "proper", len(p.name)))
        genders = {phrase.gender for phrase in phrases} - {None}
        numbers = {phrase.number for phrase in phrases} - {None}
        types = next((phrase.types for phrase in phrases if phrase.type == self.type), None)
        return Entity(
            tuple(phrases),
            named.label,
            self.sex or self.shown_gender or (genders.pop() if len(genders) == 1 else None),
            numbers.pop() if len(numbers) == 1 else None,
            types or ((self.type,) if self.type else ()),
        )


def _is_aside(phrase: NounPhrase, parse: Parse) -> bool:
    before = parse.tokens[max(phrase.mention.first - _ASIDE_REACH, 0) : phrase.mention.first]
    return next((token.form == "(" for token in reversed(before) if token.form in ("(", ")")), False)


def _is_apposed(phrase: NounPhrase, host: NounPhrase, parse: Parse) -> bool:
    """Parsers call many things an appositive: scores, party labels, dates."""
    if phrase.preposition or host.category not in FULL_CATEGORIES:
        return False
    if phrase.category == "headless" and phrase.head.pos == "NUM" and phrase.determiner == "bare":
        return False
    if phrase.category == "proper" and host.category == "proper":
        acronym = "".join(phrase.name)
        return len(acronym) <= _LONGEST_ACRONYM and len(host.name) > 1 and acronym[:1] == host.name[0][0]
    if phrase.name and _is_aside(phrase, parse) and not (host.type == phrase.type or host.type == "company"):
        return False
    return are_compatible(phrase.type, host.type) or phrase.category == "headless"


def predicates(parse: Parse) -> dict[NounPhrase, Clause]:
    """The nouns that say who or what the subject of their clause is: Ana es *la directora*."""
    return {
        phrase: clause
        for phrase in parse.phrases
        if phrase.role == "predicate"
        and (clause := phrase.clause).lemma == "ser"
        and phrase.category in FULL_CATEGORIES
        and phrase.coordination is None
        and not phrase.preposition
        and (phrase.determiner != "bare" or phrase.name or phrase.type == "person")
        and parse.tokens[clause.onset].lower != "no"
    }


def referents(parse: Parse, lexicon: Lexicon, people: People = _NOBODY) -> Iterable[Referent]:
    """One for each full phrase of a sentence with its appositives, from left to right."""
    groups: dict[NounPhrase, list[NounPhrase]] = {}
    leads = []
    for phrase in parse.phrases:
        if phrase.category not in FULL_CATEGORIES:
            continue
        host = phrase.parent if phrase.role == "appositive" and phrase.coordination is None else None
        if host and phrase.category == "coordination" and host.coordination:
            host = host.coordination
        if host and host in groups and _is_apposed(phrase, host, parse):
            group = groups[phrase] = groups[host]
            group.append(phrase)
        else:
            groups[phrase] = [phrase]
            leads.append(phrase)
    return [Referent.of(groups[lead], parse, lexicon, people) for lead in leads]
