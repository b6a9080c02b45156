"""An evaluation for people to read: one strategy in detail, or several side by side."""

from collections.abc import Iterator, Sequence

from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.reports.evaluation import SCORED_KINDS, Evaluation, Figures, Rates
from anaphora_adapters.reports.printing import Cell, origin, table
from anaphora_core.evaluation.misses import CAUSES, Miss


def evaluation_tables(report: Evaluation) -> str:
    heading = f"Gold: {origin(report.gold)}, {report.documents:,} documents\n"
    if report.input:
        heading += f"Input: {origin(report.input)}\n"
    if report.min_confidence:
        heading += f"Answers under a confidence of {report.min_confidence} are withheld.\n"
    first, *others = report.strategies
    parts = [heading, *(_comparison(report.strategies) if others else _details(first))]
    for figures in report.strategies:
        parts += [_in_context(figures.strategy, miss) for miss in figures.misses]
    return "\n".join(parts)


def _details(figures: Figures) -> Iterator[str]:
    rows = {**figures.scores, "detection": figures.detection}
    low, high = figures.paper_success_interval
    yield table(
        f"{figures.strategy}: resolution by kind, and detection of omitted subjects",
        ("kind", "gold", "given", "right", "success", "precision", "F1"),
        [(name, *_cells(rates)) for name, rates in rows.items()],
    )
    yield f"95% interval of success on the paper's kinds: {low} to {high}\n"
    yield table("Whole chains, F1", ("MUC", "B-cubed", "CEAF-e", "CoNLL"), [list(figures.chains.values())])
    yield table(
        "Third-person verbs with no subject before them, in AGIR's classes",
        ("in gold", "total", "as anaphoric", "as cataphoric", "as exophoric", "not found"),
        [(real, sum(given.values()), *given.values()) for real, given in figures.subject_classes.items()],
    )
    anaphoric = figures.anaphoric_subjects
    yield f"Anaphoric: {anaphoric.right} right of {anaphoric.given} answered, {anaphoric.precision}%\n"
    if figures.confidence:
        yield table(
            "Precision against coverage, all kinds",
            ("least confidence", "answers", "coverage", "precision", "success"),
            [
                (t.min_confidence, t.rates.given, t.coverage, t.rates.precision, t.rates.success)
                for t in figures.confidence
            ],
        )
    if figures.causes:
        yield table(
            "Misses, by where the right antecedent was lost",
            ("cause", "misses", "omitted", "clitic", "meaning"),
            [
                (cause, sum(kinds.values()), kinds.get("omitted", 0), kinds.get("clitic", 0), _meaning(cause))
                for cause, kinds in figures.causes.items()
            ],
        )


def _cells(rates: Rates) -> tuple[Cell, ...]:
    """A share of nothing is left blank, so that it does not read as a failure."""
    success, precision = rates.success if rates.gold else None, rates.precision if rates.given else None
    return rates.gold, rates.given, rates.right, success, precision, rates.f1 if rates.gold else None


def _meaning(cause: str) -> str:
    return CAUSES.get(cause, "this rule removed it")


def _comparison(strategies: Sequence[Figures]) -> Iterator[str]:
    yield table(
        "The paper's seven kinds, AGIR's precision on anaphoric omitted subjects, and whole chains",
        ("strategy", "success", "95% interval", "precision", "F1", "AGIR precision", "CoNLL"),
        [
            (
                figures.strategy,
                figures.scores["paper"].success,
                "{} to {}".format(*figures.paper_success_interval),
                figures.scores["paper"].precision,
                figures.scores["paper"].f1,
                figures.anaphoric_subjects.precision,
                figures.chains["conll"],
            )
            for figures in strategies
        ],
    )
    yield table(
        "Success by kind",
        ("kind", "gold", *(figures.strategy for figures in strategies)),
        [
            (kind, size, *(figures.scores[kind].success if size else None for figures in strategies))
            for kind in SCORED_KINDS
            for size in [strategies[0].scores[kind].gold]
        ],
    )


def _in_context(strategy: str, miss: Miss) -> str:
    lines = (
        f"{miss.document}: {strategy}, {miss.kind}, {miss.cause}",
        f"{miss.before}[{miss.anaphor or 'Ø'}]{'' if miss.anaphor else ' '}{miss.after}",
        f"answer: {'none' if miss.answer is None else miss.answer}",
        f"expected: {miss.expected}",
    )
    return "\n    ".join(printable(" ".join(line.split())) for line in lines) + "\n"
