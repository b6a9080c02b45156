"""What rules of several themes ask."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import ANIMATE
from anaphora_core.model.syntax import NounPhrase


def is_animate(candidate: Candidate) -> bool:
    kind = candidate.entity.type
    # The name of a place often stands for its government or its team.
    if not kind or candidate.antecedent.name:
        return kind not in ("time", "quantity", "event", "communication")
    return kind in ANIMATE


def is_mentioned_by(candidate: Candidate, phrase: NounPhrase | None) -> bool:
    """Whether a phrase mentions the candidate's entity, or repeats its name."""
    if phrase is None:
        return False
    other, own = candidate.discourse.antecedents.get(phrase, phrase), candidate.antecedent
    return other is own or (bool(own.name) and other.key == own.key)


def stands_alone(phrase: NounPhrase) -> bool:
    return phrase.is_top_level and not phrase.preposition
