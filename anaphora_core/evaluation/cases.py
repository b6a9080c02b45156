"""Training cases: for each anaphor that gold links, which rules hold of which candidates."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Anaphor
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import AnaphorKind
from anaphora_core.rules.agreement import agrees_in_number, agrees_in_person
from anaphora_core.strategies.pipeline import Pipeline
from anaphora_core.strategies.procedure import Choice, resolve_left_to_right

FIXED_CONSTRAINTS = (agrees_in_person, agrees_in_number)
"""Every trained pipeline starts with these, so a case holds only the candidates that pass them."""
MOST_CANDIDATES = 59
"""A case holds the nearest only. It is rare for more to agree."""


@frozen
class Case:
    """One anaphor. Sets of candidates are bit masks, with the nearest candidate in the lowest bit."""

    kind: AnaphorKind
    candidates: int
    right: int
    satisfied: tuple[int, ...]
    """For each rule that was asked about."""
    is_solved: bool
    """Whether the run that gave the case chose rightly."""


def _mask(flags: Iterable[bool]) -> int:
    return sum([1 << place for place, flag in enumerate(flags) if flag])


def collect_cases(
    key: AnswerKey,
    lexicon: Lexicon,
    rules: Sequence[Rule],
    pipelines: Mapping[AnaphorKind, Pipeline],
    *,
    corrected: bool = False,
) -> list[Case]:
    """The cases met while the pipelines resolve a document.

    An answer changes the candidates of later anaphors. With `corrected`, the nearest right candidate is
    taken whenever there is one, as if the pipelines made no mistakes.
    """
    cases = []

    def choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
        agreeing = [c for c in candidates if all(rule(c) for rule in FIXED_CONSTRAINTS)]
        chosen, _ = pipelines[anaphor.kind].choose(agreeing)
        entity = key.entity_of(anaphor.phrase.mention)
        if key.holds_noun_phrase(entity):
            nearest = agreeing[:MOST_CANDIDATES]
            right = [c for c in nearest if key.entity_of(c.antecedent.mention) == entity]
            satisfied = tuple([_mask(map(rule, nearest)) for rule in rules]) if right else (0,) * len(rules)
            everyone = (1 << len(nearest)) - 1
            cases.append(
                Case(anaphor.kind, everyone, _mask(c in right for c in nearest), satisfied, chosen in right)
            )
            if corrected and right:
                chosen = right[0]
        return chosen, ()

    resolve_left_to_right(key.document, lexicon, "", choose)
    return cases
