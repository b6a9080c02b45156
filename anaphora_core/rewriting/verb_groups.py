"""The verbs and clitics that nothing may come between."""

from collections.abc import Sequence

from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Token
from anaphora_core.rewriting.draft import is_fused
from anaphora_core.rewriting.noun_groups import pos_at, word_at
from anaphora_core.spanish.idioms import ADVERBIAL_LOCUTIONS, FIXED_COMPLEMENTS
from anaphora_core.spanish.pronouns import CLITICS, PRONOUNS
from anaphora_core.spanish.verbs import EXPERIENCER_VERBS, RAISING_VERBS
from anaphora_core.spanish.word_order import (
    CAUSATIVE_VERBS,
    INFINITIVE_LINKS,
    MISREAD_AUXILIARIES,
    OBJECT_CONTROL_VERBS,
    PREVERBAL_ADVERBS,
    SUBJECT_PRONOUNS,
)

VERBS = ("VERB", "AUX")
_SHORT_SUBJECT = 3


def is_enclitic(tokens: Sequence[Token], index: int) -> bool:
    return 0 < index < len(tokens) and is_fused(tokens[index - 1], tokens[index])


def word_end(tokens: Sequence[Token], index: int) -> int:
    """The last token of a written word."""
    while is_enclitic(tokens, index + 1):
        index += 1
    return index


def host(tokens: Sequence[Token], clitic: int) -> int | None:
    """The verb on which a clitic leans."""
    at = clitic
    if is_enclitic(tokens, at):
        while is_enclitic(tokens, at):
            at -= 1
        return at
    while word_at(tokens, at) in CLITICS:
        at += 1
    return at if pos_at(tokens, at) in VERBS and tokens[at].form.isalpha() else None


def _form_at(tokens: Sequence[Token], index: int) -> str | None:
    return tokens[index].morphology.verb_form if index < len(tokens) else None


def _lemma(verb: Token) -> str:
    return MISREAD_AUXILIARIES.get(verb.lower, verb.lemma)


def after_auxiliaries(tokens: Sequence[Token], verb: int) -> int:
    """The last verb of a compound tense: *había sido vista*."""
    while (lemma := _lemma(tokens[verb])) in ("haber", "ser"):
        at = word_end(tokens, verb) + 1
        # The literary *había ya salido*, *había él salido*.
        at += pos_at(tokens, at) == "ADV" or word_at(tokens, at) in PRONOUNS
        is_mistagged = lemma == "haber" and word_at(tokens, at).endswith(("ado", "ido"))
        if _form_at(tokens, at) != "participle" and not is_mistagged:
            break
        verb = at
    return verb


def main_verb(tokens: Sequence[Token], verb: int) -> int:
    """The verb whose object a clitic is, which may have climbed from it: *lo va a tener que leer*."""
    while True:
        verb = after_auxiliaries(tokens, verb)
        lemma, at = _lemma(tokens[verb]), word_end(tokens, verb) + 1
        if word_at(tokens, at) == INFINITIVE_LINKS.get(lemma) and _form_at(tokens, at + 1) == "infinitive":
            verb = at + 1
        elif lemma in OBJECT_CONTROL_VERBS or lemma in EXPERIENCER_VERBS:
            return verb
        elif lemma in CAUSATIVE_VERBS and _form_at(tokens, at) == "infinitive":
            return at
        elif _form_at(tokens, at) == "infinitive" or (
            _form_at(tokens, at) == "gerund" and lemma in (*RAISING_VERBS, "andar")
        ):
            verb = at
        else:
            return verb


def object_place(parse: Parse, verb: int) -> int:
    """The token after which a verb's object goes."""
    tokens = parse.tokens
    end = word_end(tokens, verb)
    for length in (2, 1):
        if tuple([token.lower for token in tokens[end + 1 : end + 1 + length]]) in FIXED_COMPLEMENTS:
            return min(end + length, len(tokens) - 1)
    # A short subject keeps its place next to the verb: la vio la reina, lo sé yo.
    for phrase in parse.phrases:
        first, stop = phrase.mention.first, phrase.mention.stop
        is_subject = phrase.role == "subject" and phrase.category != "relative" and not phrase.precedes_verb
        if is_subject and first == end + 1 and stop - first <= _SHORT_SUBJECT:
            return word_end(tokens, stop - 1)
    return end + (word_at(tokens, end + 1) in SUBJECT_PRONOUNS)


def onset(tokens: Sequence[Token], verb: int) -> int:
    """The first of the clitics, negation and adverbs that lean on a verb."""
    at = verb
    while word_at(tokens, at - 1) in CLITICS and not is_enclitic(tokens, at - 1):
        at -= 1
    while word_at(tokens, at - 1) in PREVERBAL_ADVERBS and pos_at(tokens, at - 2) != "ADP":
        if (word_at(tokens, at - 2), tokens[at - 1].lower) in ADVERBIAL_LOCUTIONS:
            break
        at -= 1
    is_not_even = word_at(tokens, at - 1) == "ni" and (at == 1 or tokens[at].lower == "siquiera")
    return at - is_not_even
