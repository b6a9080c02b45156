"""Every rule and cue, on its own example and on the cases of `cases.toml`."""

import pytest

from anaphora_core.rules.registry import DETECTION_CUES, LINK_CUES, RULES
from core.rules.notation import MORE_CASES, REGISTRIES, Case, cases_of
from core.rules.staging import candidate, finite_clause, link_cues

# They are the bias of a weighing, or the weight that every mention earns.
ALWAYS = {"is_finite", "link", "earns_sentence_recency"}


def answer(registry: str, name: str, case: Case) -> bool:
    if registry == "detection":
        return DETECTION_CUES[name](finite_clause(case))
    if registry == "links":
        return LINK_CUES[name](link_cues(case))
    return RULES[name](candidate(case, RULES.entry(name).use))


@pytest.mark.parametrize(("registry", "name"), [(kind, n) for kind in REGISTRIES for n in REGISTRIES[kind]])
def test_it_holds_in_one_case_and_fails_in_another(registry: str, name: str) -> None:
    cases = cases_of(registry, name)
    assert [case for case in cases if answer(registry, name, case) is not case.holds] == []
    wanted = {True} if name in ALWAYS else {True, False}
    assert {case.holds for case in cases} == wanted, "add the opposite case to cases.toml"


def test_every_case_is_of_a_listed_predicate() -> None:
    assert [name for kind in MORE_CASES for name in MORE_CASES[kind] if name not in REGISTRIES[kind]] == []
