"""The words that the network speaks of, and what the analysis knows of each.

A word is a node whatever its tag, unless no tagger would mistake a mention for it. So the network can find
a subject on a verb that was taken for a noun, or a clitic that was taken for an article.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import torch
from attrs import frozen
from torch import Tensor

from anaphora_adapters.encoder.parts import Part, parts_of
from anaphora_adapters.encoder.pieces import Pieces
from anaphora_core.detection.subjects import lacks_subject
from anaphora_core.entities.referent import initials
from anaphora_core.model.syntax import Clause, NounPhrase, Parse
from anaphora_core.model.text import Document, Token
from anaphora_core.spanish import pronouns
from anaphora_core.spanish.verbs import SPEECH_VERBS

TRAIT_BUCKETS = 2048
_NO_MENTION = frozenset({"ADP", "PUNCT", "CCONJ", "SCONJ", "ADV", "DET"})
_SPEAKERS = frozenset({"yo", "tú", "vos", "usted", "ud.", "vd."})
_ADVERBS = frozenset({"todavía", "tan", "bien"})
_ROLES = {"subject": 1, "object": 2, "indirect": 2}
_CODES = {None: 0, "masculine": 1, "feminine": 2, "singular": 1, "plural": 2}


@frozen(eq=False)
class Node:
    sentence: int
    token: Token
    phrase: NounPhrase | None
    """The phrase that it heads. A coordination and its first conjunct are two nodes on one token."""

    @property
    def is_coordination(self) -> bool:
        return self.phrase is not None and self.phrase.category == "coordination"

    @property
    def is_weak(self) -> bool:
        """Whether it is a form that the label format leaves out. Only such forms may point at it."""
        lower, shown = self.token.lower, self.token.morphology
        if shown.verb_form == "finite":
            return shown.number == "plural" and shown.person in (1, 2)
        if lower in pronouns.PRONOUNS:
            return (
                pronouns.PRONOUNS[lower][0] != 3 and lower not in _SPEAKERS
            ) or lower in pronouns.REFLEXIVES
        return lower in pronouns.NEUTERS


class Facts(NamedTuple):
    """Numbers to compare between two nodes. Words are hashes, and 0 is none."""

    sentence: int
    paragraph: int
    quotation: int
    clause: int
    parent_clause: int
    grandparent_clause: int
    verb: int
    word: int
    head: int
    around: int
    lemma: int
    key: int
    text: int
    first_name: int
    last_name: int
    initials: int
    gender: int
    number: int
    person: int
    is_weak: int
    part: int
    role: int


@frozen(eq=False)
class Graph:
    """A document as the network takes it. Each tensor has a row for each node."""

    pieces: Pieces
    places: Tensor
    """The node's first piece and its last, which holds the ending."""
    traits: Tensor
    facts: Tensor


def find_nodes(parses: Sequence[Parse]) -> list[Node]:
    nodes = []
    for parse in parses:
        headed: dict[int, list[NounPhrase | None]] = {}
        for phrase in parse.phrases:
            headed.setdefault(phrase.head.index, []).append(phrase)
        for token in parse.tokens:
            if token.index in headed or _may_be_mention(token):
                nodes += [Node(parse.index, token, phrase) for phrase in headed.get(token.index, [None])]
    return nodes


def _may_be_mention(token: Token) -> bool:
    if token.pos == "ADV":  # *Pídele* and *temía* pass for adverbs too.
        return token.lower.endswith(("ó", "ía", "aba", "an", "en")) and token.lower not in _ADVERBS
    return token.pos not in _NO_MENTION or token.lower in pronouns.PRONOUNS


def make_graph(document: Document, parses: Sequence[Parse], nodes: Sequence[Node], pieces: Pieces) -> Graph:
    settings = list(_settings(document, parses))
    places = [(pieces.at(node.token.start), pieces.at(node.token.end - 1)) for node in nodes]
    traits = [
        [_hash(f"{slot} {trait}") % TRAIT_BUCKETS for slot, trait in enumerate(_traits(node, setting))]
        for node in nodes
        for setting in [settings[node.sentence]]
    ]
    facts = [_facts(node, settings[node.sentence]) for node in nodes]
    return Graph(pieces, torch.tensor(places), torch.tensor(traits), torch.tensor(facts))


@frozen(eq=False)
class _Setting:
    parse: Parse
    paragraph: int
    verbs: dict[int, Clause]
    """The clause of each finite verb."""
    parts: dict[int, Part]


