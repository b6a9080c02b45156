"""A sentence as attachments between words. Nothing here recurses, so depth is no limit."""

from collections.abc import Sequence

from attrs import frozen

from anaphora_core.model.text import ROOT, Token


@frozen(eq=False)
class Tree:
    """Heads and UD relations, with the views of them that the analysis needs."""

    tokens: Sequence[Token]
    heads: Sequence[int]
    relations: Sequence[str]
    """Without their subtypes."""
    children: Sequence[Sequence[int]]
    order: Sequence[int]
    """Every word after its head."""
    left: Sequence[int]
    right: Sequence[int]
    """With `left`: the unbroken stretch that a word heads, both ends included."""

    def child(self, head: int, relation: str) -> int | None:
        for child in self.children[head]:
            if self.relations[child] == relation:
                return child
        return None

    def stretch(self, head: int, members: Sequence[int]) -> tuple[int, int]:
        """The stretch of a word and those of these dependents that reach it without a gap."""
        return _stretch(head, members, self.tokens, self.left, self.right)


def _only_punctuation(tokens: Sequence[Token], after: int, before: int) -> bool:
    return all(tokens[at].pos == "PUNCT" for at in range(after + 1, before))


def _stretch(
    head: int, members: Sequence[int], tokens: Sequence[Token], left: Sequence[int], right: Sequence[int]
) -> tuple[int, int]:
    first = last = head
    if members[0] < head:
        for member in reversed(members):
            if member < head and (
                right[member] + 1 == first or _only_punctuation(tokens, right[member], first)
            ):
                first = left[member]
    if members[-1] > head:
        for member in members:
            if member > head and (last + 1 == left[member] or _only_punctuation(tokens, last, left[member])):
                last = right[member]
    return first, last


def make_tree(tokens: Sequence[Token], heads: Sequence[int], relations: Sequence[str]) -> Tree:
    children: list[list[int]] = [[] for _ in tokens]
    order: list[int] = []
    for index, head in enumerate(heads):
        (order if head == ROOT else children[head]).append(index)
    for index in order:
        order += children[index]
    if len(order) != len(tokens):
        raise ValueError("the heads of a sentence form a cycle")
    left = list(range(len(tokens)))
    right = left.copy()
    for index in reversed(order):
        if own := children[index]:
            first, last, size = left[own[0]], right[own[-1]], 1
            for child in own:
                size += right[child] - left[child] + 1
            first, last = first if first < index else index, last if last > index else index
            # Nearly every subtree has no gap, and then its ends are those of its outermost dependents.
            if last - first + 1 != size:
                first, last = _stretch(index, own, tokens, left, right)
            left[index], right[index] = first, last
    return Tree(tokens, heads, relations, children, order, left, right)


def given_tree(tokens: Sequence[Token]) -> Tree:
    """The tree that came with the input."""
    heads = [ROOT if token.head is None else token.head for token in tokens]
    return make_tree(tokens, heads, [r.partition(":")[0] if ":" in (r := t.relation) else r for t in tokens])
