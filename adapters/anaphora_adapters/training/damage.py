"""Worse forms of a clean document, so that the model learns what to do with the input that users bring."""

from random import Random

from attrs import evolve

from anaphora_core.model.text import Document, Sentence, Token

_SE_LABELS = {"expl:pv": "expl:pass", "expl:pass": "expl:pv", "expl:impers": "expl:pass"}


def without_trees(document: Document) -> Document:
    def bare(sentence: Sentence) -> Sentence:
        return evolve(sentence, tokens=tuple([evolve(t, head=None, relation="") for t in sentence.tokens]))

    return evolve(document, sentences=tuple(map(bare, document.sentences)))


def _damaged(token: Token, sentence: Sentence, chance: float) -> Token:
    """Parsers confuse subject with object, lose subjects, and mistake the use of *se*."""
    tokens, head = sentence.tokens, token.head
    if head is None or head < 0:
        return token
    is_doubtful = token.lower == "que" or token.index > head
    if token.relation == "nsubj" and chance < (0.12 if is_doubtful else 0.025):
        return evolve(token, relation="obj")
    if token.relation == "nsubj" and token.index < head - 3 and chance > 0.95:
        # A subject far from its verb passes for an adjunct.
        return evolve(token, relation="obl")
    if token.relation == "csubj" and chance < 0.3:
        return evolve(token, relation="ccomp")
    if token.relation == "obj" and token.pos in ("NOUN", "PROPN", "PRON") and is_doubtful and chance < 0.06:
        siblings = {other.relation for other in tokens if other.head == head}
        has_preposition = any(other.head == token.index and other.relation == "case" for other in tokens)
        agrees = token.morphology.number in (None, tokens[head].morphology.number)
        if "nsubj" not in siblings and agrees and not has_preposition:
            return evolve(token, relation="nsubj")
    if token.relation in _SE_LABELS and chance < 0.15:
        return evolve(token, relation=_SE_LABELS[token.relation])
    return token


def with_damaged_trees(document: Document, random: Random) -> Document:
    sentences = [
        evolve(
            sentence, tokens=tuple([_damaged(token, sentence, random.random()) for token in sentence.tokens])
        )
        for sentence in document.sentences
    ]
    return evolve(document, sentences=tuple(sentences))


def excerpt(document: Document, random: Random) -> Document:
    """A few sentences, in which no entity has yet had time to stand out."""
    size = random.randint(2, 6)
    first = random.choice([0, random.randrange(max(len(document.sentences) - size, 1))])
    return evolve(document, sentences=document.sentences[first : first + size])
