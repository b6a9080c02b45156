"""What the shipped `ranked` must get right on plain sentences. The answers are model-labelled."""

import re
from itertools import permutations

import pytest
from attrs import evolve

from anaphora_adapters import load_strategy, parse_conllu, resolve_text
from anaphora_core import (
    Candidate,
    Cataphoric,
    Exophoric,
    NotReferring,
    OutOfScope,
    Resolved,
    Result,
    resolve,
)
from anaphora_core.entities.cues import _name_cue
from anaphora_core.entities.referent import Referent
from sketches import answer, last_resolution, sketched
from support import needs_spacy_model

CALL = "Ana>2:nsubj llamó a>4:case Eva>2:obj. Sonreía"
CROWD = ". ".join(f"{name}>2:nsubj llegó" for name in "Ana Eva Rosa Luis Juan Inés Pilar Marta Pedro".split())


def result_of(sketch: str, min_confidence: float = 0.0) -> Result:
    (document,) = parse_conllu(sketched(sketch))
    return resolve(document, load_strategy("ranked"), min_confidence=min_confidence)


def last_outcome(text: str, form: str) -> object:
    found = [r for r in resolve_text(text) if r.anaphor.text.lower() == form]
    return [r.outcome for r in found if not (isinstance(r.outcome, Cataphoric) and r.outcome.inverted)][-1]


@needs_spacy_model
@pytest.mark.parametrize(
    ("text", "form", "name"),
    [
        ("Ana compró un libro. Lo leyó en el tren.", "lo", "un libro"),
        ("Pedro vio a Ana. Estaba cansada.", "", "Ana"),
        ("Los vecinos pintaron su portal.", "su", "los vecinos"),
        ("Juan le dio un libro a Eva.", "le", "Eva"),
        ("Cuando llegó, Ana abrió el correo.", "", "Ana"),
        ("Vi a Juan y le saludé.", "le", "Juan"),
        ("Llegó la gente. Traían flores.", "", "la gente"),
        ("¿Tiene usted su pasaporte?", "su", "usted"),
        ("«Estoy cansada», dijo Ana.", "", "Ana"),
        ("El mago se señaló a sí mismo.", "se", "el mago"),
        ("Luis llamó a Ana. Salieron juntos.", "", "Luis y Ana"),
        ("Ana compró a Luis dos libros. Costaron diez euros.", "", "dos libros"),
        ("«¿Tienes hambre?», preguntó Ana a Luis.", "", "Luis"),
    ],
)
def test_it_resolves_what_the_paper_left_out(text: str, form: str, name: str) -> None:
    outcome = last_outcome(text, form)
    assert isinstance(outcome, Resolved | Cataphoric)
    assert outcome.name == name


@needs_spacy_model
def test_some_forms_have_no_antecedent() -> None:
    assert last_outcome("«Estoy cansada», dijo Ana. Luis no lo sabía.", "lo") == OutOfScope("neuter")
    assert last_outcome("Ana vio a Luis. Dicen que hay fiesta.", "") == NotReferring("generic_plural")
    assert last_outcome("Ana se quejó.", "se") == NotReferring("pronominal_verb")


@needs_spacy_model
@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("María abrió la puerta. Él entró.", "él"),
        ("Juan vio a Pedro. Ella sonrió.", "ella"),
        ("«Te quiero», dijo Ana.", "te"),
        ("Pedro compró un coche. Yo no tengo dinero.", "yo"),
    ],
)
def test_a_pronoun_is_not_someone_whom_its_gender_or_person_rules_out(text: str, form: str) -> None:
    assert isinstance(last_outcome(text, form), Exophoric)


@needs_spacy_model
@pytest.mark.parametrize(
    "things", [("el botón rojo", "el botón verde"), ("la habitación 12", "la habitación 15")]
)
def test_contrasting_labels_keep_phrases_apart(things: tuple[str, str]) -> None:
    one, other = things
    chains = resolve_text(f"Ana miró {one}. Luis miró {other}. Eva miró {one}.").chains
    assert not [chain for chain in chains if other in [mention.text for mention in chain.mentions]]


def test_the_closest_match_of_several_names_counts_whatever_their_order() -> None:
    def referent(*names: str) -> Referent:
        return Referent([], None, None, names=[tuple(name.split()) for name in names])

    for names in permutations(["real madrid castilla", "real madrid"]):
        assert _name_cue(referent("madrid"), referent(*names)) == "end_of_name"


def test_anaphors_that_share_an_unnamed_entity_say_so_at_any_confidence() -> None:
    for least in (0.0, 1.0):
        outcomes = [r.outcome for r in result_of("Llegó y>3:cc cantó>1:conj", least)]
        assert outcomes == [Exophoric("no_candidate"), Exophoric("unnamed_entity")]


