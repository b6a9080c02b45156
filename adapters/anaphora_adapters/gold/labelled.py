"""Labels as the annotation of a parse of their text."""

from collections.abc import Sequence
from itertools import accumulate

from attrs import evolve

from anaphora_adapters.gold.corefud import read_annotation
from anaphora_adapters.gold.labels import NO_REFERENT, UNSCORED, Label
from anaphora_core.evaluation.gold import AUXILIARIES, Annotation, MarkedMention, Node
from anaphora_core.evaluation.sites import PRONOUN_KINDS
from anaphora_core.model.text import Document
from anaphora_core.spanish.pronouns import PARTICIPANTS

_NAME_PARTS = ("flat", "appos", "fixed", "compound")


def annotate(document: Document, labels: Sequence[Label], labels_all: bool = True) -> Annotation:
    """The parser's words and tree, corrected where a label says what a word is.

    Without `labels_all`, the words that have no label are not scored.
    """
    parsed = read_annotation([sentence.source for sentence in document.sentences])
    before = list(accumulate([not character.isspace() for character in document.text], initial=0))
    nodes = list(parsed.nodes)
    mentions: list[tuple[str, int]] = []
    unscored = set() if labels_all else {node.place for node in nodes}
    for label in labels:
        word = parsed.words_at[before[label.start]][0]
        word -= nodes[word].relation == "goeswith"
        head = _mark(nodes, word, label.kind, document.text[label.start : label.end].lower())
        places = {nodes[word].place, nodes[head].place}
        if label.entity == UNSCORED:
            unscored |= places
        elif not labels_all:
            unscored -= places
        if label.entity not in (UNSCORED, NO_REFERENT):
            mentions.append((label.entity, head))
    marked = _mentions(nodes, [*mentions, *_whole_names(nodes, mentions)])
    return Annotation(parsed.characters, tuple(nodes), marked, {}, frozenset(unscored), is_sparse=True)


def _mark(nodes: list[Node], word: int, kind: str, form: str) -> int:
    """Record what the label says of its word, and return the node of the mention."""
    node = nodes[word]
    if kind in ("z", "p"):
        head = node.head if node.relation in AUXILIARIES and node.head is not None else word
        if any(other.is_omitted_subject and other.head == head for other in nodes[-8:]):
            head, node = word, evolve(node, relation="parataxis")  # The parser made one clause of two.
        nodes[head] = evolve(nodes[head], is_third_person_verb=False)
        nodes[word] = evolve(node, is_third_person_verb=kind == "z")
        nodes.append(Node(nodes[head].place, "_", "PRON", head, "nsubj", True, True, False))
    elif kind:
        nodes.append(Node(node.place, kind, "PRON", word, "obj", True, True, False))
    else:
        is_pronoun = form in PRONOUN_KINDS or form in PARTICIPANTS
        nodes[word] = evolve(node, pos="PRON" if is_pronoun else "NOUN", is_pro_form=is_pronoun)
        return word
    return len(nodes) - 1


def _whole_names(nodes: Sequence[Node], mentions: Sequence[tuple[str, int]]) -> list[tuple[str, int]]:
    """The parser may head a name with a word that has no label, as in *don Luis{1}*."""
    labelled = {head for _, head in mentions}
    found = {}
    for entity, word in mentions:
        node = nodes[word]
        if node.is_pro_form or node.relation not in _NAME_PARTS or node.head is None:
            continue
        if node.head not in labelled and nodes[node.head].pos in ("NOUN", "PROPN"):
            found[node.head] = entity
    return [(entity, head) for head, entity in found.items()]


def _mentions(nodes: Sequence[Node], heads: Sequence[tuple[str, int]]) -> tuple[MarkedMention, ...]:
    """A mention is its head alone, but a second label on one word is that of a coordination."""
    last_conjuncts = {node.head: index for index, node in enumerate(nodes) if node.relation == "conj"}
    seen: set[int] = set()
    mentions = []
    for entity, head in heads:
        last = max(last_conjuncts.get(head, head), head) if head in seen else head
        mentions.append(MarkedMention(entity, head, tuple(range(head, last + 1))))
        seen.add(head)
    return tuple(sorted(mentions, key=lambda mention: nodes[mention.head].place))
