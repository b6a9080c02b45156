"""What each rule says of itself, read from its docstring."""

import inspect
import re
from collections.abc import Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from anaphora_adapters.teaching.wording import Wording
from anaphora_core import NeuralStrategy, PipelineStrategy, RankedStrategy, Strategy
from anaphora_core.rules.registry import DETECTION_CUES, RULES
from anaphora_core.scoring.terms import COLLOCATIONS
from anaphora_core.scoring.weighing import NO_ANTECEDENT, NOT
from anaphora_core.strategies.neural.judge import NEURAL_RULES
from anaphora_core.strategies.neural.mixture import ENCODER, RANKED
from anaphora_core.strategies.pipeline import name_of

_SUMMARY = re.compile(r"(.*?)(?:(?<=\.) \(([^()]+)\))?")
_EXAMPLE = re.compile(r"\sExample:(.+?)(?:\n\n|\Z)", re.DOTALL)
_TERM_THEMES = {ENCODER: "encoder", RANKED: "ranked", COLLOCATIONS: "collocations"}
_CUE_THEMES = {name: DETECTION_CUES.entry(name).theme for name in DETECTION_CUES}


@frozen
class Note:
    description: str
    section: str = ""
    example: str = ""

    def __str__(self) -> str:
        return self.cited(self.description)

    def cited(self, text: str) -> str:
        return f"{text} ({self.section})" if self.section else text

    @classmethod
    def parse(cls, docstring: str) -> "Note":
        summary = _SUMMARY.fullmatch(docstring.partition("\n")[0].partition(" Example:")[0])
        assert summary
        example = _EXAMPLE.search(docstring)
        return cls(summary[1], summary[2] or "", " ".join(example[1].split()) if example else "")


@frozen(eq=False, repr=False)
class Rulebook:
    """The notes on one strategy's rules, by the names that its steps give them."""

    functions: Mapping[str, object]
    themes: Mapping[str, str]
    """Of the registered rules. A user's rule may share a name with one, and must not get its wording."""
    translations: Mapping[str, str]
    say: Wording
    offers_entities: bool = False
    """Whether the candidates are entities that passed a sieve, rather than all the phrases within reach."""
    _notes: dict[str, Note] = field(factory=dict, init=False)

    @classmethod
    def of(cls, strategy: Strategy, say: Wording) -> "Rulebook":
        shipped = strategy.registry if isinstance(strategy, RankedStrategy) else RULES
        shipped = NEURAL_RULES if isinstance(strategy, NeuralStrategy) else shipped
        functions = dict(shipped)
        if isinstance(strategy, PipelineStrategy):
            for p in strategy.pipelines.values():
                functions |= {name_of(r): r for r in (*p.constraints, *p.preferences, *p.tie_breakers)}
        elif isinstance(strategy, RankedStrategy | NeuralStrategy):
            functions |= strategy.extra_rules
        themes = {name: shipped.entry(name).theme for name in shipped if functions[name] is shipped[name]}
        return cls(functions, themes, say.rules, say, isinstance(strategy, RankedStrategy | NeuralStrategy))

    @cached_property
    def cues(self) -> "Rulebook":
        """The notes on the cues to an omitted subject, whose names may be those of rules too."""
        return Rulebook(DETECTION_CUES, _CUE_THEMES, self.say.cues, self.say)

    def note(self, name: str) -> Note:
        if name not in self._notes:
            self._notes[name] = self._read(name)
        return self._notes[name]

    def _read(self, name: str) -> Note:
        if name.startswith(NOT):
            return Note(self.say("trace.not", rule=self.note(name.removeprefix(NOT)).description))
        if name == "candidates" and self.offers_entities:
            return Note(self.say("step.entities"))
        if name not in self.functions:
            return self._with_paper(Note.parse(self.say.phrases.get(f"step.{name}", name)))
        note = Note.parse(inspect.getdoc(self.functions[name]) or name)
        if name not in self.themes:
            return note
        if name in self.translations:
            note = Note(self.translations[name], self._gloss(note.section), self._gloss(note.example))
        return self._with_paper(note)

    def _with_paper(self, note: Note) -> Note:
        if note.section.startswith("§"):
            return evolve(note, section=f"{self.say('paper.palomar')}, {note.section}")
        return evolve(note, section=self.say("paper.agir")) if note.section == "AGIR" else note

    def failure(self, name: str) -> str:
        """What is true of a candidate that fails a rule."""
        if name in self.themes and name in self.say.reasons:
            return self.say.reasons[name]
        rule = self.note(name.removeprefix(NOT)).description.rstrip(".")
        return self.say("why.met" if name.startswith(NOT) else "why.unmet", rule=rule)

    def theme(self, rules: tuple[str, ...]) -> str:
        """The name of the theme under which a weight is added up."""
        first = rules[0].removeprefix(NOT) if rules else ""
        theme = "nobody" if NO_ANTECEDENT in rules else _TERM_THEMES.get(first)
        theme = theme or self.themes.get(first, "own")
        return self.say.phrases.get(f"theme.{theme}", theme)

    def term(self, rules: tuple[str, ...]) -> str:
        """The rules of one weight, which hold together. A well-known factor goes by its short name."""
        texts = (self.say.phrases.get(f"factor.{name}") or self.note(name).description for name in rules)
        return " & ".join(text.rstrip(".") for text in texts) or self.say("trace.always")

    def _gloss(self, text: str) -> str:
        """Examples are Spanish already, but for a few words of comment such as *(not Juan)*."""
        for key, translation in self.say.phrases.items():
            if text and key.startswith("gloss."):
                text = re.sub(rf"\b{key.removeprefix('gloss.')}\b", translation, text)
        return text
