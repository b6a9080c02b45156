"""A document with its answers, in the tensors that the loss needs."""

from collections.abc import Sequence

import torch
from attrs import evolve, frozen
from torch import Tensor
from torch.nn import functional

from anaphora_adapters.encoder.network import IMPOSSIBLE, OTHER, PARTICIPANT, THIRD_PERSON, Network
from anaphora_adapters.encoder.nodes import Graph, Node
from anaphora_adapters.encoder.pairs import AHEAD, BEHIND
from anaphora_adapters.training.neural.answers import Answer
from anaphora_core.spanish import pronouns

_IGNORED = -100
_ANAPHOR_WEIGHT = 2.0
_MISTAKEN = 0.03
_FORGOTTEN = 0.05
# The first traits of a node come from its spelling, and no tagger can get them wrong.
_SURE_TRAITS = 4


@frozen(eq=False)
class Example:
    graph: Graph
    uses: Tensor
    entities: Tensor
    """Two for each node, numbered from 1, and 0 for none."""
    is_open: Tensor
    is_unknown: Tensor
    is_asked: Tensor
    """Whether its link is learnt. That of a verb with a subject, or of an article, is never used."""
    is_speaker: Tensor


def make_example(graph: Graph, nodes: Sequence[Node], answers: Sequence[Answer]) -> Example:
    numbers = {entity: n for n, entity in enumerate(sorted({e for a in answers for e in a.entities}), 1)}
    asked, speakers = [], []
    for node, answer in zip(nodes, answers, strict=True):
        is_idle = node.phrase is None and node.token.pos in ("VERB", "AUX", "DET")
        asked.append(not answer.is_unknown and (answer.use != OTHER or not is_idle or bool(answer.entities)))
        speakers.append(answer.use == PARTICIPANT or pronouns.PRONOUNS.get(node.token.lower, (3,))[0] != 3)
    return Example(
        graph,
        torch.tensor([_IGNORED if answer.use is None else answer.use for answer in answers]),
        torch.tensor([[*sorted(numbers[e] for e in answer.entities), 0, 0][:2] for answer in answers]),
        torch.tensor([answer.is_open for answer in answers]),
        torch.tensor([answer.is_unknown and not answer.entities for answer in answers]),
        torch.tensor(asked),
        torch.tensor(speakers),
    )


def mistagged(graph: Graph) -> Graph:
    """The graph with some nodes tagged as others are, so that the network learns to doubt a tagger."""
    traits, count = graph.traits.clone(), len(graph.traits)
    mistaken = torch.rand(count) < _MISTAKEN
    traits[mistaken, _SURE_TRAITS:] = traits[torch.randint(count, (int(mistaken.sum()),)), _SURE_TRAITS:]
    return evolve(graph, traits=traits.masked_fill(torch.rand(traits.shape) < _FORGOTTEN, 0))


def right_links(example: Example, rows: Tensor, columns: Tensor) -> Tensor:
    """Which columns each row may rightly point at. Only an anaphor points ahead, to a name for it."""
    own, other = example.entities[rows][:, None, :, None], example.entities[columns][None, :, None, :]
    is_anaphor, is_open = example.uses > OTHER, example.is_open
    same = ((own == other) & (own > 0)).flatten(2).any(2)
    # *—Tengo frío —Ø dijo*: a speaker's name may be an anaphor itself.
    is_tag = example.is_speaker[rows, None] & (example.uses[columns] == THIRD_PERSON)
    names_it = is_anaphor[rows, None] & (~is_anaphor[columns] | is_tag)
    behind = rows[:, None] > columns
    may_be_same = is_open[rows, None] & is_open[columns] & (is_anaphor[rows, None] == is_anaphor[columns])
    return (same & (behind | names_it)) | (may_be_same & behind)


def _surprise(scores: Tensor, right: Tensor, is_open: Tensor) -> Tensor:
    """For each row, minus the log chance of all its right links together. With none, no link is right."""
    right = right & (scores[:, :-1] > IMPOSSIBLE / 2)
    right = torch.cat([right, (~right.any(1) | is_open)[:, None]], 1)
    return scores.logsumexp(1) - scores.masked_fill(~right, IMPOSSIBLE).logsumexp(1)


def loss(network: Network, read: Tensor, example: Example) -> Tensor:
    uses, vectors = network(read)
    total = _ANAPHOR_WEIGHT * functional.cross_entropy(uses, example.uses.to(read.device), reduction="sum")
    for rows in torch.split(example.is_asked.nonzero()[:, 0], BEHIND):
        if len(rows):
            columns = torch.arange(max(int(rows[0]) - 2 * BEHIND, 0), min(int(rows[-1]) + AHEAD, len(read)))
            scores = network.links(vectors, example.graph.facts, rows, columns).cpu()
            total = total + _link_loss(scores, example, rows, columns)
    return total


def _link_loss(scores: Tensor, example: Example, rows: Tensor, columns: Tensor) -> Tensor:
    def without(hidden: Tensor) -> Tensor:
        return scores.masked_fill(functional.pad(hidden[columns], (0, 1)), IMPOSSIBLE)

    right, is_open, is_anaphor = (
        right_links(example, rows, columns),
        example.is_open[rows],
        example.uses > OTHER,
    )
    asks = is_anaphor[rows]
    to_any = _surprise(without(example.is_unknown), right, is_open)
    # An answer is a noun phrase, so an anaphor must also find one without the help of other anaphors.
    to_phrase = _surprise(without(example.is_unknown | is_anaphor)[asks], right[asks], is_open[asks])
    return to_any.sum() + (_ANAPHOR_WEIGHT - 1) * to_any[asks].sum() + to_phrase.sum()
