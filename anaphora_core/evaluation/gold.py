"""Coreference as a corpus marks it. Everything is placed by character, so that two parses can be compared."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from attrs import field, frozen

from anaphora_core.model.text import Document

_NOMINAL = frozenset({"NOUN", "PROPN", "NUM", "ADJ", "SYM", "PRON", "DET"})
_SAME_HEAD = ("flat", "appos", "fixed")
AUXILIARIES = ("aux", "cop")


@frozen
class Node:
    """A word or an empty node, with the corpus's own tags."""

    place: int
    """How many characters, spaces aside, precede its written word. An empty node has its head's place."""
    form: str
    """In lower case."""
    pos: str
    head: int | None
    """An index in `Annotation.nodes`."""
    relation: str
    """Without its subtype."""
    is_empty: bool
    is_pro_form: bool
    is_third_person_verb: bool

    @property
    def is_omitted_subject(self) -> bool:
        return self.is_empty and self.relation == "nsubj" and self.head is not None


@frozen
class MarkedMention:
    """A mention, by indexes in `Annotation.nodes`. It may have gaps."""

    entity: str
    head: int
    nodes: tuple[int, ...]


@frozen(eq=False, repr=False)
class Annotation:
    """The words, mentions and omitted subjects of one document."""

    characters: str
    """The text without its spaces."""
    nodes: tuple[Node, ...]
    mentions: tuple[MarkedMention, ...]
    """In the order of the text."""
    types: Mapping[str, str]
    """The `etype` of each entity that has one."""
    unscored: frozenset[int] = frozenset()
    """The places of the anaphors of which the corpus says nothing."""
    is_sparse: bool = False
    """Whether only the entities that anaphors stand for are marked, so that other phrases may corefer too."""

    @cached_property
    def chains(self) -> Mapping[str, Sequence[MarkedMention]]:
        chains: dict[str, list[MarkedMention]] = {}
        for mention in self.mentions:
            chains.setdefault(mention.entity, []).append(mention)
        return chains

    @cached_property
    def by_head(self) -> Mapping[int, Sequence[MarkedMention]]:
        headed: dict[int, list[MarkedMention]] = {}
        for mention in self.mentions:
            headed.setdefault(mention.head, []).append(mention)
        return headed

    @cached_property
    def omitted_subjects(self) -> Mapping[int, int]:
        """From the head of each clause that has an omitted subject to its empty node."""
        return {n.head: i for i, n in enumerate(self.nodes) if n.is_omitted_subject and n.head is not None}

    @cached_property
    def enclitics(self) -> Mapping[tuple[int, str], int]:
        """The empty nodes of a corpus that leaves *verlo* unsplit, by place and form."""
        return {(n.place, n.form): i for i, n in enumerate(self.nodes) if n.is_empty}

    @cached_property
    def nominal_entities(self) -> frozenset[str]:
        """The entities that some full noun phrase names. The others are clauses, or only ever pronouns."""
        return frozenset(filter(self.noun_phrases, self.chains))

    @cached_property
    def auxiliaries(self) -> Mapping[int, Sequence[int]]:
        found: dict[int, list[int]] = {}
        for index, node in enumerate(self.nodes):
            if node.relation in AUXILIARIES and node.head is not None and not node.is_empty:
                found.setdefault(node.head, []).append(index)
        return found

    @cached_property
    def words_at(self) -> Sequence[Sequence[int]]:
        """For each character, the words of the written word that holds it."""
        written: dict[int, list[int]] = {}
        for index, node in enumerate(self.nodes):
            if not node.is_empty:
                written.setdefault(node.place, []).append(index)
        ends = [*list(written)[1:], len(self.characters)]
        return [written[place] for place, end in zip(written, ends, strict=False) for _ in range(place, end)]

    def noun_phrases(self, entity: str) -> list[MarkedMention]:
        """The mentions of an entity that are neither pronouns nor clauses."""
        heads = [(mention, self.nodes[mention.head]) for mention in self.chains[entity]]
        return [mention for mention, head in heads if head.pos in _NOMINAL and not head.is_pro_form]

    @cached_property
    def noun_phrases_by_place(self) -> Mapping[str, Sequence[MarkedMention]]:
        return {entity: sorted(self.noun_phrases(entity), key=self.place_of) for entity in self.chains}

    def place_of(self, mention: MarkedMention) -> int:
        return self.nodes[mention.head].place

    def nearest(self, mentions: Sequence[MarkedMention], place: int) -> MarkedMention:
        """Of mentions in order of place, the nearest that is not after this place, or else the first."""
        before = mentions[max(bisect_right(mentions, place, key=self.place_of) - 1, 0)]
        return mentions[bisect_left(mentions, self.place_of(before), key=self.place_of)]

    def verbs(self, head: int) -> tuple[int, ...]:
        """The head of a clause, and its auxiliaries."""
        return head, *self.auxiliaries.get(head, ())

    def is_third_person(self, head: int) -> bool:
        return any(self.nodes[verb].is_third_person_verb for verb in self.verbs(head))

    def places(self, mention: MarkedMention) -> set[int]:
        return {self.nodes[index].place for index in mention.nodes if not self.nodes[index].is_empty}

    def clause_head(self, places: Iterable[int]) -> int:
        """The head of the clause whose verbs are at these places, whichever another parse made the head."""
        heads = []
        for place in places:
            word = self.words_at[place][0]
            node = self.nodes[word]
            heads.append(node.head if node.relation in AUXILIARIES and node.head is not None else word)
        return next((head for head in heads if head in self.omitted_subjects), heads[0])

    def phrase_head(self, place: int) -> int | None:
        """The head of a mention at this place. Names and appositions count as one head."""
        word: int | None = self.words_at[place][0]
        while word is not None and word not in self.by_head:
            word = self.nodes[word].head if self.nodes[word].relation in _SAME_HEAD else None
        return word

    def entity_at(self, head: int | None, places: Iterable[int]) -> str | None:
        """The entity of the mention with this head that best covers these places."""
        mentions = () if head is None else self.by_head.get(head, ())
        if len(mentions) < 2:
            return mentions[0].entity if mentions else None
        span = set(places)
        return max(
            mentions, key=lambda m: len(span & (own := self.places(m))) / len(span | own or {0})
        ).entity


@frozen(eq=False)
class Gold:
    """An annotated document."""

    document: Document
    """With the answers hidden: no omitted subject is marked, and no mention."""
    annotation: Annotation = field(repr=False)
