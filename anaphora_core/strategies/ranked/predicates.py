"""The predicates that `ranked` may weigh, by their names."""

from collections.abc import Mapping

from anaphora_core.detection import cues
from anaphora_core.model.candidate import Rule
from anaphora_core.rules.catalogue import RULES, WEIGHABLE_RULES, predicates


def _named(names: str) -> dict[str, Rule]:
    return {name: RULES[name] for name in names.split()}


FROM_THE_PIPELINES: Mapping[str, Rule] = _named(
    """in_same_sentence in_previous_sentence is_in_same_clause is_in_prepositional_phrase precedes_its_verb
    goes_on_speaking is_asked_to_act"""
)
CANDIDATE_RULES: Mapping[str, Rule] = {**FROM_THE_PIPELINES, **WEIGHABLE_RULES}
SCREENING_RULES: Mapping[str, Rule] = _named(
    """in_same_sentence in_previous_sentence is_in_same_clause follows_anaphor is_within_reach is_remote
    is_among_nearest_agreeing is_subject is_top_level is_conjunct is_bare_noun is_person may_be_animate
    is_time_or_quantity differs_in_number matches_in_gender jars_with_verb is_salient is_faint is_given
    was_pronominalised is_mentioned_later is_own_subject is_higher_subject is_last_speaker is_participant
    is_own_predicate is_coargument"""
)
"""The few that are asked of every candidate. The rest are asked only of those that these favour."""
DETECTION_CUES = predicates(cues.Site, cues)
