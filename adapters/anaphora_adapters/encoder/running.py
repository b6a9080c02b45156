"""The encoder and our network, loaded and ready to read."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache

import torch
from safetensors.torch import load
from torch import Tensor

from anaphora_adapters.encoder.base import Base
from anaphora_adapters.encoder.findings import evidence_of
from anaphora_adapters.encoder.hub import BASE, locate
from anaphora_adapters.encoder.network import NODE_LAYERS, Network
from anaphora_adapters.encoder.nodes import find_nodes, make_graph
from anaphora_adapters.errors import AnaphoraError
from anaphora_core.model.evidence import Evidence
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import Document
from anaphora_core.syntax import analyse

Ahead = Mapping[tuple[int, ...], Tensor]

_TURN = threading.RLock()
_SHORT = 128
_TOGETHER = 12


@contextmanager
def _reproducibly() -> Iterator[int]:
    """Keep each product on one thread, since the order of a sum shows in its last digits.

    It gives the number of threads that the user allows, which can each take a window.
    """
    with _TURN, torch.no_grad():
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            yield threads
        finally:
            torch.set_num_threads(threads)


@lru_cache(maxsize=1)
def load_base(folder: str | None, device: str) -> Base:
    try:
        place = torch.empty(1, device=device).device
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).partition("\n")[0].partition(". ")[0]
        raise AnaphoraError(
            f"torch cannot use the device {device!r} ({cause}); try cpu, cuda or mps"
        ) from None
    files = locate(BASE, folder)
    try:
        with _reproducibly():
            return Base(*files, place)
    except (MemoryError, torch.OutOfMemoryError):
        raise AnaphoraError(f"the encoder does not fit in the free memory of {device}") from None
    except Exception as error:  # `tokenizers` raises nothing narrower.
        raise _wrong_base(str(files[1].parent), str(error).partition("\n")[0]) from error


def _wrong_base(where: str, cause: str) -> AnaphoraError:
    return AnaphoraError(f"{where}: this is not {BASE} as published ({cause}); download that one afresh")


def load_network(weights: bytes, fingerprint: str, folder: str | None, device: str) -> tuple[Base, Network]:
    base = load_base(folder, device)
    if base.fingerprint != fingerprint:
        raise _wrong_base(str(locate(BASE, folder)[1].parent), "the weights were fitted to another encoder")
    with torch.random.fork_rng([]):  # Making a network draws numbers, and the user's seed is not ours.
        network = Network(base.tunable())
    try:
        network.load_state_dict(load(weights))
    except RuntimeError:
        raise AnaphoraError("the tensors of the neural file do not fit its format; train it again") from None
    return base, network.to(base.device).eval()


class Running:
    def __init__(self, base: Base, network: Network) -> None:
        self._base, self._network = base, network
        with _reproducibly():
            layers = base.upper(network.merged_layers())
        self._whole, self._layers = layers[:-NODE_LAYERS], layers[-NODE_LAYERS:]
        network.requires_grad_(False)

    def read_ahead(self, texts: Iterable[str]) -> Ahead:
        """The states of all pieces of the short texts among these, worked out several at a time."""
        cut = map(self._base.cut, texts)
        short = [tuple(pieces.of(pieces.windows[0])) for pieces in cut if 0 < len(pieces.ids) < _SHORT]
        ahead: dict[tuple[int, ...], Tensor] = {}
        with _reproducibly():
            for first in range(0, len(short), _TOGETHER):
                windows = short[first : first + _TOGETHER]
                ahead.update(zip(windows, self._base.states_of_many(windows, self._whole), strict=True))
        return ahead

    def read(self, document: Document, lexicon: Lexicon, ahead: Ahead | None = None) -> Evidence:
        def states(ids: list[int]) -> Tensor:
            return ahead[tuple(ids)] if ahead and tuple(ids) in ahead else self._base.states(ids, self._whole)

        parses = analyse(document, lexicon)
        nodes, pieces = find_nodes(parses), self._base.cut(document.text)
        if not nodes or not pieces.ids:
            return Evidence({})
        graph = make_graph(document, parses, nodes, pieces)
        with _reproducibly() as threads:
            pool = ThreadPoolExecutor(threads)
            try:
                read = self._network.read(graph, states, self._layers, pool.map)
            finally:
                pool.shutdown(cancel_futures=True)
            return evidence_of(self._network, read, graph, nodes)


@lru_cache(maxsize=2)
def start(weights: bytes, fingerprint: str, folder: str | None, device: str) -> Running:
    """Once in each process."""
    with _TURN:
        return Running(*load_network(weights, fingerprint, folder, device))
