"""What `ranked` and `neural` note for an explanation. The trees are model-labelled."""

import pytest

from anaphora_adapters import load_strategy, read_conllu
from anaphora_core import Evidence, Finding, NeuralStrategy, Place
from anaphora_core.model.log import Log
from core.tagged import document
from support import EXAMPLES

RANKED = load_strategy("ranked")
(STORY,) = read_conllu(EXAMPLES / "cuento.conllu")


def refusals(strategy, text):
    log = Log()
    last = strategy.resolve(text, log=log).resolutions[-1]
    return {mention.text: cause for mention, cause in log.refusals[last.anaphor].items()}


def test_a_log_changes_no_answer():
    assert RANKED.resolve(STORY, log=Log()) == RANKED.resolve(STORY)


def test_the_sieve_notes_the_test_that_each_phrase_failed():
    assert refusals(RANKED, STORY)["las luces"] == "number"
    assert refusals(RANKED, STORY)["al taller"] == "gender"
    assert refusals(RANKED, document("Ana>3:nsubj la>3:obj vio/V3s/ver"))["Ana"] == "own_subject"
    text = "Llegó/V3s/llegar el>3:det tren/Nms>1:nsubj | Ana>3:nsubj la>3:obj vio/V3s/ver"
    assert refusals(RANKED, document(text))["el tren"] == "gender"


def test_every_finite_verb_has_the_score_that_detection_gave_it():
    log = Log()
    steps = [step for one in RANKED.resolve(STORY, log=log) for step in one.steps]
    found = [step.scores[0] for step in steps if step.rule == "omitted_subject_detection"]
    assert len(log.omissions) == 7
    assert [s for s in log.omissions.values() if s.value > RANKED.model.omitted_above] == found != []


def test_neural_notes_whom_the_evidence_passed_over():
    names = ["Ana", "Eva", "Rosa", "Marta", "Laura", "Elena"]
    text = " | ".join(f"{name}>2:nsubj vino/V3s/venir" for name in names) + " | Sonreía/V3s/sonreír"
    evidence = Evidence({Place(6, 0): Finding({Place(5, 0): 0.9}, omitted_subject=1.0)})
    strategy = NeuralStrategy("mine", lambda *_: evidence, RANKED.lexicon)
    assert refusals(strategy, document(text)) == {"Ana": "unlinked"}


def test_the_lead_of_one_score_over_another_is_shared_among_the_rules_that_part_them():
    last = RANKED.resolve(STORY).resolutions[-1]
    first, *others = next(step for step in last.steps if step.rule == "weighted_preferences").scores
    for other in others:
        leads = first.weights.lead_over(other.weights)
        assert sum(lead for _, _, lead in leads) == pytest.approx(first.value - other.value, abs=0.01)
        assert {(n, not own) for n, own, _ in other.weights.lead_over(first.weights)} == {
            (n, own) for n, own, _ in leads
        }
