"""Mending a tagger's sentence with what a better reader has found in it."""

from collections.abc import Collection, Mapping

from attrs import evolve, field, frozen

from anaphora_core.model.text import ROOT, Morphology, Sentence, Token
from anaphora_core.spanish.inflection import Number, Person
from anaphora_core.spanish.pronouns import ACCUSATIVES, PRONOUNS
from anaphora_core.syntax.nominals import VERBAL

_CLAUSAL = ("root", "conj", "advcl", "ccomp", "csubj", "acl", "parataxis", "xcomp")
_HELPING = ("aux", "cop")
_NAME_PARTS = ("flat", "appos", "compound", "amod")


@frozen
class Revision:
    """Words of one sentence, by their indexes."""

    subjectless: Mapping[int, Person] = field(factory=dict)
    """The finite verbs whose subject is omitted, with its person."""
    pronouns: Collection[int] = ()
    determiners: Collection[int] = ()
    nouns: Collection[int] = ()


def is_finite(token: Token) -> bool:
    return token.pos in VERBAL and token.morphology.verb_form == "finite"


def revised(sentence: Sentence, revision: Revision) -> Sentence:
    """The same words in the same places. A sentence with a tree still has one."""
    tokens = list(sentence.tokens)
    for index in revision.nouns:
        shown = tokens[index].morphology
        pos = "PROPN" if index and tokens[index].form.istitle() else "NOUN"
        tokens[index] = evolve(tokens[index], pos=pos, morphology=Morphology(shown.gender, shown.number))
    for index in revision.determiners:
        tokens[index] = _relabelled(evolve(tokens[index], pos="DET"), "det")
    for index in revision.pronouns:
        _make_pronoun(index, tokens)
    for index, person in revision.subjectless.items():
        _make_verb(index, person, tokens)
    marked = {*sentence.omitted_subjects, *revision.subjectless}
    heads = {tokens[at].head if _kind(tokens[at]) in _HELPING else at for at in marked}
    for token in tokens if marked else ():
        if token.head is not None and token.head in heads and _kind(token) in ("nsubj", "csubj"):
            is_object = token.index > token.head or token.lower == "que"
            relation = "ccomp" if _kind(token) == "csubj" else "obj" if is_object else "dislocated"
            tokens[token.index] = evolve(token, relation=relation)
    return evolve(sentence, tokens=tuple(tokens), omitted_subjects=tuple(sorted(marked)))


def _kind(token: Token) -> str:
    return token.relation.partition(":")[0]


def _relabelled(token: Token, relation: str) -> Token:
    return token if token.head in (None, ROOT) else evolve(token, relation=relation)


def _make_pronoun(index: int, tokens: list[Token]) -> None:
    token = tokens[index]
    person, gender, number = PRONOUNS[token.lower]
    is_clitic = token.lower in ACCUSATIVES
    pronoun = evolve(token, pos="PRON", morphology=Morphology(gender, number, person))
    tokens[index] = _relabelled(pronoun, "obj" if is_clitic else "obl")
    # *Alguien la silencia*: what the article was thought to introduce is the clitic's verb.
    if is_clitic and index + 1 < len(tokens) and tokens[index + 1].pos in ("NOUN", "PROPN", "ADJ"):
        _make_verb(index + 1, 3, tokens)


def _make_verb(index: int, person: Person, tokens: list[Token]) -> None:
    token = tokens[index]
    if is_finite(token):
        mood = token.morphology.mood
        shown = evolve(token.morphology, person=person, mood="indicative" if mood == "imperative" else mood)
        tokens[index] = evolve(token, morphology=shown)
        if _kind(token) == "fixed" or _follows_another_helper(token, tokens):
            _detach(index, tokens)
        return
    number: Number = "plural" if token.lower.endswith(("n", "mos")) else "singular"
    tokens[index] = evolve(
        token, pos="VERB", morphology=Morphology(None, number, person, "finite", "indicative")
    )
    head = token.head
    if head is None:
        return
    if _kind(token) not in _CLAUSAL or (
        head != ROOT and _kind(token) == "conj" and tokens[head].pos != "VERB"
    ):
        _detach(index, tokens)
    for other in tokens[index + 1 :]:
        if other.head == index and _kind(other) in (*_NAME_PARTS, "nmod"):
            tokens[other.index] = evolve(other, relation="obl" if _kind(other) == "nmod" else "obj")


def _follows_another_helper(token: Token, tokens: list[Token]) -> bool:
    """A clause has one finite verb, so a second auxiliary is the verb of another."""
    return _kind(token) in _HELPING and any(
        other.head == token.head and _kind(other) in _HELPING and is_finite(other)
        for other in tokens[: token.index]
    )


def _detach(index: int, tokens: list[Token]) -> None:
    """Hang a verb from the nearest clause above it, and from no noun."""
    head = tokens[index].head
    if head is None or head == ROOT:
        return
    while tokens[head].pos != "VERB" and (above := tokens[head].head) is not None and above != ROOT:
        head = above
    relation = "conj" if _kind(tokens[index]) == "conj" and head < index else "parataxis"
    tokens[index] = evolve(tokens[index], head=head, relation=relation)
