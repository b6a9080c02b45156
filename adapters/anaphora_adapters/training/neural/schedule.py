"""The order of training `neural`: read, descend, mix, write."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import torch
from attrs import frozen
from safetensors.torch import save

from anaphora_adapters.encoder.base import Base
from anaphora_adapters.encoder.findings import evidence_of
from anaphora_adapters.encoder.hub import BASE
from anaphora_adapters.encoder.network import OTHER, Network
from anaphora_adapters.encoder.reader import EncoderReader
from anaphora_adapters.encoder.running import load_base, load_network
from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import replacing
from anaphora_adapters.storage.neural_file import FORMAT, Record, advised, header_of, read_neural
from anaphora_adapters.storage.provenance import provenance_of
from anaphora_adapters.training.neural.corpus import Text, read_texts
from anaphora_adapters.training.neural.descent import Schedule, StoredStates, descend, standardise
from anaphora_adapters.training.neural.mixing import fit_mixture
from anaphora_core.strategies.neural.mixture import Mixture

Progress = Callable[[str, int, int], None]
"""It hears what is being done, how much of it is done, and how much there is, or 0 if that is unknown."""

# With fewer nodes, about 150,000 words, nothing can be spared to fit the mixture on.
_LARGE = 90_000
_EPOCHS = 4
_RATE = 5e-4
# A few documents must not make the network forget the many that it was trained on.
_ADAPTING_RATE = 2e-4
_OWN_FILE = re.compile(r"[0-9a-f]{32}(\.tmp)?|[0-9a-f]{16}\.(checkpoint|tmp)")


@frozen
class Job:
    corpora: Sequence[str]
    encoding: str
    output: Path
    start: Path | None
    """The neural file to go on from."""
    epochs: int | None
    encoder: str | None
    device: str

    @property
    def folder(self) -> Path:
        """Where a run keeps its work until it ends."""
        return self.output.with_name(f"{self.output.name}.work")


def train_neural(job: Job, progress: Progress) -> None:
    """Write a neural file. If a run is cut short, the same job takes it up where it stopped."""
    provenance = tuple(map(provenance_of, job.corpora))
    record, weights, base, network = _starting_point(job)
    texts = _read(job, base, progress)
    is_large = sum(len(text.nodes) for text in texts) >= _LARGE
    held_out = [text for text in texts if is_large and text.is_reserved]
    examples = [text.example for text in texts if not (is_large and text.is_reserved)]
    if job.epochs == 0 and not (job.start and held_out):
        raise AnaphoraError("--epochs 0 refits only the mixture, so it needs --from and a large corpus")
    job.folder.mkdir(exist_ok=True)
    states = StoredStates(base, job.folder)
    if job.start is None:
        standardise(network, examples, states)
    epochs = _EPOCHS if job.epochs is None else job.epochs
    schedule = Schedule(epochs, _ADAPTING_RATE if job.start and not is_large else _RATE)
    run = sha256(weights + str(([one.sha256 for one in provenance], schedule)).encode()).hexdigest()[:16]
    descend(network, examples, states, schedule, job.folder / f"{run}.checkpoint", progress)

    tensors = {name: tensor.half().cpu() for name, tensor in network.state_dict().items()}
    mixture = record.mixture
    if held_out:
        reader = EncoderReader(save(tensors), base.fingerprint, job.encoder, job.device)
        layers, read = base.upper(network.merged_layers()), []
        with torch.no_grad():
            for text in held_out:
                graph = text.example.graph
                read.append(
                    (text, evidence_of(network, network.read(graph, states, layers), graph, text.nodes))
                )
                progress("weighing the rules on held-out documents", len(read), len(held_out))
        mixture = fit_mixture(advised("", reader, mixture), read)
    earlier = [one for one in record.provenance if one.sha256 not in {new.sha256 for new in provenance}]
    fitted = Record(FORMAT, BASE, base.fingerprint, (*earlier, *provenance), mixture)
    with replacing(job.output) as file:
        file.write(save(tensors, header_of(fitted)))
    _clear(job.folder)


def _clear(folder: Path) -> None:
    """The folder may be the user's, such as a link to a larger disk, so only a run's own files go."""
    for path in folder.iterdir():
        if _OWN_FILE.fullmatch(path.name):
            path.unlink()
    with suppress(OSError):
        folder.rmdir()


def _starting_point(job: Job) -> tuple[Record, bytes, Base, Network]:
    if job.start:
        record, weights = read_neural(job.start)
        return record, weights, *load_network(weights, record.fingerprint, job.encoder, job.device)
    base = load_base(job.encoder, job.device)
    torch.manual_seed(0)
    return (
        Record(FORMAT, BASE, base.fingerprint, (), Mixture()),
        b"",
        base,
        Network(base.tunable()).to(base.device),
    )


def _read(job: Job, base: Base, progress: Progress) -> list[Text]:
    texts: list[Text] = []
    for path in job.corpora:
        for count, text in enumerate(read_texts(path, job.encoding, base, load_lexicon()), 1):
            texts.append(text)
            progress(f"reading {path}", count, 0)
    if not any(answer.entities and answer.use != OTHER for text in texts for answer in text.answers):
        raise InputError(", ".join(job.corpora), None, "no anaphor is linked, so there is nothing to learn")
    return texts
