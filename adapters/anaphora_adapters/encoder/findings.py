"""From the network's scores to the record that the core takes."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from anaphora_adapters.encoder.network import IMPOSSIBLE, OTHER, Network
from anaphora_adapters.encoder.nodes import Facts, Graph, Node
from anaphora_adapters.encoder.pairs import AHEAD, BEHIND
from anaphora_core.model.evidence import Evidence, Finding, Place
from anaphora_core.spanish import pronouns

_BLOCK = 200
_MOST_LINKS = 10
_LEAST_CHANCE = 0.002
# An anaphor finds its noun phrase both through other anaphors and directly. This is the share of the latter.
_DIRECT = 0.5


def evidence_of(network: Network, read: Tensor, graph: Graph, nodes: Sequence[Node]) -> Evidence:
    scores, vectors = network(read)
    uses = scores.softmax(1).cpu()
    places = [Place(node.sentence, node.token.index, node.is_coordination) for node in nodes]
    findings = {}
    for rows, columns in _blocks(graph.facts):
        scores = network.links(vectors, graph.facts, rows, columns).cpu()
        anaphors = torch.cat([uses[columns, OTHER] < 0.5, torch.tensor([False])])
        share = _DIRECT * (1 - uses[rows, OTHER, None])
        chances = torch.lerp(scores.softmax(1), scores.masked_fill(anaphors, IMPOSSIBLE).softmax(1), share)
        best = chances[:, :-1].topk(min(_MOST_LINKS, len(columns)))
        for row, found, sizes, (_, third, participant, pronoun) in zip(
            rows.tolist(),
            columns[best.indices].tolist(),
            best.values.tolist(),
            uses[rows].tolist(),
            strict=True,
        ):
            findings[places[row]] = Finding(
                {places[at]: round(p, 4) for at, p in zip(found, sizes, strict=True) if p > _LEAST_CHANCE},
                omitted_subject=round(third, 4),
                omitted_participant=round(participant, 4),
                pronoun=round(pronoun, 4) if nodes[row].token.lower in pronouns.PRONOUNS else None,
            )
    return Evidence(findings)


def _blocks(facts: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """Some nodes at a time, with those near them and the last, however far, with each of their words."""
    spellings = facts[:, [Facts._fields.index("lemma"), Facts._fields.index("key")]].tolist()
    latest: dict[int, int] = {}
    passed = 0
    for first in range(0, len(facts), _BLOCK):
        rows = range(first, min(first + _BLOCK, len(facts)))
        near = range(max(first - BEHIND, 0), min(rows.stop + AHEAD, len(facts)))
        latest.update((word, at) for at in range(passed, near.start) for word in spellings[at])
        passed = near.start
        far = {latest[word] for at in rows for word in spellings[at] if word in latest}
        yield torch.tensor(rows), torch.tensor([*sorted(far), *near])
