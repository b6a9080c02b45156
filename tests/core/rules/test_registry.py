"""What the registry lists, and how it is read and extended."""

import inspect
import pickle
import pkgutil
from importlib import import_module

import pytest

import anaphora_core.rules
from anaphora_adapters import load_lexicon
from anaphora_core import RULES, Candidate, Pipeline, PipelineStrategy, RankedStrategy, Weight, palomar
from anaphora_core.detection import cues, voice_cues
from anaphora_core.model.resolution import PAPER_KINDS
from anaphora_core.rules.registry import DETECTION_CUES, THEMES, listed
from anaphora_core.strategies.neural.judge import NEURAL_RULES
from anaphora_core.strategies.ranked.model import RankedModel
from core.rules.notation import REGISTRIES, cases_of
from core.rules.staging import candidate
from sketches import answer, last_resolution

CALL = "Ana>2:nsubj llamó a>4:case Eva>2:obj. Sonreía"
DETECTING = (Weight(("has_no_subject",), 5.0), Weight(("has_subject",), -5.0))


def test_every_predicate_has_a_theme_a_description_and_an_example() -> None:
    for registry in REGISTRIES.values():
        for entry in map(registry.entry, registry):
            assert entry.theme in THEMES and entry.example, entry.name
            assert entry.description.endswith((".", ")")) and "Example" not in entry.description, entry.name


def test_no_predicate_is_left_out() -> None:
    found = pkgutil.walk_packages(anaphora_core.rules.__path__, "anaphora_core.rules.")
    written = {
        function
        for module in (cues, voice_cues, *(import_module(module.name) for module in found))
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if "Example:" in (function.__doc__ or "")
    }
    assert written == {*NEURAL_RULES.values(), *DETECTION_CUES.values()}


@pytest.mark.parametrize("name", [name for name in RULES if RULES.entry(name).alias_of])
def test_an_alias_answers_as_the_rule_that_it_stands_for(name: str) -> None:
    entry = RULES.entry(name)
    for case in cases_of("rules", name):
        assert RULES[entry.alias_of](candidate(case, entry.use)) is case.holds


def test_a_negation_is_found_but_not_listed_and_survives_pickling() -> None:
    assert "not is_subject" in RULES and "not is_subject" not in list(RULES)
    assert "not nonsense" not in RULES and RULES.get("not not is_subject") is None
    assert pickle.loads(pickle.dumps(RULES["not is_subject"])) == RULES["not is_subject"]


def test_a_user_builds_a_pipeline_from_the_public_names() -> None:
    pipeline = Pipeline((RULES["agrees_in_gender"],), (RULES["not is_indirect_object"],))
    mine = PipelineStrategy("mine", dict.fromkeys(PAPER_KINDS, pipeline), load_lexicon())
    assert answer(CALL, mine) == "Ana"
    assert "not is_indirect_object" in [step.rule for step in last_resolution(CALL, mine).steps]


@pytest.mark.parametrize("name", ["is_nearest", "not is_subject"])
def test_a_comparison_or_a_negation_serves_as_a_preference(name: str) -> None:
    paper = palomar(load_lexicon())
    assert (answer(CALL, paper), answer(CALL, paper.with_preference(RULES[name]))) == ("Ana", "Eva")
    subjects = (Weight(("is_subject",), 3.0),)
    ranked = RankedStrategy("small", RankedModel(DETECTING, preferences=subjects), load_lexicon())
    assert (answer(CALL, ranked), answer(CALL, ranked.with_preference(RULES[name], weight=5))) == (
        "Ana",
        "Eva",
    )


def is_read_as_ana(candidate: Candidate) -> bool:
    return candidate.entity.name == "Ana"


def test_a_strategy_may_bring_predicates_of_a_theme_of_its_own() -> None:
    registry = RULES.extended(*listed("encoder", "weighed", is_read_as_ana))
    model = RankedModel(DETECTING, preferences=(Weight(("is_read_as_ana", "for_omitted_subject"), 4.0),))
    strategy = pickle.loads(pickle.dumps(RankedStrategy("mine", model, load_lexicon(), registry=registry)))
    step = next(s for s in last_resolution(CALL, strategy).steps if s.rule == "weighted_preferences")
    (term,) = step.scores[0].weights
    assert (step.kept[0].text, term.value, strategy.registry.entry(term.rules[0]).theme) == (
        "Ana",
        4,
        "encoder",
    )
    assert "is_read_as_ana" not in RULES


def test_a_name_is_listed_once() -> None:
    with pytest.raises(ValueError, match="two predicates are named 'is_subject'"):
        RULES.extended(*listed("role", "weighed", RULES["is_subject"]))
