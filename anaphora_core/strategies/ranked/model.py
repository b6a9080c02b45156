"""What training fits."""

from collections.abc import Mapping

from attrs import field, frozen

from anaphora_core.model.read_only import freeze
from anaphora_core.model.resolution import Weight
from anaphora_core.scoring.weighing import calibrated


@frozen(repr=False)
class Collocations:
    """What the very words around a verb or a candidate add to the weights of the same name."""

    detection: Mapping[str, float] = field(factory=dict, hash=False)
    participants: Mapping[str, float] = field(factory=dict, hash=False)
    preferences: Mapping[str, float] = field(factory=dict, hash=False)
    parties: Mapping[str, float] = field(factory=dict, hash=False)
    """These alone weigh who is a turn's *yo* or *tú*. With none, the first cue decides."""

    def __attrs_post_init__(self) -> None:
        freeze(self, "detection", "participants", "preferences", "parties")


@frozen
class RankedModel:
    """The weights and thresholds of a `ranked` strategy. Its counts are in `Lexicon.usage`."""

    detection: tuple[Weight, ...] = ()
    links: tuple[Weight, ...] = ()
    screening: tuple[Weight, ...] = ()
    preferences: tuple[Weight, ...] = ()
    shortlist: int = 7
    """How many candidates the screening lets through."""
    slope: float = 1.0
    intercept: float = 0.0
    """With `slope`: turns the log odds of the winner into those of its being right."""
    reflexive_confidence: float = 0.9
    no_antecedent_above: float = 0.7
    """The chance of no antecedent that it takes to give no answer."""
    no_antecedent_in_short_text_above: float = 0.9
    """A short text is mostly written to stand alone, and gives no entity time to stand out."""
    omitted_above: float = -0.4
    """The log odds that it takes to posit an omitted subject."""
    link_above: float = 0.6
    """The chance that it takes to link two noun phrases."""
    participants: tuple[Weight, ...] = ()
    """Over the cues of `detection`: whether a verb like *tenía* or *tiene* is that of *yo* or *usted*."""
    voices: tuple[Weight, ...] = ()
    """For each way to find a speaker or a hearer, how often it is right."""
    answer_above: float = 0.0
    """The confidence that it takes to give an answer, unless the text is short."""
    collocations: Collocations = field(factory=Collocations, repr=False)
    runners_up: int = 0
    """How many more than `shortlist` the screening lets through, if they are within `margin` of its best."""
    margin: float = 0.0

    def confidence(self, chance: float) -> float:
        return calibrated(chance, self.slope, self.intercept)
