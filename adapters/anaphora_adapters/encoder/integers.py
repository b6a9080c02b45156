"""Matrix products in eight bits, which take half the time of floats or less."""

import torch
from torch import Tensor

# Seven bits for the input: without VNNI, a processor's sums of eight-bit products overflow.
_LEVELS = 127
_SMOOTHING = 0.7


def has_integer_products(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability().startswith("AVX")


class IntegerLinear:
    """`x @ weight.T + bias`, with a scale of its own for each row of `x`, so that no row depends on another.

    A few of the encoder's channels are fifty times the size of the rest, and would leave those no precision.
    So the channels are first evened out as `sample` shows them, and the weights take up the difference.
    """

    def __init__(self, weight: Tensor, bias: Tensor, sample: Tensor) -> None:
        mean = sample.mean(0)
        spread, size = (sample - mean).abs().amax(0), weight.abs().amax(0)
        evening = _above_median(spread) ** _SMOOTHING / _above_median(size) ** (1 - _SMOOTHING)
        self._factor, self._shift = 1 / evening, -mean / evening
        bias, weight = bias + weight @ mean, weight * evening
        self._scales = weight.abs().amax(1).clamp(min=1e-9) / _LEVELS
        rounded = (weight / self._scales[:, None]).round()
        self._packed = torch.ops.onednn.qlinear_prepack(rounded.to(torch.int8), None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._sums, self._bias = rounded.sum(1) * self._scales, bias

    def __call__(self, rows: Tensor) -> Tensor:
        rows = torch.addcmul(self._shift, rows, self._factor)
        low = rows.amin(1, keepdim=True)
        step = (rows.amax(1, keepdim=True) - low) / _LEVELS + 1e-9
        levels = rows.mul_(1 / step).add_(0.5 - low / step).to(torch.int8).view(torch.uint8)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            levels,
            1.0,
            0,
            self._packed,
            self._scales,
            self._zeros,
            None,
            1.0,
            0,
            torch.float32,
            "none",
            [],
            "",
        )
        return torch.addcmul(self._bias, product, step, out=product).addcmul_(low, self._sums)


def _above_median(sizes: Tensor) -> Tensor:
    return (sizes / sizes.median().clamp(min=1e-6)).clamp(min=1)
