"""A lesson as the JSON that the page's scripts read.

Steps name the same mentions, rules and terms many times, so they hold indexes into tables.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from attrs import asdict

from anaphora_adapters.teaching.brackets import bracketed
from anaphora_adapters.teaching.lesson import Lesson, Reading, candidates, referent, steps_of
from anaphora_adapters.teaching.outcomes import describe, stage_title
from anaphora_adapters.teaching.ranking import DETECTION, FEW_TERMS, SHORTLIST, SPLIT, Term, terms
from anaphora_core import Cataphoric, Document, Mention, Resolution, Step
from anaphora_core.model.resolution import Score

Json = dict[str, object]
_T = TypeVar("_T", bound=Hashable)


class _Table(Generic[_T]):
    """Numbers things as they are first seen."""

    def __init__(self) -> None:
        self._indexes: dict[_T, int] = {}

    def __call__(self, value: _T) -> int:
        return self._indexes.setdefault(value, len(self._indexes))

    def __iter__(self) -> Iterator[_T]:
        return iter(self._indexes)


def page_data(lesson: Lesson) -> Json:
    document, mentions = lesson.document, _Table[Mention]()
    anaphors = [mentions(anaphor) for anaphor in lesson.anaphors]
    packers = [_Packer(reading, mentions) for reading in lesson.readings]
    readings = [packer.decisions() for packer in packers]
    starts = [0, *accumulate(len(sentence.tokens) for sentence in document.sentences)]
    core_stop = lesson.readings[0].core_stop
    return {
        "phrases": dict(lesson.say.phrases),
        "fewTerms": FEW_TERMS,
        "tokens": list(_tokens(document)),
        "sentenceStarts": starts,
        "brackets": [bracketed(parse, lesson.say) for parse in lesson.readings[0].parses],
        "anaphors": anaphors,
        "readings": [reading | packer.tables() for reading, packer in zip(readings, packers, strict=True)],
        "mentions": [
            [m.sentence, starts[m.sentence] + _first(m, document), starts[m.sentence] + core_stop(m)]
            for m in mentions
        ],
    }


def _first(mention: Mention, document: Document) -> int:
    """A phrase that starts inside *al* or *del* is drawn around the whole word."""
    tokens = document.sentences[mention.sentence].tokens
    return mention.first - (mention.first > 0 and tokens[mention.first].start > mention.start)


def _tokens(document: Document) -> Iterator[tuple[str, str]]:
    """Each token as written, after the space before it. Scripts count characters in another way."""
    done = 0
    for sentence in document.sentences:
        for token in sentence.tokens:
            start, end = max(token.start, done), max(token.end, done)
            yield document.text[done:start], document.text[start:end]
            done = end


class _Packer:
    """One strategy's part of the data."""

    def __init__(self, reading: Reading, mentions: _Table[Mention]) -> None:
        self.reading = reading
        self.mentions = mentions
        self.rules = _Table[str]()
        self.terms = _Table[tuple[bool, Term]]()
        self.weights = _Table[tuple[int, float]]()

    def decisions(self) -> Json:
        result = self.reading.result
        return {
            "name": result.strategy,
            "offersEntities": self.reading.rulebook.offers_entities,
            "resolutions": {self.mentions(r.anaphor): self._resolution(r) for r in result},
            "chains": [{"name": c.name, "mentions": self._indexes(c.mentions)} for c in result.chains],
        }

    def tables(self) -> Json:
        """What the decisions of every strategy refer to, so it is asked for after them."""
        reading, rulebook = self.reading, self.reading.rulebook
        return {
            "rules": [{"name": name, **asdict(rulebook.note(name))} for name in self.rules],
            "terms": [(rulebook.cues if is_cue else rulebook).term(term) for is_cue, term in self.terms],
            "weights": list(self.weights),
            "labels": [reading.label(mention) for mention in self.mentions],
            "names": [reading.name(mention) for mention in self.mentions],
            "features": [
                ", ".join(reading.features(reading.stands_for(m), rulebook.say)) for m in self.mentions
            ],
        }

    def _indexes(self, mentions: Iterable[Mention]) -> Sequence[int]:
        return [self.mentions(mention) for mention in mentions]

    def _resolution(self, resolution: Resolution) -> Json:
        reading, anaphor, outcome = self.reading, resolution.anaphor, resolution.outcome
        say, everyone, target = reading.rulebook.say, candidates(resolution), referent(resolution)
        return {
            "isReflexive": resolution.kind == "reflexive",
            "kind": ", ".join([say(f"kind.{resolution.kind}"), *reading.features(anaphor, say)]),
            "answer": describe(outcome, say),
            "referent": target and self.mentions(target),
            "inverted": isinstance(outcome, Cataphoric) and outcome.inverted,
            "candidates": self._indexes(everyone),
            "steps": [self._step(step) for step in steps_of(resolution)],
            "sameAsAnswer": self._indexes(m for m in everyone if reading.is_answer(m, resolution)),
            "right": reading.is_right(anaphor, target),
            "wanted": reading.wanted(anaphor),
            "rightCandidates": self._indexes(
                mention for mention in everyone if reading.is_right(anaphor, reading.stands_for(mention))
            ),
        }

    def _step(self, step: Step) -> Json:
        return {
            "rule": self.rules(step.rule),
            "stage": step.stage,
            "detects": step.rule == DETECTION,
            "shortlists": step.rule == SHORTLIST,
            "splits": step.rule == SPLIT,
            "title": stage_title(step, self.reading.rulebook.say),
            "kept": self._indexes(step.kept if step.stage not in ("candidates", "constraint") else ()),
            "dropped": self._indexes(step.dropped),
            "satisfied": self._indexes(step.satisfied),
            "scores": [self._score(score, step.rule == DETECTION) for score in step.scores],
        }

    def _score(self, score: Score, is_cue: bool) -> Sequence[object]:
        weights = [self.weights((self.terms((is_cue, t)), round(v, 3))) for t, v in terms(score).items()]
        return score.candidate and self.mentions(score.candidate), round(score.value, 3), weights
