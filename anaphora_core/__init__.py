"""The pure core of anaphora-es: data, rules and strategies, with no input or output."""

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.evidence import Evidence, Finding, Place
from anaphora_core.model.gazetteer import KnownEntity
from anaphora_core.model.lexicon import Lexicon, SemanticType
from anaphora_core.model.resolution import (
    AnaphorKind,
    Cataphoric,
    Chain,
    Exophoric,
    Mention,
    NotReferring,
    Outcome,
    OutOfScope,
    Quotation,
    Resolution,
    Resolved,
    Result,
    Score,
    Stage,
    Step,
    Stretch,
    Weight,
)
from anaphora_core.model.rewriting import Edit, Rewriting
from anaphora_core.model.syntax import Clause, NounPhrase, Parse, Role
from anaphora_core.model.text import Document, Gender, Morphology, Number, Sentence, Token
from anaphora_core.rules.registry import RULES
from anaphora_core.strategies.neural.strategy import NeuralStrategy
from anaphora_core.strategies.palomar import agir, palomar
from anaphora_core.strategies.pipeline import Pipeline, PipelineStrategy
from anaphora_core.strategies.ranked.strategy import RankedStrategy
from anaphora_core.strategies.strategy import Strategy, resolve

__all__ = [
    "RULES",
    "Anaphor",
    "AnaphorKind",
    "Candidate",
    "Cataphoric",
    "Chain",
    "Clause",
    "Discourse",
    "Document",
    "Edit",
    "Entity",
    "Evidence",
    "Exophoric",
    "Finding",
    "Gender",
    "KnownEntity",
    "Lexicon",
    "Mention",
    "Morphology",
    "NeuralStrategy",
    "NotReferring",
    "NounPhrase",
    "Number",
    "OutOfScope",
    "Outcome",
    "Parse",
    "Pipeline",
    "PipelineStrategy",
    "Place",
    "Quotation",
    "RankedStrategy",
    "Resolution",
    "Resolved",
    "Result",
    "Rewriting",
    "Role",
    "Rule",
    "Score",
    "SemanticType",
    "Sentence",
    "Stage",
    "Step",
    "Strategy",
    "Stretch",
    "Token",
    "Weight",
    "agir",
    "palomar",
    "resolve",
]
