"""The pure core of anaphora-es: data, rules and strategies, with no input or output."""

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Anaphor, Entity
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import (
    AnaphorKind,
    Cataphoric,
    Chain,
    Exophoric,
    Mention,
    NotReferring,
    Outcome,
    OutOfScope,
    Resolution,
    Resolved,
    Result,
    Step,
)
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.model.text import Document
from anaphora_core.strategies.palomar import agir, palomar
from anaphora_core.strategies.pipeline import Pipeline, PipelineStrategy
from anaphora_core.strategies.ranked.strategy import RankedStrategy
from anaphora_core.strategies.strategy import Strategy, resolve

__all__ = [
    "Anaphor",
    "AnaphorKind",
    "Candidate",
    "Cataphoric",
    "Chain",
    "Document",
    "Entity",
    "Exophoric",
    "Lexicon",
    "Mention",
    "NotReferring",
    "NounPhrase",
    "OutOfScope",
    "Outcome",
    "Pipeline",
    "PipelineStrategy",
    "RankedStrategy",
    "Resolution",
    "Resolved",
    "Result",
    "Rule",
    "Step",
    "Strategy",
    "agir",
    "palomar",
    "resolve",
]
