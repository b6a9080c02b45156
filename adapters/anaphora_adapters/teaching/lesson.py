"""One document as several strategies resolved it: all that the terminal and the page show."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from textwrap import shorten

from attrs import frozen

from anaphora_adapters.teaching.ranking import DETECTION
from anaphora_adapters.teaching.rulebook import Rulebook
from anaphora_adapters.teaching.wording import Wording
from anaphora_adapters.teaching.words import is_contracted, uncontracted
from anaphora_core import (
    Cataphoric,
    Document,
    Mention,
    NeuralStrategy,
    RankedStrategy,
    Resolution,
    Resolved,
    Result,
    Step,
    Strategy,
    resolve,
)
from anaphora_core.detection.subjects import omitted_subject
from anaphora_core.discourse.memory import relative_head
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.log import Log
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
    log: Log
    has_encoder: bool

    @classmethod
    def of(cls, document: Document, strategy: Strategy, key: AnswerKey | None, say: Wording) -> "Reading":
        log = Log()
        # A subclass with a `resolve` of its own need not take a log.
        takes_log = type(strategy).resolve in (RankedStrategy.resolve, NeuralStrategy.resolve)
        if takes_log and isinstance(strategy, RankedStrategy | NeuralStrategy):
            result = strategy.resolve(document, log=log)
        else:
            result = resolve(document, strategy)
        # An encoder may have revised the tags, and with them the phrases.
        parses = analyse(result.document or document, strategy.lexicon)
        return cls(result, Rulebook.of(strategy, say), parses, key, log, isinstance(strategy, NeuralStrategy))

    @cached_property
    def resolutions(self) -> Mapping[Mention, Resolution]:
        return {resolution.anaphor: resolution for resolution in self.result}

    @cached_property
    def phrases(self) -> Mapping[Mention, NounPhrase]:
        overt = [phrase for parse in self.parses for phrase in parse.phrases]
        omitted = [omitted_subject(clause, parse).phrase for parse in self.parses for clause in parse.clauses]
        return {phrase.mention: phrase for phrase in (*overt, *omitted)}

    def stands_for(self, mention: Mention) -> Mention:
        """The phrase that a resolved pronoun or a relative takes up, or else the mention itself."""
        if mention in self.resolutions and not self._group(mention):
            return referent(self.resolutions[mention]) or mention
        phrase = self.phrases.get(mention)
        host = phrase and relative_head(phrase, self.parses[mention.sentence])
        return host.mention if host else mention

    def _group(self, mention: Mention) -> str:
        """The name of the split antecedent that an anaphor has, if any. No one phrase stands for it."""
        outcome = self.resolutions[mention].outcome if mention in self.resolutions else None
        return outcome.name if isinstance(outcome, Resolved) and outcome.split_with else ""

    def name(self, mention: Mention) -> str:
        """What the answer would be called, if this candidate won."""
        full = self.stands_for(mention)
        text = self.phrases[full].label if full in self.phrases else full.text
        return self._group(mention) or self._written(full, text or "Ø")

    def _written(self, mention: Mention, text: str) -> str:
        is_cut = not mention.is_omitted and is_contracted(self.parses[mention.sentence].tokens, mention.first)
        return uncontracted(text) if is_cut else text

    @cached_property
    def _chains(self) -> Mapping[Mention, int]:
        return {m: index for index, chain in enumerate(self.result.chains) for m in chain.mentions}

    def entity(self, mention: Mention) -> Hashable:
        """Equal for the mentions that this strategy takes for one thing."""
        full = self.stands_for(mention)
        if self.rulebook.offers_entities:
            return self._chains.get(mention, self._chains.get(full, full))
        phrase = self.phrases.get(full)
        return phrase.key if phrase and phrase.name else full

    def noun(self, mention: Mention) -> str:
        """Equal for phrases with the same noun or name, whether or not they are one entity."""
        phrase = self.phrases.get(self.stands_for(mention))
        return phrase.key if phrase and phrase.category in ("common", "proper") else ""

    def is_answer(self, mention: Mention, resolution: Resolution) -> bool:
        """Whether a candidate is a mention of the very thing that was chosen."""
        if group := self._group(resolution.anaphor):
            return self._group(mention) == group
        target = referent(resolution)
        return target is not None and self.entity(mention) == self.entity(target)

    @cached_property
    def owners(self) -> Mapping[tuple[int, int], Mention]:
        """By sentence and token, the phrase that a word heads, or else the least one around it."""
        overt = sorted((m for m in self.phrases if not m.is_omitted), key=lambda m: m.first - m.stop)
        found = {}
        for mention in overt:
            tokens = self.parses[mention.sentence].tokens
            first = mention.first - is_contracted(tokens, mention.first)
            for token in tokens[first : self.core_stop(mention)]:
                if token.pos not in ("VERB", "AUX", "PUNCT"):
                    found[mention.sentence, token.index] = mention
        return found | {(mention.sentence, mention.head): mention for mention in overt}

    def core_stop(self, mention: Mention) -> int:
        """Where a phrase ends without its complements, which in news can run for lines."""
        phrase = self.phrases.get(mention)
        if phrase is None or phrase.category not in FULL_CATEGORIES:
            return mention.stop
        rest = self.parses[mention.sentence].tokens[mention.head + 1 : mention.stop]
        return mention.head + 1 + sum(token.start < mention.start + len(phrase.label) for token in rest)

    def label(self, mention: Mention) -> str:
        """`la hermana de Eva`, or `Ø = Marta` for a candidate that stands for another."""
        text = self._written(mention, mention.text or "Ø")
        is_itself = self.stands_for(mention) == mention and not self._group(mention)
        label = text if is_itself else f"{text} = {self.name(mention)}"
        short = shorten(label, _LONGEST_LABEL, placeholder="…")
        return label[:_LONGEST_LABEL] + short if short == "…" else short

    def features(self, mention: Mention, say: Wording) -> list[str]:
        """The person, gender, number and type that the rules test."""
        phrase = self.phrases.get(mention)
        if phrase is None:
            return []
        values = (phrase.person != 3 and phrase.person, phrase.gender, phrase.number, *phrase.types[:1])
        return [say(f"feature.{value}") for value in values if value]

    def is_right(self, anaphor: Mention, answer: Mention | None) -> bool | None:
        """Whether gold agrees with an answer. `None` where gold links the anaphor to no noun phrase."""
        if self.key is None or not self.key.holds_noun_phrase(entity := self.key.entity_of(anaphor)):
            return None
        return answer is not None and self.key.entity_of(answer) == entity


@frozen(eq=False, repr=False)
class Lesson:
    document: Document
    readings: Sequence[Reading]
    say: Wording
    shows_rules: bool = False
    """Whether the totals by theme come with their rules."""

    @classmethod
    def of(
        cls, source: Document | Gold, strategies: Sequence[Strategy], say: Wording, *, rules: bool = False
    ) -> "Lesson":
        document = source.document if isinstance(source, Gold) else source
        key = AnswerKey(source, document) if isinstance(source, Gold) else None
        return cls(
            document, [Reading.of(document, strategy, key, say) for strategy in strategies], say, rules
        )

    @cached_property
    def anaphors(self) -> Sequence[Mention]:
        """Those that any strategy found, in the order of the text."""
        found = dict.fromkeys(anaphor for reading in self.readings for anaphor in reading.resolutions)
        return sorted(found, key=text_order)

    def first_reading(self, anaphor: Mention) -> Reading:
        return next(reading for reading in self.readings if anaphor in reading.resolutions)
