"""How weights become answers and confidences, with a model small enough to work out on paper."""

from math import exp, log

import pytest
from attrs import evolve

from anaphora_adapters import load_lexicon, parse_conllu
from anaphora_core import Candidate, Exophoric, Outcome, RankedStrategy, Resolved, Result, Weight, resolve
from anaphora_core.strategies.ranked.model import RankedModel
from sketches import answer, sketched

CALL = "Ana>2:nsubj llamó a>4:case Eva>2:obj. Sonreía"
# Ana scores 2, and Eva and no antecedent 0.
CHANCE = exp(2) / (exp(2) + 2)
# That the subject is omitted at all scores 3.
OMITTED = exp(3) / (exp(3) + 1)
MODEL = RankedModel(
    detection=(Weight(("has_no_subject", "not is_impersonal_verb"), 5.0), Weight(("is_finite",), -2.0)),
    preferences=(Weight(("is_subject",), 2.0),),
)


def result(text: str, **changes: object) -> Result:
    (document,) = parse_conllu(sketched(text))
    return resolve(document, RankedStrategy("small", evolve(MODEL, **changes), load_lexicon()))


def outcome(text: str, **changes: object) -> Outcome:
    return result(text, **changes).resolutions[-1].outcome


def test_the_confidence_is_the_winners_chance_on_the_calibrated_line() -> None:
    assert (outcome(CALL).name, outcome(CALL).confidence) == (
        "Ana",
        pytest.approx(CHANCE * OMITTED, abs=1e-4),
    )
    odds = 0.5 * log(CHANCE / (1 - CHANCE)) - 1
    assert outcome(CALL, slope=0.5, intercept=-1.0).confidence == pytest.approx(
        OMITTED / (1 + exp(-odds)), abs=1e-4
    )


def test_a_certain_chance_still_gives_a_finite_confidence() -> None:
    assert (MODEL.confidence(1.0), MODEL.confidence(0.0)) == (0.9999, 0.0001)


@pytest.mark.parametrize(
    ("rain", "nobody", "is_resolved"), [(6, 4.3, True), (6, 4.4, False), (7, 2.9, True), (7, 3.0, False)]
)
def test_no_antecedent_needs_a_higher_chance_in_a_short_text(
    rain: int, nobody: float, is_resolved: bool
) -> None:
    preferences = (*MODEL.preferences, Weight(("no_antecedent",), nobody))
    found = outcome("Llovía. " * rain + CALL, preferences=preferences)
    assert isinstance(found, Resolved) if is_resolved else found == Exophoric("no_likely_candidate")


def test_a_subject_is_omitted_only_above_the_threshold() -> None:
    assert [len(result(CALL, omitted_above=bar).resolutions) for bar in (2.99, 3.0)] == [1, 0]


def test_what_the_screening_drops_cannot_win() -> None:
    screening = (Weight(("not is_subject",), 1.0),)
    assert [outcome(CALL, screening=screening, shortlist=size).name for size in (1, 2)] == ["Eva", "Ana"]


def test_a_users_rule_does_not_replace_the_shipped_one_of_its_name() -> None:
    def is_subject(candidate: Candidate) -> bool:
        return candidate.entity.name == "Eva"

    mine = RankedStrategy("small", MODEL, load_lexicon()).with_preference(is_subject, weight=1)
    assert (answer(CALL, mine), list(mine.extra_rules)) == ("Ana", ["is_subject_"])


def test_phrases_are_linked_only_above_the_threshold() -> None:
    text = "Ana>2:nsubj llegó. Ana>2:nsubj cantó"
    # Log odds of 0.405 are a chance of 0.6.
    assert [len(result(text, links=(Weight(("same_name",), w),)).chains) for w in (0.4, 0.41)] == [0, 1]


def test_a_doubtful_answer_is_known_to_the_next_anaphor() -> None:
    def last_name(weight: float) -> str:
        preferences = (Weight(("is_subject",), weight), Weight(("was_guessed",), -9.0))
        return outcome(f"{CALL}. Cantó", preferences=preferences).name

    # Chances of 0.58 and 0.62, on either side of 0.6.
    assert (last_name(1.0), last_name(1.2)) == ("Eva", "Ana")


@pytest.mark.parametrize(("rain", "is_resolved"), [(6, True), (7, False)])
def test_an_unlikely_answer_is_withheld_unless_the_text_is_short(rain: int, is_resolved: bool) -> None:
    found = outcome("Llovía. " * rain + CALL, answer_above=0.9)
    assert isinstance(found, Resolved) if is_resolved else found == Exophoric("low_confidence")


@pytest.mark.parametrize(
    ("runners_up", "margin", "kept"), [(0, 9.0, 1), (1, 1.9, 1), (1, 2.0, 2), (5, 2.0, 3)]
)
def test_a_runner_up_is_weighed_only_if_it_is_close(runners_up: int, margin: float, kept: int) -> None:
    text = "Ana>2:nsubj habló de>4:case Eva>2:obl con>6:case Inés>2:obl. Sonreía"
    found = result(text, screening=MODEL.preferences, shortlist=1, runners_up=runners_up, margin=margin)
    assert [len(step.kept) for step in found.resolutions[-1].steps if step.rule == "shortlist"] == [kept]
