"""Overt pronouns, told by form and context (§3.1)."""

from attrs import evolve

from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.resolution import AnaphorKind, NotReferring, OutOfScope
from anaphora_core.model.syntax import NounPhrase, Parse
from anaphora_core.spanish.pronouns import ACCUSATIVES, NEUTERS, PERSONALS, REFLEXIVES
from anaphora_core.spanish.verbs import COPULAS

_PRONOMINAL = ("pronoun", "clitic", "possessive")


def _se(phrase: NounPhrase, parse: Parse) -> Anaphor:
    index, clause = phrase.head.index, phrase.clause
    following = parse.tokens[index + 1].lower if index + 1 < len(parse.tokens) else ""
    leans_on_finite = clause.verb is not None and clause.onset <= index < clause.verb.index
    if leans_on_finite and clause.se in ("passive", "impersonal"):
        return Anaphor("reflexive", phrase, NotReferring("impersonal_se"))
    is_cluster = following in ACCUSATIVES and any(
        other.category == "clitic" for other in parse.phrases_in(index + 1, index + 2)
    )
    return Anaphor("clitic" if is_cluster else "reflexive", phrase)


def _kind(phrase: NounPhrase) -> AnaphorKind:
    lower = phrase.head.lower
    if phrase.person != 3:
        return "participant"
    if phrase.category == "possessive":
        return "possessive"
    if phrase.category == "clitic":
        return "clitic"
    if lower in REFLEXIVES:
        return "reflexive"
    if lower in PERSONALS or lower == "ello":
        return "personal_in_pp" if phrase.preposition else "personal"
    return "demonstrative_in_pp" if phrase.preposition else "demonstrative"


def pronoun_anaphor(phrase: NounPhrase, parse: Parse) -> Anaphor | None:
    """The anaphor that a phrase is, if it is one."""
    if phrase.category not in _PRONOMINAL:
        return None
    lower = phrase.head.lower
    if lower == "sí" and not phrase.preposition:
        return None
    anaphor = _se(phrase, parse) if lower == "se" else Anaphor(_kind(phrase), phrase)
    # In *lo es*, the clitic repeats a predicate.
    repeats_predicate = lower == "lo" and phrase.verb is not None and phrase.verb.lemma in COPULAS
    if lower in NEUTERS or repeats_predicate:
        return evolve(anaphor, settled=OutOfScope("neuter"))
    return anaphor
