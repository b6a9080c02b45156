"""All that is measured of one strategy on one document."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from anaphora_core.evaluation.chain_metrics import Overlap, chain_overlaps, chains_by_head
from anaphora_core.evaluation.counts import Count, total
from anaphora_core.evaluation.gold import Annotation
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.evaluation.misses import Inquiry, Miss, answer_of
from anaphora_core.evaluation.sites import Site
from anaphora_core.evaluation.subject_classes import SubjectClass, class_given, gold_classes
from anaphora_core.evaluation.verdicts import Verdict, judge, judge_detection
from anaphora_core.model.resolution import AnaphorKind, Cataphoric, Resolution, Resolved, Result


@frozen
class Assessment:
    verdicts: Sequence[tuple[Verdict, float | None]]
    """Each with the confidence of its answer, where there is one."""
    detection: Count
    chains: Mapping[str, Overlap]
    subject_classes: Mapping[tuple[SubjectClass, SubjectClass | None], int]
    """By the class in gold, and the class given."""
    anaphoric_subjects: Count
    """Only those that gold calls anaphoric, as AGIR counts."""
    misses: Sequence[Miss]

    def count(self, kinds: Collection[AnaphorKind], min_confidence: float = 0.0) -> Count:
        return total(
            verdict.count if confidence is None or confidence >= min_confidence else Count(verdict.count.gold)
            for verdict, confidence in self.verdicts
            if verdict.kind in kinds
        )


def _confidence(resolution: Resolution | None) -> float | None:
    outcome = resolution and resolution.outcome
    return outcome.confidence if isinstance(outcome, Resolved | Cataphoric) else None


def assess(result: Result, written: Annotation, key: AnswerKey) -> Assessment:
    """Score a result as it is `written` in CorefUD, which is what another scorer would see."""
    gold = key.annotation
    verdicts = judge(written, gold)
    # Two clauses of a parse may be one in gold. The one with a real omitted subject speaks for both.
    resolutions: dict[Site, Resolution] = {}
    for resolution in sorted(result, key=lambda resolution: not resolution.steps):
        resolutions.setdefault(key.site_of(resolution.anaphor), resolution)
    inquiry = Inquiry(key, {resolution.anaphor: answer_of(resolution) for resolution in result})
    classes = gold_classes(gold)
    return Assessment(
        [(verdict, _confidence(resolutions.get(site))) for site, verdict in verdicts.items()],
        judge_detection(written, gold),
        chain_overlaps(chains_by_head(gold, gold), chains_by_head(written, gold)),
        Counter([(real, class_given(resolutions.get(site))) for site, real in classes.items()]),
        total(verdict.count for site, verdict in verdicts.items() if classes.get(site) == "anaphoric"),
        [
            inquiry.miss(site, verdict.kind, verdict.wanted, resolutions.get(site))
            for site, verdict in verdicts.items()
            if verdict.wanted and not verdict.count.right
        ],
    )
