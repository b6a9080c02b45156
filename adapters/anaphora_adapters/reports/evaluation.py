"""The figures of an evaluation. Rates are percentages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median_high

from attrs import frozen

from anaphora_adapters.reports.printing import percent
from anaphora_adapters.storage.provenance import Provenance
from anaphora_core.evaluation.assessment import Assessment
from anaphora_core.evaluation.chain_metrics import summed
from anaphora_core.evaluation.counts import Count, success_interval, total
from anaphora_core.evaluation.misses import Miss
from anaphora_core.evaluation.subject_classes import SUBJECT_CLASSES
from anaphora_core.model.resolution import PAPER_KINDS, AnaphorKind

SCORED_KINDS: tuple[AnaphorKind, ...] = (*PAPER_KINDS, "possessive")
_ROWS: Mapping[str, tuple[AnaphorKind, ...]] = {
    **{kind: (kind,) for kind in SCORED_KINDS},
    "paper": PAPER_KINDS,
    "all": SCORED_KINDS,
}
_THRESHOLDS = (0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


@frozen
class Rates:
    gold: int
    given: int
    right: int
    success: float
    precision: float
    f1: float

    @classmethod
    def of(cls, count: Count) -> "Rates":
        shares = count.success, count.precision, count.f1
        return cls(count.gold, count.given, count.right, *map(percent, shares))


@frozen
class Threshold:
    """The answers that have at least some confidence."""

    min_confidence: float
    coverage: float
    """Their share of all the answers given."""
    rates: Rates


@frozen
class Figures:
    """How one strategy did."""

    strategy: str
    scores: dict[str, Rates]
    paper_success_interval: list[float]
    detection: Rates
    chains: dict[str, float]
    subject_classes: dict[str, dict[str, int]]
    """By the class in gold, then by the class given."""
    anaphoric_subjects: Rates
    confidence: list[Threshold]
    causes: dict[str, dict[str, int]]
    """The misses by cause, the commonest first, then by kind."""
    misses: list[Miss]
    """Those that were asked for."""


@frozen
class Evaluation:
    gold: Provenance
    input: Provenance | None
    documents: int
    min_confidence: float
    strategies: list[Figures]


def figures(strategy: str, documents: Sequence[Assessment], listed: str | None = None) -> Figures:
    """`listed` is the cause or the kind of the misses to include, or `all`."""
    misses = [miss for document in documents for miss in document.misses]
    classes = sum((Counter(document.subject_classes) for document in documents), Counter())
    chains = {metric: summed(d.chains[metric] for d in documents).f1 for metric in documents[0].chains}
    chains["conll"] = sum(chains.values()) / len(chains)
    scores = {row: Rates.of(total(d.count(kinds) for d in documents)) for row, kinds in _ROWS.items()}
    if (speakers := total(d.count(["participant"]) for d in documents)).gold:
        scores["speakers"] = Rates.of(speakers)
    return Figures(
        strategy,
        scores,
        [percent(end) for end in success_interval([d.count(PAPER_KINDS) for d in documents])],
        Rates.of(total(document.detection for document in documents)),
        {metric: percent(f1) for metric, f1 in chains.items()},
        {
            real: {given or "not_found": classes[real, given] for given in (*SUBJECT_CLASSES, None)}
            for real in SUBJECT_CLASSES
        },
        Rates.of(total(document.anaphoric_subjects for document in documents)),
        _thresholds(documents),
        {
            cause: dict(Counter([str(miss.kind) for miss in misses if miss.cause == cause]))
            for cause, _ in Counter([miss.cause for miss in misses]).most_common()
        },
        [miss for miss in misses if listed in ("all", miss.cause, miss.kind)],
    )


def _thresholds(documents: Sequence[Assessment]) -> list[Threshold]:
    given = [
        c
        for d in documents
        for verdict, c in d.verdicts
        if c is not None and verdict.count.given and verdict.kind in SCORED_KINDS
    ]
    if not given:
        return []
    # The median marks off the most confident half.
    bars = sorted({*_THRESHOLDS, median_high(given)})
    counts = [total(document.count(SCORED_KINDS, least) for document in documents) for least in bars]
    return [
        Threshold(least, percent(count.given / (counts[0].given or 1)), Rates.of(count))
        for least, count in zip(bars, counts, strict=True)
    ]