def test_a_link_to_a_group_is_no_surer_than_the_group() -> None:
    result = result_of("Luis>2:nsubj llamó a>4:case Ana>2:obj. Cantaron y>3:cc cantaron>1:conj", 0.6)
    assert [r.outcome for r in result] == [Exophoric("low_confidence")] * 2
    assert result.chains == ()


@needs_spacy_model
def test_a_chain_holds_the_names_and_descriptions_of_one_entity() -> None:
    text = (
        "El presidente, José María Aznar, visitó ayer la Organización Mundial del Comercio. "
        "Aznar dijo que la OMC necesita reformas. El presidente añadió que volverá."
    )
    chains = {chain.name: [m.text for m in chain.mentions] for chain in resolve_text(text).chains}
    assert {"José María Aznar", "Aznar", "El presidente", ""} <= set(chains["José María Aznar"])
    assert any(len(mentions) == 2 and mentions[1] == "la OMC" for mentions in chains.values())


def test_a_pair_of_people_is_one_group_however_often_it_is_taken_up() -> None:
    pair = "Luis>2:nsubj llamó a>4:case Ana>2:obj. Cantaron"
    result = result_of(f"{pair}. {pair}")
    (group,) = [chain for chain in result.chains if chain.parts]
    assert [result.chains[part].name for part in group.parts] == ["Luis", "Ana"]
    assert len(group.mentions) == 2


def test_the_steps_hold_the_winner_the_runner_up_and_their_terms() -> None:
    resolution = last_resolution(CALL, "ranked")
    step = next(step for step in resolution.steps if step.rule == "weighted_preferences")
    winner, runner_up = [score for score in step.scores if score.candidate]
    assert {winner.candidate.text, runner_up.candidate.text} == {"Ana", "Eva"}
    assert winner.value > runner_up.value and step.kept == (winner.candidate,)
    for score in step.scores:
        assert sum(term.value for term in score.weights) == pytest.approx(score.value, abs=0.05)


def test_only_the_shortlist_is_weighed_in_full() -> None:
    steps = {step.rule: step for step in last_resolution(f"{CROWD}. Sonreía", "ranked").steps}
    model = load_strategy("ranked").model
    assert 0 <= len(steps["shortlist"].kept) - model.shortlist <= model.runners_up
    assert {*steps["shortlist"].kept, *steps["shortlist"].dropped} == set(steps["candidates"].kept)
    assert {s.candidate for s in steps["weighted_preferences"].scores} == {*steps["shortlist"].kept, None}


def test_a_preference_of_ones_own_counts_in_the_screening_too() -> None:
    def is_ana(candidate: Candidate) -> bool:
        return candidate.entity.name == "Ana"

    assert answer(f"{CROWD}. Sonreía", "ranked") != "Ana"
    assert answer(f"{CROWD}. Sonreía", load_strategy("ranked").with_preference(is_ana, weight=30)) == "Ana"


def test_a_rule_may_answer_with_any_truth_value() -> None:
    mine = load_strategy("ranked").with_preference(lambda c: re.match("Eva", c.entity.name), weight=30)
    assert answer(CALL, mine) == "Eva"


def test_wrong_arguments_are_refused_at_once() -> None:
    with pytest.raises(ValueError, match="from 0 to 1"):
        result_of(CALL, 70)
    with pytest.raises(TypeError, match="load_strategy"):
        resolve(parse_conllu(sketched(CALL))[0], "palomar")
    with pytest.raises(ValueError, match="does not resolve"):
        load_strategy("palomar").with_preference(bool, kinds=["possessive"])
    with pytest.raises(ValueError, match="finite"):
        load_strategy("ranked").with_preference(bool, weight=float("nan"))


def test_an_answer_under_the_least_confidence_is_withheld_and_leaves_its_chain() -> None:
    (given,) = result_of(CALL)
    assert isinstance(given.outcome, Resolved) and given.outcome.confidence is not None
    assert result_of(CALL, given.outcome.confidence).resolutions == (given,)
    withheld = result_of(CALL, given.outcome.confidence + 0.001)
    assert [resolution.outcome for resolution in withheld] == [Exophoric("low_confidence")]
    assert withheld.chains == ()


def test_a_clitic_is_not_its_own_subject_nor_a_possessive_its_own_phrase() -> None:
    for sketch in ("Ana>3:nsubj le>3:iobj habló", "Su>2:det hermana>3:nsubj llegó"):
        assert [resolution.outcome for resolution in result_of(sketch)] == [Exophoric()]


def test_the_fitted_detection_decides_which_subjects_are_omitted() -> None:
    ranked = load_strategy("ranked")
    never = evolve(ranked, model=evolve(ranked.model, omitted_above=100))
    (document,) = parse_conllu(sketched(CALL))
    assert [resolution.kind for resolution in resolve(document, ranked)] == ["omitted"]
    assert list(resolve(document, never)) == []
