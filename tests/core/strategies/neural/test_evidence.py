"""`neural` on evidence that is written out, so that no encoder is needed. The answers are model-labelled."""

import pickle

import pytest
from attrs import evolve

from anaphora_adapters import from_json, to_conllu, to_json, to_text
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core import Evidence, Exophoric, Finding, NeuralStrategy, OutOfScope, Place, Resolved, resolve
from anaphora_core.model.resolution import Weight
from anaphora_core.rules import encoder
from anaphora_core.strategies.neural.mixture import Mixture
from anaphora_core.strategies.ranked.model import RankedModel
from core.tagged import document

CALL = "Ana>2:nsubj llamó/V3s/llamar a>4:case Eva>2:obj .>2:punct | Sonreía/V3s/sonreír .>1:punct"
ANA, EVA, SMILED = Place(0, 0), Place(0, 3), Place(1, 0)


def strategy(findings, **mixture):
    return NeuralStrategy("mine", lambda *_: Evidence(findings), load_lexicon(), Mixture(**mixture))


def run(text, findings, min_confidence=0.0, trees=True, **mixture):
    return resolve(document(text, trees=trees), strategy(findings, **mixture), min_confidence=min_confidence)


def omitted(links, chance=1.0):
    return Finding(links, omitted_subject=chance)


def names(result):
    return [getattr(resolution.outcome, "name", None) for resolution in result]


@pytest.mark.parametrize("trees", [True, False])
@pytest.mark.parametrize(("place", "name"), [(ANA, "Ana"), (EVA, "Eva")])
def test_the_evidence_decides(place, name, trees):
    assert names(run(CALL, {SMILED: omitted({place: 0.9})}, trees=trees)) == [name]


def test_a_verb_has_no_omitted_subject_unless_the_evidence_finds_one():
    assert names(run(CALL, {SMILED: omitted({ANA: 0.9}, 0.2)})) == []


def test_the_confidence_holds_both_doubts_and_is_calibrated():
    findings = {SMILED: omitted({ANA: 0.8, EVA: 0.2}, 0.75)}
    (plain,), (calibrated,) = run(CALL, findings), run(CALL, findings, slope=2.0, intercept=-1.0)
    assert plain.outcome.confidence == pytest.approx(0.6, abs=0.01)
    assert calibrated.outcome.confidence == pytest.approx(0.453, abs=0.01)
    (withheld,) = run(CALL, findings, 0.7)
    assert withheld.outcome == Exophoric("low_confidence")


def test_what_the_links_lack_is_the_chance_of_no_antecedent():
    (resolution,) = run(CALL, {SMILED: omitted({ANA: 0.2})})
    assert resolution.outcome == Exophoric("no_likely_candidate")
    text = "Ana>3:nsubj lo>3:obj sabía/V3s/saber"
    assert [one.outcome for one in run(text, {})] == [OutOfScope("neuter")]


def test_the_mentions_of_one_entity_pool_their_chances():
    text = f"Eva>2:nsubj entró/V3s/entrar | {CALL}"
    links = {Place(0, 0): 0.3, Place(1, 3): 0.3, Place(1, 0): 0.4}
    apart = {Place(2, 0): omitted(links)}
    assert names(run(text, apart)) == ["Ana"]
    assert names(run(text, {**apart, Place(1, 3): Finding({Place(0, 0): 0.9})})) == ["Eva"]


def test_a_doubt_passes_down_a_chain():
    findings = {SMILED: omitted({ANA: 0.6, EVA: 0.4}), Place(2, 0): omitted({SMILED: 0.7, EVA: 0.3})}
    result = run(f"{CALL} | Cantaba/V3s/cantar .>1:punct", findings)
    assert names(result) == ["Ana", "Eva"]
    assert result.resolutions[1].outcome.confidence == pytest.approx(0.58, abs=0.01)


