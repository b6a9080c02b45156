"""MUC, B-cubed and CEAF-e over whole chains, matching mentions by head and leaving out singletons."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from attrs import astuple, frozen

from anaphora_core.evaluation.assignment import best_assignment
from anaphora_core.evaluation.gold import Annotation, MarkedMention
from anaphora_core.evaluation.sites import PRONOUN_KINDS, gold_clause

Chains = Sequence[set[Hashable]]


@frozen
class Overlap:
    """The two fractions of one metric."""

    recalled: float = 0.0
    of_gold: float = 0.0
    precise: float = 0.0
    of_system: float = 0.0

    @property
    def f1(self) -> float:
        recall, precision = self.recalled / (self.of_gold or 1), self.precise / (self.of_system or 1)
        return 2 * recall * precision / (recall + precision or 1)


def summed(overlaps: Iterable[Overlap]) -> Overlap:
    return Overlap(*map(sum, zip(*map(astuple, overlaps), strict=True)))


def _head_of(mention: MarkedMention, marked: Annotation, gold: Annotation) -> Hashable:
    node = marked.nodes[mention.head]
    if node.is_omitted_subject and node.head is not None:
        return gold_clause(node.head, marked, gold)
    return node.place, node.form if node.form in PRONOUN_KINDS else ""


def chains_by_head(marked: Annotation, gold: Annotation) -> Chains:
    """Each chain as a set of heads, numbered from the shortest mention where several have the same."""
    chains: dict[str, set[Hashable]] = {e: set() for e, chain in marked.chains.items() if len(chain) > 1}
    seen: Counter[Hashable] = Counter()
    for mention in sorted(marked.mentions, key=lambda mention: len(mention.nodes)):
        if mention.entity in chains:
            head = _head_of(mention, marked, gold)
            seen[head] += 1
            chains[mention.entity].add((head, seen[head]))
    return list(chains.values())


def chain_overlaps(keys: Chains, responses: Chains) -> dict[str, Overlap]:
    """The three metrics whose mean F1 is the CoNLL score."""
    response_of = {mention: j for j, chain in enumerate(responses) for mention in chain}
    shared = Counter([(i, response_of[m]) for i, chain in enumerate(keys) for m in chain if m in response_of])
    ours, theirs = sum(map(len, keys)), sum(map(len, responses))
    links = sum(size - 1 for size in shared.values())
    similarity: list[dict[int, float]] = [{} for _ in keys]
    for (i, j), size in sorted(shared.items()):
        similarity[i][j] = 2 * size / (len(keys[i]) + len(responses[j]))
    aligned = best_assignment(similarity)
    return {
        "muc": Overlap(links, ours - len(keys), links, theirs - len(responses)),
        "b_cubed": Overlap(
            sum(size * size / len(keys[i]) for (i, _), size in sorted(shared.items())),
            ours,
            sum(size * size / len(responses[j]) for (_, j), size in sorted(shared.items())),
            theirs,
        ),
        "ceaf_e": Overlap(aligned, len(keys), aligned, len(responses)),
    }
