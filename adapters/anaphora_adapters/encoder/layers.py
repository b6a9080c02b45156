"""One layer of the encoder, in a form that can spare the pieces that nobody asks about."""

from collections.abc import Callable, Mapping
from functools import partial

import torch
from attrs import evolve, frozen
from torch import Tensor
from torch.nn import functional

from anaphora_adapters.encoder.integers import IntegerLinear

Linear = Callable[[Tensor], Tensor]
Affine = tuple[Tensor, Tensor]
"""A weight and its bias."""

HEAD_WIDTH = 64
MAPS = ("query", "key_value", "mix", "widen", "narrow")


@frozen(eq=False)
class Layer:
    maps: Mapping[str, Linear]
    first_norm: Affine
    second_norm: Affine

    def __call__(
        self, states: Tensor, bystanders: Tensor | None = None, sizes: list[int] | None = None
    ) -> Tensor:
        """The next states. `bystanders` are attended to, and not carried on.

        With `sizes`, the rows are several windows one after another, and none attends to another.
        """
        maps, width = self.maps, states.shape[1:]
        asked = maps["query"](states)
        seen = maps["key_value"](states if bystanders is None else torch.cat([states, bystanders]))
        heard = (
            torch.cat([*map(_attend, asked.split_with_sizes(sizes), seen.split_with_sizes(sizes))])
            if sizes
            else _attend(asked, seen)
        )
        mixed = maps["mix"](heard)
        states = functional.layer_norm(mixed + states, width, *self.first_norm)
        change = maps["narrow"](functional.gelu(maps["widen"](states)))
        return functional.layer_norm(change + states, width, *self.second_norm)


def _attend(asked: Tensor, seen: Tensor) -> Tensor:
    keys, values = map(_by_head, seen.chunk(2, 1))
    return (
        functional.scaled_dot_product_attention(_by_head(asked), keys, values)[0].transpose(0, 1).flatten(1)
    )


def _by_head(rows: Tensor) -> Tensor:
    return rows.view(1, len(rows), -1, HEAD_WIDTH).transpose(1, 2)


@frozen(eq=False)
class LayerWeights:
    maps: Mapping[str, Affine]
    first_norm: Affine
    second_norm: Affine

    def in_floats(self) -> Layer:
        maps = {name: partial(functional.linear, weight=w, bias=b) for name, (w, b) in self.maps.items()}
        return Layer(maps, self.first_norm, self.second_norm)

    def in_integers(self, sample: Tensor) -> tuple[Layer, Tensor]:
        """The layer, fitted to the sizes that a sample's states take in it, and the sample's next states."""
        layer = self.in_floats()
        maps: dict[str, Linear] = {}

        def measure(name: str, rows: Tensor) -> Tensor:
            maps[name] = IntegerLinear(*self.maps[name], rows)
            return layer.maps[name](rows)

        after = evolve(layer, maps={name: partial(measure, name) for name in MAPS})(sample)
        return evolve(layer, maps=maps), after
