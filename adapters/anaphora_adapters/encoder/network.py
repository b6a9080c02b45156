"""Our own weights: low-rank changes to six layers of the encoder, and the heads on top of them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import torch
from attrs import evolve
from torch import Tensor, nn
from torch.nn import functional

from anaphora_adapters.encoder import pairs
from anaphora_adapters.encoder.layers import MAPS, Layer, LayerWeights, Linear
from anaphora_adapters.encoder.nodes import TRAIT_BUCKETS, Graph
from anaphora_adapters.encoder.pieces import Window

Mapper = Callable[[Callable[[Window], Tensor], Iterable[Window]], Iterable[Tensor]]

OTHER, THIRD_PERSON, PARTICIPANT, PRONOUN = USES = range(4)
"""What a node is used as: a verb with an omitted subject of either kind, an overt pronoun, or neither."""
IMPOSSIBLE = -1e4

NODE_LAYERS = 3
"""How many of the last layers carry only the nodes."""

_RANK = 48
_TRAITS = 96
_HIDDEN = 512
_PAIR = 128
_CLOSE_LOOKS = 12


class _Change(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.down = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, _RANK))

    def added_to(self, linear: Linear, kind: torch.dtype, rows: Tensor) -> Tensor:
        rows = rows.to(kind)
        return torch.addmm(linear(rows), rows @ self.down.to(kind).T, self.up.to(kind).T)


class Network(nn.Module):
    def __init__(self, upper: Sequence[LayerWeights]) -> None:
        super().__init__()
        width = len(upper[0].first_norm[0])
        self._upper = upper
        self._changes = [{name: _Change(layer.maps[name][0]) for name in MAPS} for layer in upper]
        self.changes = nn.ModuleList(map(nn.ModuleDict, self._changes))
        self.traits = nn.Embedding(TRAIT_BUCKETS, _TRAITS)
        self.hint = nn.Linear(_TRAITS, width, bias=False)
        self.ending = nn.Parameter(torch.full((width,), 0.25))
        self.centre = nn.Buffer(torch.zeros(width))
        self.spread = nn.Buffer(torch.ones(width))
        self.hidden = nn.Linear(width + _TRAITS, _HIDDEN)
        self.use = nn.Linear(_HIDDEN, len(USES))
        self.seeker = nn.Linear(_HIDDEN, 2 * _PAIR + pairs.VALUES + 1)
        self.sought = nn.Linear(_HIDDEN, 2 * _PAIR + 1)
        self.likeness = nn.Linear(width, _PAIR)
        self.relations = nn.Embedding(pairs.VALUES, _PAIR)
        self.meeting = nn.Linear(2 * _PAIR, _PAIR)
        self.verdict = nn.Sequential(nn.GELU(), nn.Linear(_PAIR, _PAIR), nn.GELU(), nn.Linear(_PAIR, 1))
        nn.init.zeros_(self.traits.weight)  # So a label that training never sees says nothing.
        nn.init.normal_(self.relations.weight, std=0.2)
        nn.init.zeros_(self.hint.weight)

    def learning_layers(self, kind: torch.dtype = torch.float32) -> list[Layer]:
        """The tuned layers with their changes kept apart, so that only those need gradients."""
        layers = [weights.in_floats(kind) for weights in self._upper]
        return [
            evolve(layer, maps={n: partial(changes[n].added_to, layer.maps[n], kind) for n in MAPS})
            for layer, changes in zip(layers, self._changes, strict=True)
        ]

    def merged_layers(self) -> list[LayerWeights]:
        return [
            evolve(
                layer, maps={n: (w + c[n].up.data @ c[n].down.data, b) for n, (w, b) in layer.maps.items()}
            )
            for layer, c in zip(self._upper, self._changes, strict=True)
        ]

    def read(
        self, graph: Graph, states: Callable[[list[int]], Tensor], layers: Sequence[Layer], each: Mapper = map
    ) -> Tensor:
        """Each node after the tuned layers, with its traits. `states` gives a window's input to them.

        Only the nodes go up through the last few, which halves their cost. The other pieces are attended to
        as the layers below left them.
        """
        traits, firsts = self.traits(graph.traits.to(self.ending.device)).sum(1), graph.places[:, 0].tolist()

        def read_window(window: Window) -> Tensor:
            own = slice(bisect_left(firsts, window.own), bisect_left(firsts, window.stop))
            hints: Tensor = self.hint(traits[own]) / 4
            if not len(hints):
                return hints
            pieces = states(graph.pieces.of(window))
            for layer in layers[:-NODE_LAYERS]:
                pieces = layer(self._thinned(pieces, 0.02))
            first, last = (graph.places[own].clamp(max=window.stop - 1) + 1 - window.first).T
            bystanders = pieces[torch.ones(len(pieces), dtype=torch.bool).index_fill_(0, first, False)]
            nodes = torch.lerp(pieces[first], pieces[last], self.ending) + hints
            for layer in layers[-NODE_LAYERS:]:
                nodes = layer(self._thinned(nodes, 0.03), bystanders)
            return nodes

        read = torch.cat(list(each(read_window, graph.pieces.windows)))
        return torch.cat([(read - self.centre) / self.spread, traits], 1)

    def forward(self, read: Tensor) -> tuple[Tensor, Tensor]:
        """The scores of each node's `USES`, and the vector from which its links are scored."""
        read = self._thinned(read, 0.15)
        hidden = self._thinned(functional.gelu(self.hidden(read)), 0.15)
        parts = self.seeker(hidden), self.sought(hidden), self.likeness(read[:, :-_TRAITS])
        return self.use(hidden), torch.cat(parts, 1)

    def links(self, vectors: Tensor, facts: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        """Scores of rows by columns, with a last column for no link.

        A product scores every pair, and a small network looks again at the best few of each row.
        """
        relations, allowed = (part.to(vectors.device) for part in pairs.compare(facts, rows, columns))
        sizes = [_PAIR, _PAIR, pairs.VALUES, 1, _PAIR, _PAIR, 1, _PAIR]
        query, seeker, taste, nobody, _, _, _, like = vectors[rows].split_with_sizes(sizes, 1)
        _, _, _, _, key, sought, appeal, liked = vectors[columns].split_with_sizes(sizes, 1)
        by_relation = taste.gather(1, relations.flatten(1)).view(relations.shape).sum(2)
        scores = query @ key.T / _PAIR**0.5 + appeal.T + by_relation / 2
        scores = scores.masked_fill(~allowed, IMPOSSIBLE)
        best = scores.topk(min(_CLOSE_LOOKS, len(columns))).indices
        related = relations[torch.arange(len(rows))[:, None], best]
        products = torch.cat([like[:, None] * liked[best], query[:, None] * key[best]], 2)
        met = self.meeting(products) + self.relations(related).sum(2)
        second_look = self.verdict(met + seeker[:, None] + sought[best])[..., 0]
        return torch.cat([scores.scatter_add(1, best, second_look), nobody], 1)

    def _thinned(self, rows: Tensor, share: float) -> Tensor:
        return functional.dropout(rows, share, self.training)
