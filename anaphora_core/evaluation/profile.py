"""The paper's Table 1: how often the true antecedent has each property."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from anaphora_core.evaluation.cases import Case, collect_cases
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.candidate import Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import PAPER_KINDS, AnaphorKind
from anaphora_core.rules.registry import RULES
from anaphora_core.strategies.palomar import PALOMAR

_FOOTNOTES = """
    is_not_embedded is_not_locative is_proper_name is_indefinite is_repeated recurs_with_verb
    recurs_in_prepositional_phrases is_on_same_side_of_verb precedes_its_verb is_not_time
    is_not_quantity is_not_address is_not_abstract is_not_company
"""
_PREFERENCES = [rule for pipeline in PALOMAR.values() for rule in pipeline.preferences]
PAPER_PROPERTIES = tuple(dict.fromkeys([*(RULES[name] for name in _FOOTNOTES.split()), *_PREFERENCES]))
"""The properties of the table's footnotes a to n, then the paper's other preferences."""


@frozen
class Profile:
    """The true antecedents of one kind of anaphor."""

    size: int
    shares: Mapping[Rule, float]


def profile_of(cases: Iterable[Case], rules: Sequence[Rule]) -> Profile:
    """Of several right candidates, the nearest is taken for the antecedent. Cases with none are left out."""
    antecedents = [(case, case.right & -case.right) for case in cases if case.right]
    size = len(antecedents)
    counts = [sum(bool(case.satisfied[i] & bit) for case, bit in antecedents) for i in range(len(rules))]
    return Profile(size, {rule: count / (size or 1) for rule, count in zip(rules, counts, strict=True)})


def profile(keys: Iterable[AnswerKey], lexicon: Lexicon, rules: Sequence[Rule]) -> dict[AnaphorKind, Profile]:
    cases = [case for key in keys for case in collect_cases(key, lexicon, rules, PALOMAR, corrected=True)]
    return {kind: profile_of([case for case in cases if case.kind == kind], rules) for kind in PAPER_KINDS}
