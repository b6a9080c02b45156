"""What Spanish grammar rules out, whatever the weights say."""

from collections.abc import Iterator

from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.log import Refusal
from anaphora_core.model.syntax import NounPhrase, Parse
from anaphora_core.spanish.clauses import CONTROL_VERBS, EMPHATICS, LOCATIVE_PREPOSITIONS
from anaphora_core.spanish.persons import BODILY_VERBS
from anaphora_core.spanish.pronouns import NOBODY, PERSONALS

# How many of an entity's latest pronouns are asked for its gender, which keeps the time linear.
_PRONOUNS = 8
_LIFELESS = frozenset({"event", "abstract", "time", "quantity", "communication"})
_LINKS = ("a", "de", "que", "no")


def barred_entities(anaphor: Anaphor, discourse: Discourse) -> dict[Entity, Refusal]:
    """The entities that the anaphor's place in its clause rules out, under any of their mentions."""
    others = disjoint_phrases(anaphor, discourse)
    return {e: _tie(anaphor, other) for other in others if other and (e := discourse.entities.get(other))}


def _tie(anaphor: Anaphor, disjoint: NounPhrase) -> Refusal:
    if anaphor.kind == "possessive":
        return "owned"
    return "other_clitic" if disjoint.category == "clitic" else "own_subject"


def misfit(pronoun: NounPhrase, entity: Entity, discourse: Discourse) -> Refusal | None:
    """*Todo* and *quién* are no antecedents, an event does not walk, and *él* is not then *ella*."""
    first = entity.phrases[0]
    if first.category == "headless" and first.head.lower in NOBODY and first.determiner == "bare":
        # *Nadie* and *quién* still bind a pronoun of their own sentence: nadie olvida su casa.
        binds = first.type == "person" and first.mention.sentence == pronoun.mention.sentence
        return None if binds else "names_nobody"
    if pronoun.category == "omitted" and pronoun.clause.predicate in BODILY_VERBS and not entity.has_name:
        is_active = pronoun.clause.se is None and pronoun.clause.gender is None
        return "lifeless" if is_active and entity.types and set(entity.types) <= _LIFELESS else None
    if pronoun.head.lower not in PERSONALS or entity.type not in ("person", None):
        return None
    earlier = (first, *discourse.anaphors.get(entity, ())[-_PRONOUNS:])
    differs = any(other.head.lower in PERSONALS and other.gender != pronoun.gender for other in earlier)
    return "other_pronoun" if differs else None


def disjoint_phrases(anaphor: Anaphor, discourse: Discourse) -> Iterator[NounPhrase | None]:
    """What a possessive owns, the other clitic of a verb, and the subject of a plain pronoun's clause."""
    phrase = anaphor.phrase
    parse = discourse.parses[phrase.mention.sentence]
    if anaphor.kind == "possessive":
        yield phrase.parent
        return
    if phrase.category == "clitic":
        at = phrase.head.index
        yield from (p for p in parse.phrases_in(at - 1, at + 2) if p.category == "clitic" and p is not phrase)
    if _is_plain_object(anaphor, parse) and _shares_subject(phrase, parse):
        yield discourse.subjects.get(phrase.clause)


def _is_plain_object(anaphor: Anaphor, parse: Parse) -> bool:
    """Spanish would say *se* or *sí* here, if the subject were meant."""
    phrase = anaphor.phrase
    if anaphor.kind != "personal_in_pp":
        return anaphor.kind == "clitic"
    at = phrase.head.index
    if not phrase.is_top_level or phrase.precedes_verb or phrase.clause.se:
        return False
    is_emphatic = any(token.lower in EMPHATICS for token in parse.tokens[at + 1 : at + 2])
    is_locative = any(token.lower in LOCATIVE_PREPOSITIONS for token in parse.tokens[max(at - 2, 0) : at])
    return not (is_emphatic or is_locative)


def _shares_subject(phrase: NounPhrase, parse: Parse) -> bool:
    """Whether the phrase's verb is its clause's, or an infinitive with the same subject: *quiso verlo*."""
    verb, clause = phrase.verb, phrase.clause
    if verb is None or verb is clause.head or verb is clause.verb:
        return verb is not None
    between = range(clause.head.index + 1, verb.index)
    is_next = verb.index > clause.head.index and all(parse.tokens[at].lower in _LINKS for at in between)
    return is_next and clause.lemma in CONTROL_VERBS
