"""Where the evidence overrules the tagger: verbs, their persons, pronouns and nouns."""

from collections.abc import Mapping

from attrs import evolve

from anaphora_core.model.evidence import Evidence, Finding, Place
from anaphora_core.model.text import Document, Sentence, Token
from anaphora_core.spanish.inflection import Person
from anaphora_core.spanish.pronouns import ACCUSATIVES, DEMONSTRATIVES, PRONOUNS, USTED
from anaphora_core.syntax.revision import Revision, is_finite, revised

_LIKELY = 0.5
_UNLIKELY = 0.1
# An input that marks omitted subjects has been searched for them already.
_OVERLOOKED = 0.98


def omission(finding: Finding) -> float:
    return min(finding.omitted_subject + finding.omitted_participant, 1.0)


def _is_anaphor(finding: Finding) -> bool:
    return omission(finding) > _LIKELY or (finding.pronoun or 0) > _LIKELY


def with_proposals(document: Document, evidence: Evidence, omitted_above: float) -> Document:
    """The document as the evidence reads it, with each omitted subject marked on its verb."""
    if any(sentence.omitted_subjects for sentence in document.sentences):
        omitted_above = _OVERLOOKED
    wanted = {
        place
        for finding in evidence.findings.values()
        if _is_anaphor(finding)
        for place, chance in finding.links
        if chance > _LIKELY / 2
    }
    sentences = []
    for index, sentence in enumerate(document.sentences):
        findings = {t: f for t in sentence.tokens if (f := evidence.findings.get(Place(index, t.index)))}
        antecedents = [token for token in sentence.tokens if Place(index, token.index) in wanted]
        sentences.append(revised(sentence, _revision(sentence, findings, antecedents, omitted_above)))
    return evolve(document, sentences=tuple(sentences))


def _revision(
    sentence: Sentence, findings: Mapping[Token, Finding], antecedents: list[Token], omitted_above: float
) -> Revision:
    subjectless = {
        token.index: _person(token, finding, sentence)
        for token, finding in findings.items()
        if omission(finding) > omitted_above and token.lower not in PRONOUNS and token.lower.isalpha()
    }
    chances = {
        token: finding.pronoun
        for token, finding in findings.items()
        if finding.pronoun is not None and (token.lower in ACCUSATIVES or token.lower in DEMONSTRATIVES)
    }
    return Revision(
        subjectless,
        [
            t.index
            for t, chance in chances.items()
            if chance > _LIKELY and (t.pos != "PRON" or t.relation == "det")
        ],
        [t.index for t, chance in chances.items() if chance < _UNLIKELY and t.pos == "PRON" and not t.fused],
        [
            token.index
            for token in antecedents
            if token.pos in ("ADJ", "VERB", "ADV", "INTJ", "X")
            and token.index not in subjectless
            and not (is_finite(token) and token.form.islower())
        ],
    )


def _person(verb: Token, finding: Finding, sentence: Sentence) -> Person:
    shown = verb.morphology
    is_third = finding.omitted_subject >= finding.omitted_participant
    if is_finite(verb) and shown.person in (1, 2):
        # Only *tenía* and its like can be of either person.
        return 3 if is_third and verb.lower.endswith(("a", "e", "ó", "n")) else shown.person
    if is_third:
        return 3
    if verb.lower.endswith(("s", "ste")):
        return 1 if verb.lower.endswith("mos") else 2
    is_syncretic = verb.lower.endswith(("ía", "ba", "ra", "se")) or shown.mood == "subjunctive"
    if is_syncretic:
        return 2 if any(token.lower in USTED for token in sentence.tokens) else 1
    return 1 if verb.lower.endswith(("o", "é", "í", "y")) else 2
