"""Why a verb was given an omitted subject, or none."""

from collections.abc import Iterator

from anaphora_adapters.teaching.lesson import Reading
from anaphora_adapters.teaching.ranking import terms
from anaphora_core.detection.subjects import omitted_subject, why_no_omission
from anaphora_core.model.resolution import Cataphoric, Score
from anaphora_core.model.syntax import Clause, Parse
from anaphora_core.scoring.weighing import softmax


def _percent(score: Score) -> int:
    """Never 0 or 100, which would claim a certainty."""
    return min(max(round(100 * softmax([score.value, 0.0])[0]), 1), 99)


def _strongest(score: Score, sign: int, reading: Reading) -> str:
    """The cue that does most one way. The one that holds of every clause says nothing."""
    cues = {term: sign * value for term, value in terms(score).items() if term and term != ("is_finite",)}
    best = max(cues, key=cues.__getitem__, default=None)
    if best is None or cues[best] <= 0 or reading.has_encoder:
        return ""
    key = "omission.for" if sign > 0 else "omission.against"
    return " " + reading.rulebook.say(key, cue=reading.rulebook.cues.term(best))


def verdict(score: Score, reading: Reading) -> str:
    """Of a detection step, which only an omitted subject that was found has."""
    return reading.rulebook.say("omission.yes", percent=_percent(score)) + _strongest(score, 1, reading)


def of_verbs(parse: Parse, reading: Reading) -> Iterator[tuple[int, str]]:
    """For each verb of a sentence, by its token, what became of its subject."""
    say = reading.rulebook.say
    clauses = {word.index: c for c in parse.clauses if c.verb for word in (c.head, c.verb)}
    for token in parse.tokens:
        if token.pos in ("VERB", "AUX"):
            clause = clauses.get(token.index)
            unfit = say("omission.none", reason=say("omission.no_verb"))
            yield token.index, _of_clause(clause, parse, reading) if clause else unfit


def _of_clause(clause: Clause, parse: Parse, reading: Reading) -> str:
    say, log, zero = reading.rulebook.say, reading.log, omitted_subject(clause, parse).phrase
    found = reading.resolutions.get(zero.mention)
    if found and not (isinstance(found.outcome, Cataphoric) and found.outcome.inverted):
        return say("omission.present")
    place = parse.index, (clause.verb or clause.head).index
    cause: str | None = log.vetoes.get(place)
    if not cause and clause.subject is None and (score := log.omissions.get(place)):
        reason = say("omission.unlikely", percent=_percent(score))
        return say("omission.none", reason=reason) + _strongest(score, -1, reading)
    cause = cause or why_no_omission(clause, parse) or ("unsought" if zero.person == 3 else "participant")
    subject = "" if clause.subject is None else reading.label(parse.phrases[clause.subject].mention)
    return say("omission.none", reason=say(f"omission.{cause}", name=subject))
