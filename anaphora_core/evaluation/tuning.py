"""The paper's way to order preferences (§3.4): sort them by the profile, then search for better."""

from collections.abc import Callable, Mapping, Sequence

from attrs import evolve

from anaphora_core.evaluation.cases import FIXED_CONSTRAINTS, Case, collect_cases
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.evaluation.order_search import Trials, improve, merit
from anaphora_core.evaluation.profile import profile_of
from anaphora_core.model.candidate import Rule
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import AnaphorKind
from anaphora_core.rules.binding import is_free_in_clause
from anaphora_core.rules.registry import RULES
from anaphora_core.rules.tie_breakers import is_nearest
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import Pipeline, PipelineStrategy

# Only rules that make sense as "prefer a candidate that ...". The search would find uses for the others too,
# but a reader could not tell them from noise. Of two equally good changes, it makes the earlier.
_POOL = """
    is_doubled_by_clitic has_concrete_type has_personal_type in_same_sentence answers_another_omitted_subject
    in_previous_sentence is_not_embedded is_not_oblique is_not_locative precedes_its_verb is_repeated
    recurs_with_verb is_in_prepositional_phrase is_on_same_side_of_verb has_known_gender_of_subject
    recurs_in_prepositional_phrases is_not_time is_not_quantity is_not_address is_not_abstract is_not_company
    is_referential is_not_conjunct is_not_quoted_speaker can_speak_or_think goes_on_speaking
    is_on_same_side_of_quotes is_asked_to_act is_shared_subject is_animate_governing_subject
    is_animate_higher_subject is_animate_in_relative_clause is_animate_for_dative is_inanimate_for_accusative
    is_argument is_not_subject_of_own_verb is_doubled_by_name resembles_predicate is_in_last_two_sentences
    is_salient_in_sentence is_not_bare_noun is_subject is_direct_object is_indirect_object is_top_level
    is_governing_subject is_higher_subject is_governing_object is_main_subject was_main_subject
    is_previous_subject is_subject_in_sentence was_subject_in_previous_sentence is_doubled is_dislocated
    has_same_role has_same_pronoun had_same_verb has_same_tense is_proper_name is_definite has_demonstrative
    was_pronominalised recurs_nearby is_most_salient is_salient is_very_salient has_spoken is_last_speaker
    is_close is_within_reach is_among_nearest_agreeing is_nearest_subject is_nearest_person
    is_last_pronominalised is_in_governing_clause is_in_dependent_clause is_in_main_clause
    is_in_previous_clause is_in_same_quotation is_person may_be_animate matches_in_gender recurs_often_nearby
"""
POOL: tuple[Rule, ...] = tuple([RULES[name] for name in _POOL.split()])
"""The preferences that the search may use."""
ROUNDS = 4

Pipelines = Mapping[AnaphorKind, Pipeline]
_ASKED = tuple(dict.fromkeys([*POOL, *(rule for p in PALOMAR.values() for rule in p.constraints)]))


class NothingToLearnError(ValueError):
    """The corpus links too few anaphors to their antecedents."""


def _price(cases: Sequence[Case]) -> float:
    """How many cases a preference must solve to earn its place. Chance gains grow with the sample."""
    return 1.0 + len(cases) / 3000


def _by_share(pipeline: Pipeline, cases: Sequence[Case]) -> Pipeline:
    shares = profile_of(cases, _ASKED).shares
    return evolve(pipeline, preferences=tuple(sorted(pipeline.preferences, key=lambda rule: -shares[rule])))


def _best_for(kind: AnaphorKind, cases: Sequence[Case], known: Pipeline) -> Pipeline:
    paper = PALOMAR[kind]
    if not any(case.right for case in cases):
        return paper
    trials, price = Trials(cases, _ASKED), _price(cases)
    droppable = tuple([rule for rule in paper.constraints if rule not in FIXED_CONSTRAINTS])
    # A climb ends at the nearest peak, so it sets out from more than one place.
    orders = dict.fromkeys([_by_share(paper, cases).preferences, known.preferences, ()])
    peaks = [improve(trials, Pipeline(droppable, order), POOL, price) for order in orders]
    best = max(peaks, key=lambda peak: merit(trials, peak, price))
    # Where the corpus has too little to say, the paper's experience stands.
    if trials.solved(best) - trials.solved(paper) <= price:
        return evolve(paper, tie_breakers=(is_nearest,))
    return Pipeline((*FIXED_CONSTRAINTS, *best.constraints), best.preferences, (is_nearest,))


def _grammatical(kind: AnaphorKind, pipeline: Pipeline) -> Pipeline:
    """A corpus may fail to show that an object is not its verb's subject, but it is still so."""
    is_object = kind in ("clitic", "personal_in_pp")
    return evolve(pipeline, constraints=(*pipeline.constraints, is_free_in_clause)) if is_object else pipeline


def tune(keys: Sequence[AnswerKey], lexicon: Lexicon, progress: Callable[[str], None]) -> PipelineStrategy:
    """The best pipelines found for a corpus. The same corpus always gives the same ones.

    An answer changes the candidates of later anaphors, so each round searches on the cases that the
    pipelines of the round before really meet. The first round has the right answers instead.
    """

    def cases_of(pipelines: Pipelines, corrected: bool = False) -> list[Case]:
        return [
            c for key in keys for c in collect_cases(key, lexicon, _ASKED, pipelines, corrected=corrected)
        ]

    progress(f"profiling the antecedents of {len(keys):,} documents")
    pipelines, cases = PALOMAR, cases_of(PALOMAR, corrected=True)
    if not any(case.right for case in cases):
        raise NothingToLearnError("no pronoun or omitted subject is linked to a noun phrase before it")
    rounds: list[tuple[int, Pipelines]] = []
    for number in range(1, ROUNDS + 1):
        pipelines = {
            kind: _grammatical(kind, _best_for(kind, [case for case in cases if case.kind == kind], known))
            for kind, known in pipelines.items()
        }
        cases = cases_of(pipelines)
        rounds.append((sum(case.is_solved for case in cases), pipelines))
        progress(f"round {number} of {ROUNDS}: {rounds[-1][0]:,} of {len(cases):,} anaphors are right")
    return PipelineStrategy("tuned", max(rounds, key=lambda outcome: outcome[0])[1], lexicon)
