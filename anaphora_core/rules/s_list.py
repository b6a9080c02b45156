"""Strube's list of salient entities (§5.5). An utterance is a tensed clause."""

from collections.abc import Collection

from anaphora_core.discourse.focus import Focus
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.syntax import Clause, Parse
from anaphora_core.rules.tie_breakers import rivals_of


def _last_words(parse: Parse, token: int) -> dict[Clause, int]:
    """Where each utterance ends. A clause that hangs from it is an utterance of its own."""
    ends = {
        clause: max(clause.head.index, (clause.verb or clause.head).index)
        for clause in parse.clauses_near(token)
    }
    for phrase in parse.phrases_near(token):
        ends[phrase.clause] = max(ends.get(phrase.clause, 0), phrase.head.index)
    return ends


def live_utterances(focus: Focus) -> Collection[Clause]:
    """The utterance that ended last, and those still under way. Words with no tensed verb join the next."""
    phrase, parses = focus.anaphor.phrase, focus.discourse.parses
    here = phrase.mention.sentence
    ends = _last_words(parses[here], phrase.head.index)
    live = {clause for clause, end in ends.items() if end >= phrase.mention.first} | {phrase.clause}
    earliest = min([other.mention.sentence for other in focus.window], default=here)
    for at in range(here, earliest - 1, -1):
        ends = ends if at == here else _last_words(parses[at], len(parses[at].tokens))
        for clause in sorted([c for c in ends if c not in live], key=ends.__getitem__, reverse=True):
            live.add(clause)
            if clause.verb:
                return live
    return live


def is_in_s_list(candidate: Candidate) -> bool:
    """Is mentioned in the current tensed clause or in the one before. (§5.5)

    Example: Llegó Ana. Luis cerró la puerta. Ø Estaba abierta. (*la puerta*, not *Ana*)
    """
    return candidate.phrase.clause in live_utterances(candidate.focus)


def is_hearer_old(candidate: Candidate) -> bool:
    """Is OLD: a proper name, an apposition, or something mentioned before or taken up since. (§5.5)

    Example: Una vecina saludó a Eva. Ø Sonreía. (*Eva*)
    """
    phrase, discourse = candidate.phrase, candidate.discourse
    if phrase.name or phrase is not candidate.antecedent or candidate.entity in discourse.anaphors:
        return True
    if phrase.role == "appositive":
        return True
    return phrase.determiner != "indefinite" and any(
        other.key == phrase.key and other.position < phrase.position for other in candidate.focus.window
    )


def s_list_order(candidate: Candidate) -> tuple[bool, bool, int, int, tuple[int, float], bool]:
    phrase, is_new = candidate.phrase, not is_hearer_old(candidate)
    is_earlier = phrase.clause is not candidate.anaphor.phrase.clause
    is_part = phrase.category != "coordination"  # The whole stands where its first conjunct does.
    return is_new, is_earlier, candidate.sentence_distance, -phrase.clause.onset, phrase.position, is_part


def is_first_in_s_list(candidate: Candidate) -> bool:
    """Leads the S-list: OLD before NEW, then the later clause first, then left to right. (§5.5)

    Example: Una vecina saludó a Eva. Ø Sonreía. (*Eva*, then *una vecina*)
    """
    own = s_list_order(candidate)
    return all(own <= s_list_order(rival) for rival in rivals_of(candidate))
