"""The public encoder: its tokenizer, its weights, and the lower layers that training leaves alone."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from anaphora_adapters.encoder.integers import has_integer_products
from anaphora_adapters.encoder.layers import Affine, Layer, LayerWeights
from anaphora_adapters.encoder.pieces import Pieces, cut

_FROZEN_LAYERS = 4
_LAYERS = 10
_FIRST_POSITION = 2
_TELLING = ("attention.self.query", "attention.self.value", "output.dense", "output.LayerNorm")
_SAMPLE = (Path(__file__).parent / "sample.txt").read_text("utf-8")


class Base:
    """The weights stay on disk, so that the pieces that a text never uses take no memory."""

    def __init__(self, tokenizer: Path, weights: Path, device: torch.device) -> None:
        self.device = device
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.encode_special_tokens = True  # A user's `<s>` is text.
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._file = safe_open(weights, "pt")
        # A copy that was saved without its language-model head has shorter names.
        self._prefix = "roberta." if "roberta.embeddings.LayerNorm.bias" in set(self._file.keys()) else ""
        self._words = self._file.get_tensor(f"{self._prefix}embeddings.word_embeddings.weight")
        self._positions = (
            self._tensor("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
            + self._tensor("embeddings.token_type_embeddings.weight")[0]
        )
        self._norm = self._affine("embeddings.LayerNorm")
        self._uses_integers = has_integer_products(device)
        sample = self.cut(_SAMPLE)
        names = (f"encoder.layer.{at}.{part}.weight" for at in range(_LAYERS) for part in _TELLING)
        rows = [self._tensor(name).flatten()[:768] for name in names]
        self.fingerprint = sha256(
            str(self._tokenizer.encode(_SAMPLE).ids).encode() + torch.cat(rows).cpu().numpy().tobytes()
        ).hexdigest()[:16]
        """It tells this encoder from any other, and from a copy that was trained further."""
        self._layers, self._sample = self._ready(
            map(self._layer, range(_FROZEN_LAYERS)), self._embedded(sample.of(sample.windows[0]))
        )

    def cut(self, text: str) -> Pieces:
        return cut(text, self._tokenizer)

    def states(self, ids: Sequence[int], more: Sequence[Layer] = ()) -> Tensor:
        """One window's pieces after the frozen layers, and any `more`."""
        return self.states_of_many([ids], more)[0]

    def states_of_many(
        self, windows: Sequence[Sequence[int]], more: Sequence[Layer] = ()
    ) -> Sequence[Tensor]:
        """Short windows share each product, whose time would otherwise go in reading the weights."""
        sizes = [len(ids) for ids in windows]
        with torch.no_grad():
            states = torch.cat([self._embedded(ids) for ids in windows])
            for layer in (*self._layers, *more):
                states = layer(states, sizes=sizes if len(sizes) > 1 else None)
        return states.split_with_sizes(sizes)

    def tunable(self) -> list[LayerWeights]:
        """The layers that training changes. The encoder's last two serve its own task, and are left out."""
        return [self._layer(index) for index in range(_FROZEN_LAYERS, _LAYERS)]

    def _layer(self, index: int) -> LayerWeights:
        def part(name: str) -> Affine:
            return self._affine(f"encoder.layer.{index}.{name}")

        weights, biases = zip(part("attention.self.key"), part("attention.self.value"), strict=True)
        maps = {
            "query": part("attention.self.query"),
            "key_value": (torch.cat(weights), torch.cat(biases)),
            "mix": part("attention.output.dense"),
            "widen": part("intermediate.dense"),
            "narrow": part("output.dense"),
        }
        return LayerWeights(maps, part("attention.output.LayerNorm"), part("output.LayerNorm"))

    def upper(self, weights: Iterable[LayerWeights]) -> list[Layer]:
        """Layers to go on top of the frozen ones, in the same arithmetic."""
        return self._ready(weights, self._sample)[0]

    def _ready(self, weights: Iterable[LayerWeights], sample: Tensor) -> tuple[list[Layer], Tensor]:
        layers = []
        with torch.no_grad():
            for one in weights:
                layer, sample = one.in_integers(sample) if self._uses_integers else (one.in_floats(), sample)
                layers.append(layer)
        return layers, sample

    def _embedded(self, ids: Sequence[int]) -> Tensor:
        states = self._words[torch.tensor(ids)].to(self.device, torch.float32) + self._positions[: len(ids)]
        return functional.layer_norm(states, states.shape[1:], *self._norm)

    def _tensor(self, name: str) -> Tensor:
        tensor: Tensor = self._file.get_tensor(self._prefix + name)
        return tensor.to(self.device, torch.float32)

    def _affine(self, name: str) -> Affine:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
