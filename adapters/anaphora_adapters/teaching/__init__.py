"""Explanations of a result, read from its steps: for a terminal, a page or a notebook."""

from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.teaching.comparison import Comparison, Standing, compare
from anaphora_adapters.teaching.examples import load_example
from anaphora_adapters.teaching.explanation import Explanation, explain
from anaphora_adapters.teaching.wording import Language
from anaphora_core.evaluation.gold import Gold

__all__ = [
    "Comparison",
    "Explanation",
    "Gold",
    "Language",
    "Standing",
    "compare",
    "explain",
    "load_example",
    "read_gold",
]
