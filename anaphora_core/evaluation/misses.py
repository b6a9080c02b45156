"""Error analysis: where the right antecedent was lost."""

from collections.abc import Mapping

from attrs import frozen

from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.evaluation.sites import Site
from anaphora_core.model.resolution import (
    AnaphorKind,
    Cataphoric,
    Mention,
    NotReferring,
    OutOfScope,
    Resolution,
    Resolved,
)
from anaphora_core.strategies.procedure import WINDOW

CAUSES: Mapping[str, str] = {
    "anaphor_not_found": "the anaphor was not found",
    "taken_as_not_referring": "it was taken for a form that refers to nothing",
    "out_of_scope": "the strategy does not resolve its kind",
    "antecedent_follows": "the antecedent comes after it",
    "out_of_window": "the antecedent is too far back",
    "not_a_candidate": "the antecedent is near, but was not listed",
    "earlier_miss": "it follows an anaphor of its chain that was resolved wrongly",
    "chain_mixed": "the choice was right, but the chain holds a nearer phrase that is not",
}
"""Every other cause is the name of the rule that removed the last right candidate."""

_BEFORE, _AFTER = 240, 60


@frozen
class Miss:
    """An anaphor that gold links and that was not resolved rightly."""

    document: str
    kind: AnaphorKind
    cause: str
    before: str
    anaphor: str
    """Empty for an omitted subject."""
    after: str
    answer: str | None
    expected: str


def answer_of(resolution: Resolution | None) -> Mention | None:
    match resolution and resolution.outcome:
        case Resolved(antecedent=mention) | Cataphoric(postcedent=mention):
            return mention
    return None


@frozen
class Inquiry:
    """Looks into the misses of one document."""

    key: AnswerKey
    answers: Mapping[Mention, Mention | None]
    """What each anaphor was resolved to."""

    def miss(self, site: Site, kind: AnaphorKind, entity: str, resolution: Resolution | None) -> Miss:
        text, answer = self.key.document.text, answer_of(resolution)
        start, end = (resolution.anaphor.start, resolution.anaphor.end) if resolution else self._stretch(site)
        return Miss(
            self.key.document.id,
            kind,
            self._cause(site, entity, resolution),
            text[max(start - _BEFORE, 0) : start],
            text[start:end],
            text[end : end + _AFTER],
            answer.text if answer else None,
            self._expected(site, entity),
        )

    def _written(self, first: int, last: int) -> tuple[int, int]:
        """The stretch of text from the written word at one place to the one at another."""
        words_at, end = self.key.annotation.words_at, last
        while end + 1 < len(words_at) and words_at[end + 1] is words_at[last]:
            end += 1
        return self.key.offset(first), self.key.offset(end) + 1

    def _stretch(self, site: Site) -> tuple[int, int]:
        start, end = self._written(site.place, site.place)
        return start, end if site.form else start

    def _expected(self, site: Site, entity: str) -> str:
        gold = self.key.annotation
        places = gold.places(gold.nearest(gold.noun_phrases_by_place[entity], site.place))
        return self.key.document.text[slice(*self._written(min(places), max(places)))]

    def _cause(self, site: Site, entity: str, resolution: Resolution | None) -> str:
        match resolution and resolution.outcome:
            case None | Cataphoric(inverted=True):
                return "anaphor_not_found"
            case NotReferring():
                return "taken_as_not_referring"
            case OutOfScope():
                return "out_of_scope"
        assert resolution is not None
        key, steps = self.key, resolution.steps
        listed = steps[0].kept if steps else ()
        right = {m for m in listed if key.entity_of(self.answers.get(m) or m) == entity}
        misled = {m for m in listed if key.entity_of(m) == entity} - right
        if misled and (not right or misled.issuperset(steps[-1].kept or [None])):
            return "earlier_miss"
        if not right:
            return self._why_unlisted(site, entity, resolution)
        lost_at = next((step.rule for step in steps if right.isdisjoint(step.kept)), None)
        answer = answer_of(resolution)
        return lost_at or ("chain_mixed" if answer and key.entity_of(answer) == entity else steps[-1].rule)

    def _why_unlisted(self, site: Site, entity: str, resolution: Resolution) -> str:
        key, gold = self.key, self.key.annotation
        latest = gold.place_of(gold.nearest(gold.noun_phrases_by_place[entity], site.place - 1))
        if latest >= site.place:
            return "antecedent_follows"
        reach = 0 if resolution.kind == "reflexive" else WINDOW
        edge = key.document.sentences[max(resolution.anaphor.sentence - reach, 0)].tokens[0]
        return "out_of_window" if latest < key.place(edge) else "not_a_candidate"