def _settings(document: Document, parses: Sequence[Parse]) -> Iterator[_Setting]:
    paragraph = 0
    for sentence, parse in zip(document.sentences, parses, strict=True):
        paragraph += sentence.opens_paragraph
        yield _Setting(parse, paragraph, {c.verb.index: c for c in parse.clauses if c.verb}, parts_of(parse))


@lru_cache(maxsize=4096)
def _hash(text: str) -> int:
    return crc32(text.encode("utf-8", "replace"))


def _traits(node: Node, setting: _Setting) -> list[object]:
    token, phrase, parse = node.token, node.phrase, setting.parse
    shown, own = token.morphology, setting.verbs.get(token.index)
    clause = own or (phrase.clause if phrase else None)
    before = parse.tokens[token.index - 1] if token.index else None
    after = parse.tokens[token.index + 1] if token.index + 1 < len(parse.tokens) else None
    is_closed = token.lower in pronouns.PRONOUNS or token.lower in pronouns.RELATIVES
    return [
        token.lower if is_closed else "",
        (token.form[0].isupper(), token.form.isupper(), before is None),
        [neighbour.form[0] if neighbour and neighbour.pos == "PUNCT" else "" for neighbour in (before, after)]
        if (before and before.pos == "PUNCT") and (after and after.pos == "PUNCT")
        else "",
        (parse.quotations[token.index] > 0, node.is_coordination),
        token.pos,
        (shown.gender, shown.number),
        (shown.person, shown.verb_form, shown.mood),
        shown.tense,
        phrase and (phrase.category, bool(phrase.name)),
        phrase and phrase.types[:1],
        phrase and (phrase.gender, phrase.number),
        phrase and phrase.determiner,
        phrase and phrase.preposition.partition(" ")[0][:5],
        token.relation,
        phrase and (phrase.role, phrase.precedes_verb),
        phrase and (min(phrase.depth, 3), phrase.is_top_level, phrase.coordination is not None),
        clause and (clause.kind, clause.lemma in SPEECH_VERBS),
        own and (_subject(own, parse), own.se),
        own and (lacks_subject(own, parse), parse.is_partial),
        int(setting.parts.get(token.index, Part.NONE)),
    ]


def _subject(clause: Clause, parse: Parse) -> str:
    if clause.subject is None:
        return "clause" if clause.has_clausal_subject else "none"
    subject = parse.phrases[clause.subject]
    return "relative" if subject.category == "relative" else "before" if subject.precedes_verb else "after"


def _facts(node: Node, setting: _Setting) -> Facts:
    token, phrase, parse = node.token, node.phrase, setting.parse
    clause = setting.verbs.get(token.index) or (phrase.clause if phrase else None)
    parent = clause.parent if clause else None
    shown = phrase or token.morphology
    name = phrase.name if phrase else (token.lower,) if token.pos == "PROPN" else ()
    around = phrase.parent if phrase else None
    if clause and not phrase and clause.host is not None:
        around = parse.phrases[clause.host]

    def place(word: Token | None) -> int:
        return word.start + 1 if word else 0

    def of(clause: Clause | None) -> int:
        return place(clause.head) if clause else 0

    return Facts(
        sentence=node.sentence,
        paragraph=setting.paragraph,
        quotation=parse.quotations[token.index],
        clause=of(clause),
        parent_clause=of(parent),
        grandparent_clause=of(parent.parent if parent else None),
        verb=place(phrase.verb) if phrase else of(clause),
        word=place(token),
        head=place(parse.tokens[token.head]) if token.head is not None and token.head >= 0 else 0,
        around=place(around.head if around else None),
        lemma=_hash(token.lower if token.lower in pronouns.PRONOUNS else token.lemma),
        key=_hash(phrase.key if phrase else token.lower),
        text=_hash(phrase.label.lower() if phrase else ""),
        first_name=_hash(name[0] if name else ""),
        last_name=_hash(name[-1] if name else ""),
        initials=_hash(initials(name) if len(name) > 1 else ""),
        gender=_CODES[shown.gender],
        number=_CODES[shown.number],
        person=(shown.person or 3) - 1,
        is_weak=node.is_weak,
        part=setting.parts.get(token.index, Part.NONE),
        role=_ROLES.get(phrase.role, 0) if phrase else 3 * (token.index in setting.verbs),
    )