def test_rules_are_weighed_beside_the_evidence_and_each_term_is_recorded():
    findings = {SMILED: omitted({ANA: 0.4, EVA: 0.6})}
    (resolution,) = run(CALL, findings, preferences=(Weight(("is_subject",), 1.0),))
    assert resolution.outcome.name == "Ana"
    (ranking,) = [step for step in resolution.steps if step.rule == "weighted_preferences"]
    best = ranking.scores[0]
    assert [weight.rules for weight in best.weights] == [("encoder_reading",), ("is_subject",)]
    assert sum(weight.value for weight in best.weights) == pytest.approx(best.value)


def test_a_users_rule_can_lift_a_candidate_that_the_evidence_passed_over():
    mine = strategy({SMILED: omitted({ANA: 1.0})}).with_preference(lambda c: c.entity.name == "Eva", weight=9)
    assert names(resolve(document(CALL), mine)) == ["Eva"]


@pytest.mark.parametrize(
    ("rule", "holders"),
    [
        (encoder.is_favoured_by_encoder, {"Ana"}),
        (encoder.is_likely_for_encoder, set()),
        (encoder.is_possible_for_encoder, {"Ana", "Eva"}),
    ],
)
def test_rules_see_the_evidence(rule, holders):
    def holding(links):
        seen = []
        resolve(document(CALL), strategy({SMILED: omitted(links)}).with_preference(seen.append, weight=0))
        return {candidate.entity.name for candidate in seen if rule(candidate)}

    assert holding({ANA: 0.45, EVA: 0.1}) == holders
    assert holding({EVA: 0.9, ANA: 0.01}) == {"Eva"}
    assert holding({}) == set()


def test_no_evidence_makes_a_clitic_its_own_subject():
    text = "Eva>2:nsubj entró/V3s/entrar | Ana>3:nsubj la/PRON>3:obj saludó/V3s/saludar"
    assert names(run(text, {Place(1, 1): Finding({Place(1, 0): 0.9, Place(0, 0): 0.09})})) == ["Eva"]


def test_a_candidate_beyond_the_sieve_can_win():
    text = " | ".join(["Ana>2:nsubj entró/V3s/entrar", *["llovía/V3s/llover .>1:punct"] * 30, "Sonreía/V3s"])
    assert names(run(text, {Place(31, 0): omitted({Place(0, 0): 0.9})})) == ["Ana"]


@pytest.mark.parametrize("trees", [True, False])
def test_a_noun_and_its_article_become_a_verb_and_its_clitic(trees):
    text = "Ana>2:nsubj tiene/V3s/tener una>4:det hija/Nfs>2:obj | La>2:det ayuda/Nfs mucho/ADV>2:advmod"
    findings = {Place(1, 0): Finding({Place(0, 3): 0.9}, pronoun=0.9), Place(1, 1): omitted({ANA: 0.9})}
    result = run(text, findings, trees=trees)
    assert to_text(result).endswith("[Ana] La [una hija] ayuda mucho")
    assert "2:nsubj\tEntity=" in to_conllu(document(text, trees=trees), result)


def test_a_false_clitic_becomes_an_article():
    text = "Ana>2:nsubj entró/V3s/entrar | Eva>3:nsubj la/PRON>3:obj cura/V3s/curar"
    assert names(run(text, {Place(1, 1): Finding({ANA: 0.9})})) == ["Ana"]
    assert names(run(text, {Place(1, 1): Finding({ANA: 0.9}, pronoun=0.01)})) == []


def test_a_verb_inside_a_name_gets_a_clause_of_its_own():
    text = "Ana>2:nsubj entró/V3s/entrar | Eva>0:root Refería>1:flat dolor/Nms>2:flat"
    result = run(text, {Place(1, 1): omitted({ANA: 0.9})})
    assert to_text(result).endswith("Eva [Ana] Refería dolor")


def test_an_object_that_was_taken_for_the_subject_gives_way():
    text = "Ana>2:nsubj entró/V3s/entrar | Vivió/V3s/vivir la>3:det guerra/Nfs>1:nsubj"
    (resolution,) = run(text, {Place(1, 0): omitted({ANA: 0.9})})
    assert isinstance(resolution.outcome, Resolved)


