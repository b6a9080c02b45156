"""What an encoder makes of a candidate. In a strategy with no encoder, none of these holds."""

from anaphora_core.model.candidate import Candidate

_LIKELY = 0.5
_POSSIBLE = 0.05


def support(candidate: Candidate) -> float:
    """The chance that the encoder's links, followed through earlier anaphors, lead to this entity."""
    return candidate.focus.support.get(candidate.entity, 0.0)


def is_favoured_by_encoder(candidate: Candidate) -> bool:
    """Is the entity that the encoder finds likeliest.

    Example: Ana compró *una mesa*. Pintarla fue fácil.
    """
    return 0 < support(candidate) == max(candidate.focus.support.values())


def is_likely_for_encoder(candidate: Candidate) -> bool:
    """Has more than an even chance by the encoder's reading.

    Example: Ana compró *una mesa*. Pintarla fue fácil.
    """
    return support(candidate) > _LIKELY


def is_possible_for_encoder(candidate: Candidate) -> bool:
    """Has more than one chance in twenty by the encoder's reading.

    Example: Ana llamó a *Eva*. Ø Estaba triste.
    """
    return support(candidate) > _POSSIBLE
