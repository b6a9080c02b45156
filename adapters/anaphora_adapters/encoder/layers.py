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
        maps, width, size = self.maps, states.shape[1:], len(states)
        everyone = states if bystanders is None else torch.cat([states, bystanders])
        states = _padded(states)
        asked = maps["query"](states)[:size]
        seen = maps["key_value"](states if bystanders is None else _padded(everyone))[: len(everyone)]
        heard = (
            torch.cat([*map(_attend, asked.split_with_sizes(sizes), seen.split_with_sizes(sizes))])
            if sizes
            else _attend(asked, seen)
        )
        states = functional.layer_norm(maps["mix"](_padded(heard)) + states, width, *self.first_norm)
        change = maps["narrow"](functional.gelu(maps["widen"](states)))
        return functional.layer_norm(change + states, width, *self.second_norm)[:size]


def _padded(rows: Tensor, multiple: int = 16) -> Tensor:
    """Torch compiles a routine for each new shape of a product in few bits, so shapes are kept few."""
    return functional.pad(rows, (0, 0, 0, -len(rows) % multiple))


def _attend(asked: Tensor, seen: Tensor) -> Tensor:
    if asked.dtype == torch.bfloat16:  # The fused routine's gradient is slow in this type.
        keys, values = map(_by_head, _padded(seen, 32).chunk(2, 1))
        hidden = functional.pad(seen.new_zeros(len(seen)), (0, -len(seen) % 32), value=-torch.inf)
        scores = torch.baddbmm(hidden, _by_head(_padded(asked, 32))[0], keys[0].mT, alpha=HEAD_WIDTH**-0.5)
        heard = scores.softmax(2) @ values[0]
    else:
        keys, values = map(_by_head, seen.chunk(2, 1))
        heard = functional.scaled_dot_product_attention(_by_head(asked), keys, values)[0]
    return heard.transpose(0, 1).flatten(1)[: len(asked)]


def _by_head(rows: Tensor) -> Tensor:
    return rows.view(1, len(rows), -1, HEAD_WIDTH).transpose(1, 2)


@frozen(eq=False)
class LayerWeights:
    maps: Mapping[str, Affine]
    first_norm: Affine
    second_norm: Affine

    def in_floats(self, kind: torch.dtype = torch.float32) -> Layer:
        maps = {
            name: partial(functional.linear, weight=weight.to(kind), bias=bias.to(kind))
            for name, (weight, bias) in self.maps.items()
        }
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
