"""What a corpus says of each node, from either gold format."""

from bisect import bisect_left
from collections.abc import Sequence

from attrs import Factory, define, evolve

from anaphora_adapters.encoder.network import OTHER, PARTICIPANT, PRONOUN, THIRD_PERSON
from anaphora_adapters.encoder.nodes import Node
from anaphora_adapters.gold.labels import NO_REFERENT, UNSCORED, Label
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.spanish import pronouns

_NAME_PARTS = ("flat", "appos", "compound", "fixed")
_VERBAL = ("VERB", "AUX")


@define
class Answer:
    use: int | None = OTHER
    """`None` where the corpus does not say."""
    entities: set[str] = Factory(set)
    is_open: bool = False
    """Whether it may corefer with another open node, though the corpus links it to none."""
    is_unknown: bool = False
    """Whether its link is neither to be learnt nor held against another node."""


def _is_pronoun(node: Node) -> bool:
    is_pronominal = node.phrase is not None and node.phrase.category in ("pronoun", "clitic", "possessive")
    return is_pronominal and node.token.lower in pronouns.PRONOUNS


def from_corefud(nodes: Sequence[Node], key: AnswerKey) -> list[Answer]:
    annotation, sentences = key.annotation, key.document.sentences
    answers = [Answer(PRONOUN if _is_pronoun(node) else OTHER) for node in nodes]
    placed: dict[int, list[int]] = {}
    for at, node in enumerate(nodes):
        placed.setdefault(key.place(node.token), []).append(at)

    def at_word(word: int) -> list[int]:
        found = placed.get(annotation.nodes[word].place, [])
        return [at for at in found if nodes[at].token.lower == annotation.nodes[word].form] or found[:1]

    def overlap(at: int, places: set[int]) -> float:
        phrase, tokens = nodes[at].phrase, sentences[nodes[at].sentence].tokens
        own = set(map(key.place, tokens[phrase.mention.first : phrase.mention.stop])) if phrase else set()
        return len(own & places) / len(own | places or {0})

    verbs: dict[int, int] = {}
    for head, empty in annotation.omitted_subjects.items():
        found = sorted(at for verb in annotation.verbs(head) for at in at_word(verb))
        finite = [at for at in found if nodes[at].token.morphology.verb_form == "finite"]
        if finite:
            verbs[empty] = finite[0]
            answers[finite[0]].use = THIRD_PERSON if annotation.is_third_person(head) else PARTICIPANT
    for mention in annotation.mentions:
        if mention.head in verbs:
            answers[verbs[mention.head]].entities.add(mention.entity)
        elif not annotation.nodes[mention.head].is_omitted_subject and (found := at_word(mention.head)):
            places = annotation.places(mention)
            best = max(found, key=lambda at: overlap(at, places))
            if nodes[best].token.pos not in _VERBAL:  # A clause is no antecedent here.
                answers[best].entities.add(mention.entity)
    for node, answer in zip(nodes, answers, strict=True):
        answer.is_unknown = node.token.lower == "se" and not answer.entities
    return answers


def from_labels(nodes: Sequence[Node], labels: Sequence[Label], are_all: bool) -> list[Answer]:
    """Unless the labels `are_all`, a word without one teaches nothing."""
    answers = [
        Answer(None, is_unknown=True) if node.is_weak or not are_all else Answer(is_open=True)
        for node in nodes
    ]
    ends = [node.token.end for node in nodes]
    by_token = {(node.sentence, node.token.index): at for at, node in enumerate(nodes)}
    plurals: set[str] = set()
    for label in labels:
        near = range(
            bisect_left(ends, label.start + 1), min(bisect_left(ends, label.end + 1) + 1, len(nodes))
        )
        found = [at for at in near if nodes[at].token.start < label.end]
        if label.kind not in ("", "z", "p"):
            found = [at for at in found if nodes[at].token.lower == label.kind]
        if not found:
            continue
        at, token = found[0], nodes[found[0]].token
        is_verb = label.kind in ("z", "p")
        if is_verb or token.lower in pronouns.PRONOUNS:
            use = THIRD_PERSON if label.kind == "z" else PARTICIPANT if is_verb else PRONOUN
            answers[at] = Answer(
                use, is_open=label.entity == NO_REFERENT, is_unknown=label.entity == UNSCORED
            )
            if token.morphology.number == "plural" and token.lower not in pronouns.POSSESSIVES:
                plurals.add(label.entity)
        else:
            at = _head_of_name(by_token[nodes[at].sentence, token.index], nodes, by_token)
            answers[at].is_open = False
        if label.entity not in (NO_REFERENT, UNSCORED):
            answers[at].entities.add(label.entity)
    for at, node in enumerate(nodes):
        if node.is_coordination:
            _share(answers[at], answers[at + 1], nodes[at + 1], plurals)
        elif node.phrase and node.phrase.category == "relative" and not answers[at].entities:
            parent = node.phrase.parent
            host = by_token.get((node.sentence, parent.head.index)) if parent else None
            answers[at].is_unknown = True
            answers[at].entities = set() if host is None else set(answers[host].entities)
    _spread_speakers(nodes, answers)
    return answers


def _spread_speakers(nodes: Sequence[Node], answers: list[Answer]) -> None:
    """*Me*, *mi*, *te* and *tu* have no labels, but stand for the *yo* or *tú* of their own sentence."""
    voices: dict[tuple[int, int | None], list[Answer]] = {}
    for node, answer in zip(nodes, answers, strict=True):
        if answer.use == PARTICIPANT or (answer.use == PRONOUN and _person(node) != 3):
            voices.setdefault((node.sentence, _person(node)), []).append(answer)
    for at, node in enumerate(nodes):
        if node.is_weak and _is_pronoun(node) and pronouns.PRONOUNS[node.token.lower][2] == "singular":
            told = voices.get((node.sentence, _person(node)), [])
            if told and all(one == evolve(told[0], use=one.use) for one in told):
                answers[at] = evolve(told[0], use=PRONOUN)


def _person(node: Node) -> int | None:
    return pronouns.PRONOUNS.get(node.token.lower, (node.token.morphology.person,))[0]


def _head_of_name(at: int, nodes: Sequence[Node], by_token: dict[tuple[int, int], int]) -> int:
    """*El doctor Ruiz* has two labels, and is one phrase."""
    head: int | None = at
    while head is not None and nodes[head].phrase is None and nodes[head].token.relation in _NAME_PARTS:
        head = by_token.get((nodes[head].sentence, nodes[head].token.head or 0))
    return head if head is not None and nodes[head].phrase else at


def _share(whole: Answer, first: Answer, conjunct: Node, plurals: set[str]) -> None:
    """A coordination's label stands on its first conjunct, beside that one's own."""
    if first.use == OTHER and first.entities:
        is_plural = conjunct.phrase is not None and conjunct.phrase.number == "plural"
        whole.entities = first.entities & plurals
        first.entities = first.entities if is_plural else first.entities - plurals
        whole.is_open, first.is_open = not whole.entities, not first.entities
