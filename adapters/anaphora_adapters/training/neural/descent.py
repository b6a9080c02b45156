"""Gradient descent on the network, in steps that a later run can take up."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from attrs import frozen
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from anaphora_adapters.encoder.base import Base
from anaphora_adapters.encoder.network import Network
from anaphora_adapters.training.neural.examples import Example, loss, mistagged

_NODES_IN_STEP = 450
_WARM_UP = 60
_SECONDS_BETWEEN_SAVES = 60


class StoredStates:
    """The frozen layers' states, worked out once for each window and kept in a folder."""

    def __init__(self, base: Base, folder: Path) -> None:
        self._base, self._folder = base, folder

    def __call__(self, ids: list[int]) -> Tensor:
        path = self._folder / hashlib.sha256(str(ids).encode()).hexdigest()[:32]
        if not path.exists():
            draft = path.with_suffix(".tmp")
            draft.write_bytes(self._base.states(ids).half().cpu().numpy().tobytes())
            draft.replace(path)
        states = torch.frombuffer(bytearray(path.read_bytes()), dtype=torch.half)
        return states.view(len(ids), -1).to(self._base.device, torch.float32)


@frozen
class Schedule:
    epochs: int
    rate: float


def batches(examples: Sequence[Example], epochs: int) -> Iterator[list[Example]]:
    for epoch in range(epochs):
        batch: list[Example] = []
        for example in Random(epoch).sample(examples, len(examples)):
            batch.append(example)
            if sum(len(one.uses) for one in batch) >= _NODES_IN_STEP * 3 // 4:
                yield batch
                batch = []
        if batch:
            yield batch


def standardise(network: Network, examples: Sequence[Example], states: StoredStates) -> None:
    """Let a new network's heads see channels of one size."""
    with torch.no_grad():
        layers, width = network.learning_layers(), len(network.centre)
        read = torch.cat([network.read(one.graph, states, layers)[:, :width] for one in examples[:12]])
        network.centre.copy_(read.mean(0))
        network.spread.copy_(read.std(0, correction=0) + 0.05)


def _fastest_floats(device: torch.device) -> torch.dtype:
    """Where a processor has bfloat16, products in it take a quarter of the time."""
    is_native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_native else torch.float32


def descend(
    network: Network,
    examples: Sequence[Example],
    states: StoredStates,
    schedule: Schedule,
    checkpoint: Path,
    progress: Callable[[str, int, int], None],
) -> None:
    """Fit the network."""
    steps = list(batches(examples, schedule.epochs))
    layers = network.learning_layers(_fastest_floats(network.centre.device))
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    done, saved = _restore(network, optimiser, checkpoint), time.monotonic()
    network.train()
    for step in range(done, len(steps)):
        torch.manual_seed(step)
        warm_up = min(_WARM_UP, len(steps) / 10)
        share = min((step + 1) / warm_up, 1, 1.5 * (1 - step / len(steps)))
        optimiser.param_groups[0]["lr"] = schedule.rate * share
        for example in steps[step]:
            cost = loss(network, network.read(mistagged(example.graph), states, layers), example)
            torch.autograd.backward(cost / _NODES_IN_STEP)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        progress("fitting the network", step + 1, len(steps))
        if step + 1 == len(steps) or time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
            _save(network, optimiser, step + 1, checkpoint)
            saved = time.monotonic()
    network.eval()


def _save(network: Network, optimiser: torch.optim.Optimizer, step: int, path: Path) -> None:
    tensors = {f"network {name}": tensor for name, tensor in network.state_dict().items()}
    for index, moments in optimiser.state_dict()["state"].items():
        tensors |= {f"{index} {name}": tensor for name, tensor in moments.items()}
    save_file(tensors, path.with_suffix(".tmp"), {"step": str(step)})
    path.with_suffix(".tmp").replace(path)


def _restore(network: Network, optimiser: torch.optim.Optimizer, path: Path) -> int:
    """How many steps an earlier run did."""
    if not path.exists():
        return 0
    parts: dict[str, dict[str, Tensor]] = {}
    with safe_open(path, "pt") as file:
        for key in list(file.keys()):
            owner, name = key.split(" ")
            parts.setdefault(owner, {})[name] = file.get_tensor(key).clone()
        step = int(file.metadata()["step"])
    network.load_state_dict(parts.pop("network"))
    optimiser.load_state_dict(optimiser.state_dict() | {"state": {int(n): part for n, part in parts.items()}})
    return step
