"""Every rule and cue that a stored file may name, each listed once."""

from anaphora_core.rules.registry.candidates import RULES
from anaphora_core.rules.registry.detection import DETECTION_CUES
from anaphora_core.rules.registry.entries import THEMES, Entry, Registry, listed, name_of
from anaphora_core.rules.registry.links import LINK_CUES

__all__ = [
    "CANDIDATE_RULES",
    "CONTEXT_RULES",
    "DETECTION_CUES",
    "LINK_CUES",
    "RULES",
    "SCREENING_RULES",
    "THEMES",
    "Entry",
    "Registry",
    "listed",
    "name_of",
]

CANDIDATE_RULES = RULES.used_as("screening", "weighed")
SCREENING_RULES = RULES.used_as("screening")
CONTEXT_RULES = RULES.used_as("context")
