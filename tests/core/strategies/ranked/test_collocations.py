"""The weights of the very words. Model files store these spellings, so none may change."""

import pytest

from anaphora_adapters import load_lexicon, parse_conllu, resolve_text
from anaphora_core import RankedStrategy, Weight, resolve
from anaphora_core.strategies.ranked.model import Collocations, RankedModel
from anaphora_core.syntax import analyse
from core.tagged import document
from sketches import sketched
from support import needs_spacy_model

CALL = "Ana>2:nsubj llamó/V3s/llamar a>4:case Eva>2:obj .>2:punct | Sonreía/V3s/sonreír .>1:punct"
TALK = "—Hola —dijo Eva.\n—Hola —dijo Luis.\n—Tengo sueño."


def strategy(**collocations):
    detection = (Weight(("has_no_subject",), 5.0), Weight(("is_finite",), -2.0))
    preferences = (Weight(("is_subject",), 2.0),)
    model = RankedModel(detection, preferences=preferences, collocations=Collocations(**collocations))
    return RankedStrategy("small", model, load_lexicon())


def test_an_outline_shows_the_shape_of_a_sentence():
    (text,) = parse_conllu(sketched("Ana>2:nsubj llamó a>4:case Eva>2:obj"))
    outline = analyse(text, load_lexicon())[0].outline
    assert (outline.before(1, 3), outline.after(0, 2), outline.between(0, 3)) == ("^N", "VA", "V")


@pytest.mark.parametrize(
    "collocation",
    [
        "slot-noun s:sonreír eva",
        "slot-role s:sonreír indirect last",
        "noun Ø eva",
        "own-verb Ø sonreír indirect last",
        "last Ø $ indirect last",
        "frame Ø  subject indirect last a",
        "its-next Ø . last",
        "gap Ø .^ 0 last",
    ],
)
def test_a_collocation_lifts_a_candidate_and_is_a_term_of_its_score(collocation):
    (resolution,) = resolve(document(CALL), strategy(preferences={collocation: 3.0}))
    eva, ana, _ = next(step for step in resolution.steps if step.rule == "weighted_preferences").scores
    assert (resolution.outcome.name, eva.value) == ("Eva", 3.0)
    assert list(eva.weights) == [Weight(("collocations",), 3.0)]
    assert ("collocations", True, 3.0) in eva.weights.lead_over(ana.weights)


@pytest.mark.parametrize("collocation", ["no-slot Ø s:sonreír singular", "no-last Ø $"])
def test_a_collocation_can_speak_for_no_antecedent(collocation):
    (resolution,) = resolve(document(CALL), strategy(preferences={collocation: 9.0}))
    assert not hasattr(resolution.outcome, "name")


@pytest.mark.parametrize(
    "collocation",
    ["form sonreía none", "lemma sonreír none 0", "last-form $ sonreía", "next . none s3", "left3 ^ none s3"],
)
def test_a_collocation_can_rule_out_an_omitted_subject(collocation):
    assert len(resolve(document(CALL), strategy(detection={collocation: -3.0})).resolutions) == 1
    assert not resolve(document(CALL), strategy(detection={collocation: -4.0})).resolutions


@needs_spacy_model
@pytest.mark.parametrize(
    ("parties", "name"),
    [
        ({}, "Eva"),
        ({"cue 1 is_answering first": 3.0}, "Eva"),
        ({"against 1 is_previous_speaker other": 3.0}, "Luis"),
        ({"nobody 1 101 is_answering": 3.0}, None),
    ],
)
def test_the_cues_to_a_speaker_are_weighed_together(parties, name):
    outcome = resolve_text(TALK, strategy(parties=parties)).resolutions[-1].outcome
    assert getattr(outcome, "name", None) == name
    if name:
        assert outcome.confidence == pytest.approx(0.87 if parties else 0.48, abs=0.01)