def test_an_adjective_that_anaphors_point_at_becomes_a_noun():
    text = "Llegó/V3s/llegar Blanca/Afs>1:advmod | Sonreía/V3s .>1:punct"
    assert names(run(text, {Place(1, 0): omitted({Place(0, 1): 0.9})}))[-1] == "Blanca"


@pytest.mark.parametrize(
    ("verb", "finding", "person"),
    [
        ("tenía/V3s", Finding(omitted_participant=0.9), 1),
        ("tiene/V3s", Finding(omitted_participant=0.9), 2),
        ("camino/Nms", Finding(omitted_participant=0.9), 1),
        ("visitas/Nfp", Finding(omitted_participant=0.9), 2),
        ("tenía/V1s", Finding(omitted_subject=0.9), 3),
        ("tengo/V1s", Finding(omitted_subject=0.9), 1),
    ],
)
def test_the_evidence_settles_a_person_that_the_form_leaves_open(verb, finding, person):
    (resolution,) = run(f"{verb} .>1:punct", {Place(0, 0): finding})
    assert resolution.person == person


def test_a_coordination_is_another_place_than_its_first_conjunct():
    text = "Ana>4:nsubj y>3:cc Eva>1:conj entraron/V3p/entrar | Su/DET>2:det casa/Nfs"
    for place, name in [(ANA, "Ana"), (Place(0, 0, is_coordination=True), "Ana y Eva")]:
        assert names(run(text, {Place(1, 0): Finding({place: 0.9})})) == [name]


def test_two_people_answer_a_plural_together():
    (resolution,) = run(CALL.replace("Sonreía/V3s", "Sonreían/V3p"), {SMILED: omitted({ANA: 0.6})})
    assert resolution.outcome.name == "Ana y Eva"


def test_a_result_and_the_evidence_can_be_stored():
    findings = {SMILED: omitted({ANA: 0.9})}
    result = run(CALL, findings)
    assert from_json(to_json(result, steps=True)) == result
    assert pickle.loads(pickle.dumps(Evidence(findings))) == Evidence(findings)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Finding({ANA: 0.7, EVA: 0.7}),
        lambda: Finding({ANA: float("nan")}),
        lambda: Finding(omitted_subject=2),
        lambda: Finding(pronoun=5),
        lambda: run(CALL, {Place(5, 0): Finding()}),
        lambda: run(CALL, {SMILED: omitted({Place(0, -1): 0.5})}),
    ],
)
def test_impossible_evidence_is_refused(make):
    with pytest.raises(ValueError, match=r"chance|not in the document"):
        make()


@pytest.mark.parametrize(("filler", "answers"), [(0, ["Ana"]), (8, [None])])
def test_only_a_long_text_withholds_a_doubtful_answer(filler, answers):
    text = " | ".join([CALL, *["llovía/V3s/llover .>1:punct"] * filler])
    assert names(run(text, {SMILED: omitted({ANA: 0.35, EVA: 0.3})})) == answers


@pytest.mark.parametrize(("earlier", "name"), [(0.15, "Ana"), (0.05, "la jefa")])
def test_a_subject_is_named_by_its_predicate_only_if_nothing_earlier_is_likely(earlier, name):
    text = "Ana>2:nsubj entró/V3s/entrar | Es/X3s/ser>3:cop la>3:det jefa/Nfs"
    assert names(run(text, {Place(1, 0): omitted({Place(1, 2): 0.8, ANA: earlier})})) == [name]


def test_ranked_tips_a_close_reading_and_no_clear_one():
    def outcome(chance_of_eva):
        findings = {SMILED: omitted({EVA: chance_of_eva, ANA: 1 - chance_of_eva})}
        ranked = RankedModel(preferences=(Weight(("is_subject",), 2.0),))
        (resolution,) = resolve(document(CALL), evolve(strategy(findings, advice=0.5), ranked=ranked))
        best = next(step for step in resolution.steps if step.rule == "weighted_preferences").scores[0]
        return resolution.outcome.name, [weight.rules for weight in best.weights]

    assert outcome(0.6) == ("Ana", [("encoder_reading",), ("ranked_reading",)])
    assert outcome(0.8)[0] == "Eva"
