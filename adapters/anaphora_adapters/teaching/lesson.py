"""One document as several strategies resolved it: all that the terminal and the page show."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from textwrap import shorten

from attrs import frozen

from anaphora_adapters.teaching.ranking import DETECTION
from anaphora_adapters.teaching.rulebook import Rulebook
from anaphora_adapters.teaching.wording import Wording
from anaphora_core import Cataphoric, Document, Mention, Resolution, Resolved, Result, Step, Strategy, resolve
from anaphora_core.detection.subjects import omitted_subject
from anaphora_core.discourse.memory import relative_head
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.syntax import analyse

_LONGEST_LABEL = 36


def referent(resolution: Resolution) -> Mention | None:
    match resolution.outcome:
        case Resolved(antecedent=mention) | Cataphoric(postcedent=mention):
            return mention
        case _:
            return None


def steps_of(resolution: Resolution) -> list[Step]:
    """The steps as they are taught: whether there is an anaphor at all comes first."""
    return sorted(resolution.steps, key=lambda step: step.rule != DETECTION)


def candidates(resolution: Resolution) -> list[Mention]:
    """Everyone whom the steps name, in the order in which they first do."""
    named = (
        mention
        for step in resolution.steps
        for mention in (*step.kept, *step.dropped, *(score.candidate for score in step.scores))
    )
    return [mention for mention in dict.fromkeys(named) if mention]


def text_order(mention: Mention) -> tuple[int, float]:
    """An omitted subject comes just before the first word of its verb."""
    return mention.sentence, mention.first - 0.5 if mention.is_omitted else mention.head


@frozen(eq=False, repr=False)
class Reading:
    """What one strategy made of the document."""

    result: Result
    rulebook: Rulebook
    parses: Sequence[Parse]
    key: AnswerKey | None

    @cached_property
    def resolutions(self) -> Mapping[Mention, Resolution]:
        return {resolution.anaphor: resolution for resolution in self.result}

    @cached_property
    def _phrases(self) -> Mapping[Mention, NounPhrase]:
        overt = [phrase for parse in self.parses for phrase in parse.phrases]
        omitted = [omitted_subject(clause, parse).phrase for parse in self.parses for clause in parse.clauses]
        return {phrase.mention: phrase for phrase in (*overt, *omitted)}

    def stands_for(self, mention: Mention) -> Mention:
        """The phrase that a resolved pronoun or a relative takes up, or else the mention itself."""
        if mention in self.resolutions and not self._group(mention):
            return referent(self.resolutions[mention]) or mention
        phrase = self._phrases.get(mention)
        host = phrase and relative_head(phrase, self.parses[mention.sentence])
        return host.mention if host else mention

    def _group(self, mention: Mention) -> str:
        """The name of the split antecedent that an anaphor has, if any. No one phrase stands for it."""
        outcome = self.resolutions[mention].outcome if mention in self.resolutions else None
        return outcome.name if isinstance(outcome, Resolved) and outcome.split_with else ""

    def name(self, mention: Mention) -> str:
        """What the answer would be called, if this candidate won."""
        full = self.stands_for(mention)
        return self._group(mention) or (self._phrases[full].label if full in self._phrases else full.text)

    def is_answer(self, mention: Mention, resolution: Resolution) -> bool:
        """Whether a candidate is a mention of the very thing that was chosen."""
        if group := self._group(resolution.anaphor):
            return self._group(mention) == group
        return self.stands_for(mention) == referent(resolution)

    def core_stop(self, mention: Mention) -> int:
        """Where a phrase ends without its complements, which in news can run for lines."""
        phrase = self._phrases.get(mention)
        if phrase is None or phrase.category not in FULL_CATEGORIES:
            return mention.stop
        rest = self.parses[mention.sentence].tokens[mention.head + 1 : mention.stop]
        return mention.head + 1 + sum(token.start < mention.start + len(phrase.label) for token in rest)

    def label(self, mention: Mention) -> str:
        """`la hermana de Eva`, or `Ø = Marta` for a candidate that stands for another."""
        text = mention.text or "Ø"
        is_itself = self.stands_for(mention) == mention and not self._group(mention)
        label = text if is_itself else f"{text} = {self.name(mention)}"
        short = shorten(label, _LONGEST_LABEL, placeholder="…")
        return label[:_LONGEST_LABEL] + short if short == "…" else short

    def features(self, mention: Mention, say: Wording) -> list[str]:
        """The person, gender, number and type that the rules test."""
        phrase = self._phrases.get(mention)
        if phrase is None:
            return []
        values = (phrase.person != 3 and phrase.person, phrase.gender, phrase.number, *phrase.types[:1])
        return [say(f"feature.{value}") for value in values if value]

    def is_right(self, anaphor: Mention, answer: Mention | None) -> bool | None:
        """Whether gold agrees with an answer. `None` where gold links the anaphor to no noun phrase."""
        if self.key is None or not self.key.holds_noun_phrase(entity := self.key.entity_of(anaphor)):
            return None
        return answer is not None and self.key.entity_of(answer) == entity

    def wanted(self, anaphor: Mention) -> str:
        """What gold takes the anaphor for: the last full phrase of its entity before it, or the next."""
        mentions = self._gold_phrases.get(self.key.entity_of(anaphor), []) if self.key else []
        before = [mention for mention in mentions if text_order(mention) < text_order(anaphor)]
        return next((self.label(mention) for mention in (*before[-1:], *mentions[:1])), "")

    @cached_property
    def _gold_phrases(self) -> Mapping[str | None, list[Mention]]:
        found: dict[str | None, list[Mention]] = {}
        for mention, phrase in self._phrases.items():
            if self.key and phrase.category in FULL_CATEGORIES and (entity := self.key.entity_of(mention)):
                found.setdefault(entity, []).append(mention)
        return found


@frozen(eq=False, repr=False)
class Lesson:
    document: Document
    readings: Sequence[Reading]
    say: Wording

    @classmethod
    def of(cls, source: Document | Gold, strategies: Sequence[Strategy], say: Wording) -> "Lesson":
        document = source.document if isinstance(source, Gold) else source
        key = AnswerKey(source, document) if isinstance(source, Gold) else None
        readings = [
            Reading(resolve(document, s), Rulebook.of(s, say), analyse(document, s.lexicon), key)
            for s in strategies
        ]
        return cls(document, readings, say)

    @cached_property
    def anaphors(self) -> Sequence[Mention]:
        """Those that any strategy found, in the order of the text."""
        found = dict.fromkeys(anaphor for reading in self.readings for anaphor in reading.resolutions)
        return sorted(found, key=text_order)

    def first_reading(self, anaphor: Mention) -> Reading:
        return next(reading for reading in self.readings if anaphor in reading.resolutions)
