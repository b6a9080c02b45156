"""The phrase that a clitic repeats in its own clause."""

from anaphora_core.model.lexicon import ANIMATE
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.spanish.clauses import GOAL_VERBS
from anaphora_core.spanish.pronouns import ACCUSATIVES, CLITICS, DATIVES

# Further from its clitic, a phrase with *a* more often belongs to another verb.
_REACH = 8
_LONGEST_FRONTED = 12


def doubled_phrase(clitic: NounPhrase, parse: Parse) -> NounPhrase | None:
    """*Le dio un libro a Eva*, *a Eva la llamó Luis*, *la silla la pintó Luis*.

    It goes by the words and their order, since trees label these phrases in every possible way.
    """
    form = clitic.head.lower
    if clitic.category != "clitic" or not (form in ACCUSATIVES or form in DATIVES or form == "se"):
        return None
    return _fronted(clitic, parse) or (None if form in ACCUSATIVES else _following(clitic, parse))


def _agrees(clitic: NounPhrase, phrase: NounPhrase) -> bool:
    return (clitic.number in (None, phrase.number)) and (
        clitic.gender is None or phrase.gender in (None, clitic.gender)
    )


def _is_recipient(phrase: NounPhrase) -> bool:
    if phrase.preposition != "a" or phrase.category not in FULL_CATEGORIES or phrase.coordination:
        return False
    if phrase.category == "proper":
        return phrase.type in (*ANIMATE, None)
    return phrase.type in ANIMATE and phrase.determiner != "bare"


def _fronted(clitic: NounPhrase, parse: Parse) -> NounPhrase | None:
    tokens, onset = parse.tokens, clitic.head.index
    verb = clitic.verb
    if verb and verb.morphology.mood == "imperative" and verb.index < onset:  # *La salsa déjala fuera.*
        onset = verb.index
    elif clitic.head.fused or not clitic.precedes_verb:
        return None
    while onset and (tokens[onset - 1].lower in CLITICS or tokens[onset - 1].lower in ("no", "ya", "nunca")):
        onset -= 1
    clause = clitic.clause
    for phrase in parse.phrases_in(onset - _LONGEST_FRONTED, onset):
        is_beside = phrase.mention.stop == onset and phrase.is_top_level and phrase.clause is clause
        if not is_beside or phrase.category not in FULL_CATEGORIES or not _agrees(clitic, phrase):
            continue
        if _is_recipient(phrase):
            return phrase
        if clitic.head.lower in ACCUSATIVES and not phrase.preposition and _is_no_subject(phrase, parse):
            return phrase
    return None


def _is_no_subject(phrase: NounPhrase, parse: Parse) -> bool:
    """Whether a thing before the verb cannot be its subject: the verb disagrees, or a person follows it."""
    verb = phrase.clause.verb
    if verb is None or phrase.category != "common" or phrase.type in (*ANIMATE, "time"):
        return False
    if phrase.determiner in ("bare", "indefinite"):
        return False
    shown = verb.morphology
    if shown.person in (1, 2) or shown.mood == "imperative" or shown.number not in (None, phrase.number):
        return True
    after = max(verb.index, phrase.clause.head.index) + 1
    follower = next(
        (
            p
            for p in parse.phrases_in(after, after + _REACH)
            if p.mention.first == after and not p.preposition
        ),
        None,
    )
    return (
        follower is not None
        and follower.type == "person"
        and follower.role != "predicate"
        and (follower.category == "proper" or follower.determiner in ("definite", "possessive"))
    )


def _following(clitic: NounPhrase, parse: Parse) -> NounPhrase | None:
    tokens, verb = parse.tokens, clitic.verb
    if verb is None or verb.lemma in GOAL_VERBS:
        return None
    start = max(verb.index, clitic.head.index)
    for token in tokens[start + 1 : start + _REACH]:
        if token.pos in ("VERB", "AUX", "PUNCT", "SCONJ", "CCONJ") or token.lower in (
            "que",
            "junto",
            "frente",
        ):
            break
        phrase = next(iter(parse.phrases_in(token.index, token.index + 1)), None)
        # *Le* often stands for a plural that is still to come.
        if phrase and _is_recipient(phrase) and (clitic.head.lower != "les" or phrase.number == "plural"):
            return phrase
    return None
