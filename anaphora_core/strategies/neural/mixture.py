"""What the core adds to an encoder's evidence, and where it draws its lines."""

from attrs import frozen

from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import calibrated

ENCODER = "encoder_reading"
"""The term of a score that the evidence gives: `Mixture.trust` times the log of its chance."""
RANKED = "ranked_reading"
"""The term that the rules of `ranked` give together: `Mixture.advice` times the log of their chance."""


@frozen
class Mixture:
    """The defaults believe the evidence as it stands."""

    trust: float = 1.0
    preferences: tuple[Weight, ...] = ()
    slope: float = 1.0
    intercept: float = 0.0
    """With `slope`: turns the log odds of the winner into those of its being right."""
    omitted_above: float = 0.4
    """The chance that it takes to posit an omitted subject."""
    link_above: float = 0.4
    """The chance that it takes to link two noun phrases."""
    description_above: float = 0.8
    """The same, if one is a person and they share no word."""
    named_above: float = 0.3
    """The chance at which an entity with a name wins over none, or over one that only pronouns mention."""
    answer_above: float = 0.4
    """The confidence that it takes to give an answer, unless the text is short."""
    advice: float = 0.0

    def confidence(self, chance: float) -> float:
        return calibrated(chance, self.slope, self.intercept)
