"""Lappin and Leass's salience factors, as §5.4 adapts them to partial parsing."""

from collections.abc import Hashable, Mapping, Sequence

from attrs import evolve

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.model.discourse import Discourse
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.rules.role import is_embedded, is_on_same_side_of_verb
from anaphora_core.rules.shared import stands_alone
from anaphora_core.rules.tie_breakers import rivals_of
from anaphora_core.spanish.pronouns import ACCUSATIVES, DATIVES


def earns_sentence_recency(candidate: Candidate) -> bool:
    """Earns 100 for each mention. Like every factor but parallelism, it halves with each sentence. (§5.4)

    Example: Llegó Ana. Eva sonrió porque Ø estaba contenta. (100 for *Eva*, 50 for *Ana*)
    """
    return candidate.sentence_distance >= 0


def earns_subject_emphasis(candidate: Candidate) -> bool:
    """Comes before the verb of its clause, inside no other constituent: 80. (§5.4)

    Example: Ana llamó a Eva. Ø Tenía prisa. (*Ana*, not *Eva*)
    """
    phrase = candidate.phrase
    return phrase.precedes_verb and stands_alone(phrase) and phrase.category != "clitic"


def earns_existential_emphasis(candidate: Candidate) -> bool:
    """Is an indefinite phrase that *haber* or *existir* introduces: 70. (§5.4)

    Example: Hay un gato en el jardín. Ø Tiene hambre. (*un gato*, not *el jardín*)
    """
    phrase, is_new = candidate.phrase, candidate.phrase.determiner in ("indefinite", "bare")
    return is_new and phrase.clause.lemma in ("haber", "existir") and stands_alone(phrase)


def earns_accusative_emphasis(candidate: Candidate) -> bool:
    """Follows the verb inside no other constituent, or is an accusative clitic: 50. (§5.4)

    Example: Pedro encontró el libro de Juana. Lo leyó. (*el libro de Juana*, not *Juana*)
    """
    phrase = candidate.phrase
    if phrase.category == "clitic":
        return phrase.head.lower in ACCUSATIVES
    return not phrase.precedes_verb and stands_alone(phrase)


def earns_indirect_object_emphasis(candidate: Candidate) -> bool:
    """Is in a prepositional phrase with *a*, or is a dative clitic: 40. (§5.4)

    Example: Pedro dio el libro a Juana. Ø Sonreía. (*Juana*, not *el libro*)
    """
    return candidate.phrase.preposition == "a" or candidate.phrase.head.lower in DATIVES


def earns_head_noun_emphasis(candidate: Candidate) -> bool:
    """Is inside no other noun phrase: 80. (§5.4)

    Example: Llegó la hermana de Eva. Ø Sonreía. (*la hermana de Eva*, not *Eva*)
    """
    return not is_embedded(candidate)


def earns_non_adverbial_emphasis(candidate: Candidate) -> bool:
    """Is in no adverbial phrase, which is one with a preposition other than *a* or *de*: 50. (§5.4)

    Example: En la casa de Eva vimos a Ana. Ø Sonreía. (*Ana*, not *la casa* nor *Eva*)
    """
    phrases = (candidate.phrase, candidate.phrase.parent)
    return all(p is None or p.preposition in ("", "a", "de") for p in phrases)


def earns_parallelism_reward(candidate: Candidate) -> bool:
    """Is on the same side of its verb as the anaphor: 35. (§5.4)

    Example: Con Ana hablé de Eva. Confío en ella. (*Eva*)
    """
    return is_on_same_side_of_verb(candidate)


FACTORS: Mapping[Rule, int] = {
    earns_sentence_recency: 100,
    earns_subject_emphasis: 80,
    earns_existential_emphasis: 70,
    earns_accusative_emphasis: 50,
    earns_indirect_object_emphasis: 40,
    earns_head_noun_emphasis: 80,
    earns_non_adverbial_emphasis: 50,
}
PARALLELISM = 35


def referent(phrase: NounPhrase, discourse: Discourse) -> Hashable:
    """Equal for a phrase, the anaphors resolved to it, and repetitions of its proper name."""
    antecedent = discourse.antecedents.get(phrase, phrase)
    return antecedent.key if antecedent.name else discourse.entities[phrase]


def salience_table(candidates: Sequence[Candidate]) -> list[dict[Rule, float]]:
    """What each factor gives each candidate, over all the mentions on offer of its referent."""
    if not candidates:
        return []
    first, discourse = candidates[0], candidates[0].discourse
    here = first.anaphor.phrase.mention.sentence
    totals = {referent(c.phrase, discourse): dict.fromkeys(FACTORS, 0.0) for c in candidates}
    for phrase in first.focus.window:
        if row := totals.get(referent(phrase, discourse)):
            mention = evolve(first, phrase=phrase, sentence_distance=here - phrase.mention.sentence)
            for factor, weight in FACTORS.items():
                row[factor] += weight * factor(mention) / 2**mention.sentence_distance
    reward = earns_parallelism_reward
    return [{**totals[referent(c.phrase, discourse)], reward: PARALLELISM * reward(c)} for c in candidates]


def has_highest_salience_weight(candidate: Candidate) -> bool:
    """Has the highest sum of Lappin and Leass's factors, over all its mentions. (§5.4)

    Example: Ana llegó. Ø Saludó a Eva. Ø Sonreía. (*Ana*, mentioned twice as a subject)
    """
    own, *others = (sum(row.values()) for row in salience_table([candidate, *rivals_of(candidate)]))
    return all(other <= own for other in others)
