"""Judging a system's annotation of a document against gold, anaphor by anaphor."""

from collections.abc import Callable

from attrs import frozen

from anaphora_core.evaluation.counts import Count
from anaphora_core.evaluation.gold import Annotation
from anaphora_core.evaluation.sites import Site, kind_at, participant_site, site_of
from anaphora_core.model.resolution import AnaphorKind

_Locator = Callable[[int, Annotation, Annotation], Site | None]


@frozen
class Verdict:
    """How one anaphor counts. It is in gold, in the system's answers, or in both."""

    kind: AnaphorKind
    wanted: str | None
    """Its gold entity, if a noun phrase names that."""
    count: Count


def _answers(system: Annotation, gold: Annotation, locate: _Locator) -> dict[Site, str | None]:
    """For each anaphor, the gold entity of the nearest noun phrase of its chain, an earlier one if any."""
    answers: dict[Site, str | None] = {}
    for chain in system.chains.values():
        phrases = sorted([m for m in chain if not system.nodes[m.head].is_pro_form], key=system.place_of)
        for mention in chain if phrases else ():
            if site := locate(mention.head, system, gold):
                nearest = system.nearest(phrases, system.place_of(mention))
                head = gold.phrase_head(system.place_of(nearest))
                answers.setdefault(site, gold.entity_at(head, system.places(nearest)))
    return answers


def judge(system: Annotation, gold: Annotation) -> dict[Site, Verdict]:
    """A verdict for each anaphor that gold links to a noun phrase, and for each other answer given."""
    verdicts = _judge(system, gold, site_of)
    # News corpora link too few speakers to score them.
    return verdicts | _judge(system, gold, participant_site) if gold.is_sparse else verdicts


def _judge(system: Annotation, gold: Annotation, locate: _Locator) -> dict[Site, Verdict]:
    linked: dict[Site, str] = {}
    wanted: dict[Site, str] = {}
    for mention in gold.mentions:
        if site := locate(mention.head, gold, gold):
            linked[site] = mention.entity
            if mention.entity in gold.nominal_entities:
                wanted.setdefault(site, mention.entity)
    answers = _answers(system, gold, locate)
    verdicts = {}
    for site in sorted({*wanted, *answers}):
        if site.place in gold.unscored:
            continue
        if site in wanted:
            count = Count(1, int(site in answers), int(answers.get(site) == wanted[site]))
        elif (answers[site] == linked[site]) if site in linked else site.form == "se":
            # A right link to a clause is outside the task, and corpora leave most *se* unmarked.
            continue
        else:
            count = Count(given=1)
        kind = kind_at(site, gold) if locate is site_of else "participant"
        verdicts[site] = Verdict(kind, wanted.get(site), count)
    return verdicts


def judge_detection(system: Annotation, gold: Annotation) -> Count:
    """Third-person omitted subjects, whether linked or not."""
    real, found = (
        {
            site
            for node in marked.omitted_subjects.values()
            if (site := site_of(node, marked, gold)) and site.place not in gold.unscored
        }
        for marked in (gold, system)
    )
    return Count(len(real), len(found), len(real & found))
