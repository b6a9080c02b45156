"""One strategy's part of the page's data."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from attrs import asdict

from anaphora_adapters.teaching import omissions
from anaphora_adapters.teaching.brackets import bracketed
from anaphora_adapters.teaching.contrast import Contrast, standings
from anaphora_adapters.teaching.lesson import Reading, candidates, referent, steps_of
from anaphora_adapters.teaching.marks import Wanted
from anaphora_adapters.teaching.outcomes import describe, stage_title
from anaphora_adapters.teaching.ranking import DETECTION, SHORTLIST, SPLIT, terms
from anaphora_adapters.teaching.reasons import Reasons, own_obstacle, word_class
from anaphora_core import Cataphoric, Mention, Resolution, Step
from anaphora_core.model.resolution import Score

Json = dict[str, object]
_T = TypeVar("_T", bound=Hashable)
_REORDERED = ("constraint", "preference", "tie_breaker")
"""The stages at which a new order may change what is said of a candidate."""


class Table(Generic[_T]):
    """Numbers things as they are first seen."""

    def __init__(self) -> None:
        self._indexes: dict[_T, int] = {}

    def __call__(self, value: _T) -> int:
        return self._indexes.setdefault(value, len(self._indexes))

    def __iter__(self) -> Iterator[_T]:
        return iter(self._indexes)


class Packer:
    def __init__(self, reading: Reading, mentions: Table[Mention]) -> None:
        self.reading = reading
        self.mentions = mentions
        self.rules = Table[str]()
        self.texts = Table[str]()
        self.entities = Table[Hashable]()
        self.tokens = [(parse.index, token) for parse in reading.parses for token in parse.tokens]

    def decisions(self) -> Json:
        reading, result = self.reading, self.reading.result
        return {
            "name": result.strategy,
            "offersEntities": reading.rulebook.offers_entities,
            "resolutions": {self.mentions(r.anaphor): self._resolution(r) for r in result},
            "chains": [{"name": c.name, "mentions": self._indexes(c.mentions)} for c in result.chains],
            "brackets": [bracketed(parse, reading.rulebook.say) for parse in reading.parses],
            "words": list(self._words()),
        }

    def tables(self) -> Json:
        """What the decisions of every strategy refer to, so it is asked for after them."""
        reading, rulebook, mentions = self.reading, self.reading.rulebook, self.mentions
        return {
            "rules": [{"name": name, **asdict(rulebook.note(name))} for name in self.rules],
            "texts": list(self.texts),
            "labels": list(map(reading.label, mentions)),
            "names": list(map(reading.name, mentions)),
            "nouns": list(map(reading.noun, mentions)),
            "entities": [self.entities(reading.entity(mention)) for mention in mentions],
            "obstacles": [own_obstacle(mention, reading) for mention in mentions],
            "features": [", ".join(reading.features(reading.stands_for(m), rulebook.say)) for m in mentions],
        }

    def _words(self) -> Iterator[Sequence[int | None]]:
        """For each token its phrase; or else what it is and, for a verb, what became of its subject."""
        reading = self.reading
        for parse in reading.parses:
            verbs = dict(omissions.of_verbs(parse, reading))
            for token in parse.tokens:
                if owner := reading.owners.get((parse.index, token.index)):
                    yield [self.mentions(owner)]
                else:
                    subject = self.texts(verbs[token.index]) if token.index in verbs else None
                    yield None, self.texts(word_class(token.pos, reading.rulebook.say)), subject

    def _indexes(self, mentions: Iterable[Mention]) -> Sequence[int]:
        return [self.mentions(mention) for mention in mentions]

    def _resolution(self, resolution: Resolution) -> Json:
        reading, anaphor, outcome = self.reading, resolution.anaphor, resolution.outcome
        say, everyone, target = reading.rulebook.say, candidates(resolution), referent(resolution)
        reasons = Reasons(reading, resolution)
        causes = {cause: cause for cause in ("itself", "after", "person", "unresolved")}
        causes["before"] = reasons.too_far
        return {
            "kindName": resolution.kind,
            "kind": ", ".join([say(f"kind.{resolution.kind}"), *reading.features(anaphor, say)]),
            "answer": describe(outcome, say),
            "summary": reasons.summary() if reading.rulebook.offers_entities else None,
            "contrast": self._contrast(reasons.contrast),
            "referent": target and self.mentions(target),
            "inverted": isinstance(outcome, Cataphoric) and outcome.inverted,
            "candidates": self._indexes(everyone),
            "steps": [self._step(step, reasons) for step in steps_of(resolution)],
            "fates": {self.mentions(mention): self._fate(mention, reasons) for mention in everyone},
            "standIns": {self.entities(e): self.mentions(m) for e, m in reasons.stand_ins.items()},
            "refusals": {self.entities(e): self.texts(text) for e, text in reasons.refusals.items()},
            "blanket": reasons.blanket,
            "causes": {key: self.texts(reasons.refused(cause)) for key, cause in causes.items()},
            "right": reading.is_right(anaphor, target),
            "wanted": self._wanted(resolution),
            "rightCandidates": self._indexes(
                mention for mention in everyone if reading.is_right(anaphor, reading.stands_for(mention))
            ),
        }

    def _wanted(self, resolution: Resolution) -> Json | None:
        reading = self.reading
        if (wanted := Wanted.of(resolution.anaphor, reading.key)) is None:
            return None
        within = [m for m in candidates(resolution) if wanted.contains(reading.stands_for(m))]
        return {
            "text": wanted.text,
            "first": bisect_right(self.tokens, wanted.start, key=lambda pair: pair[1].end),
            "stop": bisect_left(self.tokens, wanted.end, key=lambda pair: pair[1].start),
            "head": wanted.head,
            "within": self._indexes(within),
        }

    def _fate(self, candidate: Mention, reasons: Reasons) -> Sequence[object]:
        contrast = reasons.contrast_with(candidate)
        return self.texts(reasons.of_candidate(candidate, contrast)), self._contrast(contrast)

    def _contrast(self, contrast: Contrast | None) -> Sequence[object] | None:
        if contrast is None or not contrast.themes:
            return None
        text = self.texts
        themes = [
            (text(theme.text), round(theme.lead, 2), [(text(g.text), round(g.lead, 2)) for g in theme.parts])
            for theme in contrast.themes
        ]
        return text(contrast.winner), text(contrast.rival), round(contrast.lead, 2), themes

    def _step(self, step: Step, reasons: Reasons) -> Json:
        reading, detects = self.reading, step.rule == DETECTION
        scores = standings(step, reading) if step.stage == "ranking" else step.scores
        return {
            "rule": self.rules(step.rule),
            "failure": self.texts(reasons.failure(step.rule)) if step.stage in _REORDERED else None,
            "stage": step.stage,
            "detects": detects and omissions.verdict(step.scores[0], reading),
            "shortlists": step.rule == SHORTLIST,
            "splits": step.rule == SPLIT,
            "title": stage_title(step, reading.rulebook.say),
            "kept": self._indexes(step.kept if step.stage not in ("candidates", "constraint") else ()),
            "dropped": self._indexes(step.dropped),
            "satisfied": self._indexes(step.satisfied),
            "scores": [self._score(score, detects) for score in scores],
        }

    def _score(self, score: Score, is_cue: bool) -> Sequence[object]:
        """The terms of a weighed entity are left out: a contrast tells them better."""
        rulebook = self.reading.rulebook
        is_told = not self.reading.has_encoder if is_cue else not rulebook.offers_entities
        shown = terms(score) if is_told else {}
        notes = rulebook.cues if is_cue else rulebook
        weights = [(self.texts(notes.term(term)), round(value, 3)) for term, value in shown.items()]
        return score.candidate and self.mentions(score.candidate), round(score.value, 3), weights
