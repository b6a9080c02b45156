"""Why one anaphor got its answer, and why not any other phrase. The terminal and the page share these."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from anaphora_adapters.teaching.contrast import Contrast, option_name, runner_up, standings
from anaphora_adapters.teaching.lesson import Reading, candidates, referent, steps_of, text_order
from anaphora_adapters.teaching.ranking import DETECTION, SHORTLIST, SPLIT, leader, to_beat
from anaphora_adapters.teaching.wording import Wording
from anaphora_core import Exophoric, Mention, Resolution, Step
from anaphora_core.model.syntax import FULL_CATEGORIES

_OTHER = {"masculine": "feminine", "feminine": "masculine", "singular": "plural", "plural": "singular"}
_AGREEMENT = {"agrees_in_gender": "gender", "agrees_in_number": "number"}
# An encoder's link overrules these, but none of the grammar's bans.
_SIEVE = ("person", "number", "gender", "no_speaker", "own_voice", "describes", "minor", "crowded")
_NARROW = 0.5


def word_class(pos: str, say: Wording) -> str:
    """Why a word of no noun phrase is no candidate."""
    return say("why.refused", reason=say.phrases.get(f"class.{pos}") or say("class.other"))


def own_obstacle(mention: Mention, reading: Reading) -> str | None:
    """What keeps a pronoun from any third person, however near it is."""
    phrase = reading.phrases.get(mention)
    if phrase is None or phrase.category in FULL_CATEGORIES:
        return None
    if phrase.person != 3:
        return "person"
    return "unresolved" if reading.entity(mention) == mention else None


@frozen(eq=False, repr=False)
class Reasons:
    reading: Reading
    resolution: Resolution

    @property
    def say(self) -> Wording:
        return self.reading.rulebook.say

    @cached_property
    def steps(self) -> Sequence[Step]:
        """Those that choose among candidates."""
        return [step for step in steps_of(self.resolution) if step.rule != DETECTION]

    @cached_property
    def _falls(self) -> Mapping[Mention, Step]:
        return {mention: step for step in reversed(self.steps) for mention in step.dropped}

    @cached_property
    def _ranking(self) -> Step | None:
        return next((step for step in reversed(self.steps) if step.stage == "ranking" and step.scores), None)

    @cached_property
    def contrast(self) -> Contrast | None:
        """The winner against its best rival, for a strategy that weighs entities."""
        step, reading = self._ranking, self.reading
        if step is None or not reading.rulebook.offers_entities or self.steps[-1].rule == SPLIT:
            return None
        rival = runner_up(step, reading)
        is_between_two = rival and rival.candidate and leader(step).candidate
        return Contrast.of(leader(step), rival, reading) if rival and is_between_two else None

    def summary(self) -> str:
        """One plain sentence on the answer of a strategy that weighs entities."""
        say, reading, step, contrast = self.say, self.reading, self._ranking, self.contrast
        if not self.steps:
            return self.blanket or say("summary.empty")
        last = self.steps[-1]
        rule = reading.rulebook.note(last.rule).description
        if last.rule == SPLIT:
            return rule
        if step is None:
            return say("summary.by_rule", winner=reading.name(last.kept[0]), rule=rule)
        if not step.kept:
            best = next(score for score in step.scores if score.candidate)
            return say("summary.nobody", rival=option_name(best, reading))
        winner = reading.name(step.kept[0])
        if referent(self.resolution) is None:
            key = "withheld"
        elif contrast is None:
            key = "alone"
        elif contrast.is_ahead:
            key = "narrow" if contrast.lead < _NARROW else "wins"
        else:
            key = "named" if contrast.is_behind else "level"
        themes = contrast.main_themes(reading) if contrast and contrast.is_ahead else ""
        text = say(f"summary.{key}", winner=winner, rival=contrast and contrast.rival, themes=themes)
        return text[0].upper() + text[1:]

    def failure(self, rule: str) -> str:
        """What is true of a candidate that fails a rule, here."""
        if rule in _AGREEMENT and rule in self.reading.rulebook.themes:
            return self._cause(_AGREEMENT[rule])
        return self.reading.rulebook.failure(rule)

    def _cause(self, cause: str) -> str:
        """There are two genders and two numbers, so the anaphor's tells that of a phrase that disagrees."""
        own = {"gender": self.resolution.gender, "number": self.resolution.number}.get(cause)
        return self.say(f"refusal.{_OTHER[own] if own else cause}")

    def fall(self, candidate: Mention) -> Step | None:
        """The step that a candidate lost, unless its entity won."""
        last = self.steps[-1]
        if last.rule == SPLIT or candidate in last.kept or self.reading.is_answer(candidate, self.resolution):
            return None
        return self._falls.get(candidate)

    def contrast_with(self, candidate: Mention) -> Contrast | None:
        """A candidate that lost on its score, against the one that it had to pass."""
        step = self.fall(candidate)
        if step is None or step.stage != "ranking" or not self.reading.rulebook.offers_entities:
            return None
        score = next(score for score in step.scores if score.candidate == candidate)
        return Contrast.of(to_beat(step), score, self.reading) if step.kept else None

    def of_candidate(self, candidate: Mention, contrast: Contrast | None) -> str:
        """`contrast` is that of `contrast_with`, which the caller shows too."""
        say, reading, last = self.say, self.reading, self.steps[-1]
        if last.rule == SPLIT:
            parts = set(map(reading.entity, last.kept))
            return say("why.part" if reading.entity(candidate) in parts else "why.overruled")
        if last.kept[:1] == (candidate,):
            return say("why.chosen" if referent(self.resolution) else "why.withheld")
        if reading.is_answer(candidate, self.resolution):
            return say("why.same")
        winner = reading.name(last.kept[0]) if last.kept else say("trace.no_antecedent")
        step = self.fall(candidate)
        if step is None:
            return say("why.tied", winner=winner)
        if step.stage == "ranking" and reading.rulebook.offers_entities:
            return self._outweighed(step, contrast)
        place = 0
        if step.stage == "ranking" and step.scores:
            entities = [s.candidate and reading.entity(s.candidate) for s in standings(step, reading)]
            place = entities.index(reading.entity(candidate)) + 1
            if any(s.candidate == candidate and s.value == leader(step).value for s in step.scores):
                return say("why.tied", winner=winner)
        text = say(f"why.{step.stage}", winner=winner, place=place, reason=self.failure(step.rule))
        return reading.rulebook.note(step.rule).cited(text)

    def _outweighed(self, step: Step, contrast: Contrast | None) -> str:
        if contrast is None:
            return self.say("why.nobody")
        if not contrast.is_ahead:
            return self.say("why.unnamed" if contrast.is_behind else "why.tied", winner=contrast.winner)
        key = "why.shortlist" if step.rule == SHORTLIST else "why.weighed"
        themes = contrast.main_themes(self.reading)
        return self.say(key, winner=contrast.winner, themes=themes, size=len(step.kept))

    @cached_property
    def stand_ins(self) -> Mapping[Hashable, Mention]:
        """For each entity on offer, the candidate that speaks for it: the one that came furthest."""
        order = {id(step): place for place, step in enumerate(self.steps)}

        def reach(mention: Mention) -> int:
            return order[id(self._falls[mention])] if mention in self._falls else len(order)

        furthest = sorted(candidates(self.resolution), key=reach, reverse=True)
        return {self.reading.entity(mention): mention for mention in reversed(furthest)}

    @cached_property
    def refusals(self) -> Mapping[Hashable, str]:
        """For each entity within reach that was turned away, the cause that the strategy logged."""
        logged = self.reading.log.refusals.get(self.resolution.anaphor, {})
        causes: dict[Hashable, str] = {}
        # A ban of the grammar's comes first, and else the cause at the nearest mention.
        for mention, cause in sorted(logged.items(), key=lambda item: item[1] in _SIEVE):
            causes.setdefault(self.reading.entity(mention), cause)
        return {entity: self.refused(cause) for entity, cause in causes.items()}

    def refused(self, cause: str) -> str:
        text = self.say("why.refused", reason=self._cause(cause))
        could_be_linked = self.reading.has_encoder and cause in (*_SIEVE, "after", "far")
        return f"{text} {self.say('why.nor_encoder')}" if could_be_linked else text

    @cached_property
    def blanket(self) -> str | None:
        """The reason that serves for every other phrase, where none was sought."""
        resolution = self.resolution
        if not self.steps and resolution.anaphor not in self.reading.log.refusals:
            if resolution.outcome != Exophoric() or resolution.kind == "reflexive":
                return self.say("outcome.settled")
            return self.say("why.no_party") if resolution.kind == "participant" else None
        if self.steps and self.reading.rulebook.offers_entities and self._ranking is None:
            return self.say("why.by_rule", rule=self.reading.rulebook.note(self.steps[-1].rule).description)
        return None

    @property
    def too_far(self) -> str:
        """The cause for an earlier phrase that the strategy never looked at."""
        return "outside" if self.resolution.kind == "reflexive" else "far"

    def of_phrase(self, mention: Mention) -> str:
        """Why a phrase is no candidate, when no mention of its entity is one."""
        anaphor = self.resolution.anaphor
        if mention == anaphor:
            return self.refused("itself")
        if self.reading.is_answer(mention, self.resolution):
            return self.say("why.chosen" if mention == referent(self.resolution) else "why.same")
        if text := self.blanket or self.refusals.get(self.reading.entity(mention)):
            return text
        if text_order(mention) > text_order(anaphor):
            return self.refused("after")
        obstacle = own_obstacle(mention, self.reading) if self.resolution.kind != "participant" else None
        return self.refused(obstacle or self.too_far)

    def namesake(self, mention: Mention) -> str:
        """A remark on a phrase that reads like the answer, and yet is not taken for it."""
        reading, target = self.reading, referent(self.resolution)
        if target is None or reading.entity(mention) == reading.entity(target):
            return ""
        if not reading.noun(mention) or reading.noun(mention) != reading.noun(target):
            return ""
        return self.say("why.namesake", name=reading.name(target), number=target.sentence + 1)
