"""Cues to whether a clause has an omitted subject. Weighed together, they can overrule the parser."""

from attrs import frozen

from anaphora_core.detection.subjects import is_impersonal
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.model.usage import Usage
from anaphora_core.spanish.pronouns import USTED
from anaphora_core.spanish.verbs import EXPERIENCER_VERBS, PRONOMINAL_VERBS, SPEECH_VERBS, UNACCUSATIVE_VERBS


@frozen(eq=False)
class FiniteClause:
    """A finite clause, with the phrases that might be its subject."""

    clause: Clause
    parse: Parse
    verb: Token
    subject: NounPhrase | None
    """What the analyser took for the subject."""
    before: NounPhrase | None
    """The nearest other phrase left of the verb that agrees, has no preposition and is no subject."""
    after: NounPhrase | None
    """The first such phrase right of the verb, the subject included, before any other finite verb."""
    own: tuple[NounPhrase, ...]
    """The top-level phrases of the clause."""
    inversion: float
    """How often a phrase after this verb is its subject."""
    omission_with_se: float


def _might_be_subject(phrase: NounPhrase, verb: Token) -> bool:
    if phrase.preposition or phrase.coordination or phrase.role == "appositive":
        return False
    if phrase.category not in FULL_CATEGORIES and phrase.category != "pronoun":
        return False
    return _agrees(phrase, verb) and phrase.types[:1] != ("time",)


def _agrees(phrase: NounPhrase, verb: Token) -> bool:
    person = 3 if phrase.head.lower in USTED else phrase.person
    return phrase.number in (None, verb.morphology.number) and verb.morphology.person in (None, person)


def finite_clauses(parse: Parse, usage: Usage) -> list[FiniteClause]:
    verbs = sorted(clause.verb.index for clause in parse.clauses if clause.verb)
    found = []
    for clause in parse.clauses:
        verb = clause.verb
        if verb is None:
            continue
        at = verbs.index(verb.index)
        start = verbs[at - 1] if at else -1
        stop = verbs[at + 1] if at + 1 < len(verbs) else len(parse.tokens)
        subject = None if clause.subject is None else parse.phrases[clause.subject]
        near = [p for p in parse.phrases if start < p.head.index < stop and _might_be_subject(p, verb)]
        before = next((p for p in reversed(near) if p.head.index < verb.index and p.role != "subject"), None)
        after = next((p for p in near if p.head.index > verb.index and p.head is not clause.head), None)
        own = tuple([p for p in parse.phrases if p.clause is clause and p.is_top_level])
        inversion, with_se = usage.chance("valency", clause.lemma), usage.chance("se", clause.lemma)
        found.append(FiniteClause(clause, parse, verb, subject, before, after, own, inversion, with_se))
    return found


def is_finite(finite: FiniteClause) -> bool:
    """The clause has a finite verb, as all that are weighed do."""
    return True


def has_subject(finite: FiniteClause) -> bool:
    """The analyser found a subject."""
    return finite.subject is not None


def has_no_subject(finite: FiniteClause) -> bool:
    """The analyser found no subject of any kind."""
    return finite.subject is None and not finite.clause.has_clausal_subject


def has_clausal_subject(finite: FiniteClause) -> bool:
    """The analyser took a clause for the subject."""
    return finite.clause.has_clausal_subject


def subject_follows(finite: FiniteClause) -> bool:
    """That subject comes after the verb."""
    return finite.subject is not None and not finite.subject.precedes_verb


def subject_disagrees(finite: FiniteClause) -> bool:
    """That subject does not agree with the verb."""
    return finite.subject is not None and not _agrees(finite.subject, finite.verb)


def subject_is_relative(finite: FiniteClause) -> bool:
    """That subject is a relative pronoun."""
    return finite.subject is not None and finite.subject.category == "relative"


def subject_has_preposition(finite: FiniteClause) -> bool:
    """That subject has a preposition."""
    return finite.subject is not None and bool(finite.subject.preposition)


def subject_is_agent(finite: FiniteClause) -> bool:
    """That subject is a person, an organisation or a name."""
    return finite.subject is not None and (finite.subject.types[:1] in AGENTS or bool(finite.subject.name))


def subject_is_time(finite: FiniteClause) -> bool:
    """That subject is a time."""
    return finite.subject is not None and finite.subject.types[:1] == ("time",)


def subject_is_bare(finite: FiniteClause) -> bool:
    """That subject is a common noun with no determiner."""
    return (
        finite.subject is not None
        and finite.subject.category == "common"
        and finite.subject.determiner == "bare"
    )


def subject_is_indefinite(finite: FiniteClause) -> bool:
    """That subject is indefinite."""
    return finite.subject is not None and finite.subject.determiner == "indefinite"


def comma_follows_subject(finite: FiniteClause) -> bool:
    """A comma stands between that subject and the verb."""
    return (
        finite.subject is not None
        and finite.subject.precedes_verb
        and finite.parse.tokens[finite.clause.onset - 1].form == ","
    )


def host_disagrees(finite: FiniteClause) -> bool:
    """The noun that the clause modifies differs from the verb in number."""
    return finite.clause.host is not None and not _agrees(
        finite.parse.phrases[finite.clause.host], finite.verb
    )


def host_is_agent(finite: FiniteClause) -> bool:
    """The noun that the clause modifies is a person or an organisation."""
    return finite.clause.host is not None and finite.parse.phrases[finite.clause.host].types[:1] in AGENTS


def phrase_precedes(finite: FiniteClause) -> bool:
    """Another phrase before the verb could be the subject."""
    return finite.before is not None


def phrase_just_precedes(finite: FiniteClause) -> bool:
    """That phrase ends right at the verb."""
    return finite.before is not None and finite.before.mention.stop >= finite.clause.onset


def preceding_is_own(finite: FiniteClause) -> bool:
    """That phrase belongs to the clause."""
    return finite.before is not None and finite.before.clause is finite.clause


def phrase_follows(finite: FiniteClause) -> bool:
    """A phrase after the verb could be the subject."""
    return finite.after is not None


def phrase_just_follows(finite: FiniteClause) -> bool:
    """That phrase starts within two words of the verb."""
    return (
        finite.after is not None
        and finite.after.mention.first <= max(finite.clause.head.index, finite.verb.index) + 2
    )


def following_is_agent(finite: FiniteClause) -> bool:
    """That phrase is a person or an organisation."""
    return finite.after is not None and finite.after.types[:1] in AGENTS


def following_is_name(finite: FiniteClause) -> bool:
    """That phrase holds a name."""
    return finite.after is not None and bool(finite.after.name)


def following_is_definite(finite: FiniteClause) -> bool:
    """That phrase is definite."""
    return finite.after is not None and finite.after.determiner in ("definite", "demonstrative")


def following_is_bare(finite: FiniteClause) -> bool:
    """That phrase is a common noun with no determiner."""
    return (
        finite.after is not None and finite.after.category == "common" and finite.after.determiner == "bare"
    )


def has_object(finite: FiniteClause) -> bool:
    """The verb has a direct object."""
    return any(p.role == "object" and p.category in FULL_CATEGORIES for p in finite.own)


def has_accusative(finite: FiniteClause) -> bool:
    """The verb has an accusative clitic."""
    return any(p.role == "object" and p.category == "clitic" for p in finite.own)


def has_dative(finite: FiniteClause) -> bool:
    """The verb has a dative clitic."""
    return any(p.role == "indirect" and p.category == "clitic" and p.head.lower != "se" for p in finite.own)


def has_relative_object(finite: FiniteClause) -> bool:
    """A relative pronoun with no preposition is not the subject."""
    return any(
        p.category == "relative" and p.role != "subject" and not p.preposition and p.head.lower == "que"
        for p in finite.own
    )


def has_neuter_relative(finite: FiniteClause) -> bool:
    """The clause opens with *lo que*."""
    return any(
        p.category == "relative" and finite.parse.tokens[p.head.index - 1].lower == "lo" for p in finite.own
    )


def has_complement(finite: FiniteClause) -> bool:
    """The verb has a clause for its object."""
    return finite.clause.has_clausal_object


def follows_que(finite: FiniteClause) -> bool:
    """*Que* stands right before the verb."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].lower == "que"


def follows_conjunction(finite: FiniteClause) -> bool:
    """A coordinating conjunction stands right before the verb."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].pos == "CCONJ"


def follows_punctuation(finite: FiniteClause) -> bool:
    """Punctuation stands right before the verb."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].pos == "PUNCT"


def follows_noun(finite: FiniteClause) -> bool:
    """A noun or an adjective stands right before the verb."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].pos in (
        "NOUN",
        "PROPN",
        "ADJ",
    )


def follows_determiner(finite: FiniteClause) -> bool:
    """A determiner or a preposition stands right before the verb, which may be mistagged."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].pos in ("DET", "ADP")


def verb_opens_sentence(finite: FiniteClause) -> bool:
    """The verb opens the sentence."""
    return finite.clause.onset == 0


def verb_ends_clause(finite: FiniteClause) -> bool:
    """Punctuation follows the verb."""
    return all(
        token.pos == "PUNCT"
        for token in finite.parse.tokens[finite.clause.head.index + 1 : finite.clause.head.index + 2]
    )


def que_follows(finite: FiniteClause) -> bool:
    """*Que* follows the verb or its predicate."""
    return any(
        token.lower == "que"
        for token in finite.parse.tokens[finite.clause.head.index + 1 : finite.clause.head.index + 3]
    )


def infinitive_follows(finite: FiniteClause) -> bool:
    """An infinitive follows the verb or its predicate."""
    return any(
        t.morphology.verb_form == "infinitive"
        for t in finite.parse.tokens[finite.clause.head.index + 1 : finite.clause.head.index + 3]
    )


def is_main(finite: FiniteClause) -> bool:
    """The clause is a main one."""
    return finite.clause.kind == "main"


def is_coordinate(finite: FiniteClause) -> bool:
    """The clause is coordinated."""
    return finite.clause.kind == "coordinate"


def is_relative(finite: FiniteClause) -> bool:
    """The clause is a relative one."""
    return finite.clause.kind == "relative"


def is_complement(finite: FiniteClause) -> bool:
    """The clause is a complement."""
    return finite.clause.kind == "complement"


def continues_relative(finite: FiniteClause) -> bool:
    """The clause is coordinated with a relative clause."""
    return (
        finite.clause.kind == "coordinate"
        and finite.clause.parent is not None
        and finite.clause.parent.kind == "relative"
    )


def continues_impersonal(finite: FiniteClause) -> bool:
    """The clause is coordinated with one that has passive or impersonal *se*."""
    return (
        finite.clause.kind == "coordinate"
        and finite.clause.parent is not None
        and finite.clause.parent.se in ("passive", "impersonal")
    )


def opens_with_como(finite: FiniteClause) -> bool:
    """The clause opens with *como* or *según*."""
    return finite.clause.marker in ("como", "según")


def is_impersonal_verb(finite: FiniteClause) -> bool:
    """The verb is impersonal, or has passive or impersonal *se*."""
    return is_impersonal(finite.clause, finite.parse)


def is_imperative(finite: FiniteClause) -> bool:
    """The verb is imperative."""
    return finite.verb.morphology.mood == "imperative"


def is_first_or_second(finite: FiniteClause) -> bool:
    """The verb is in the first or second person."""
    return finite.verb.morphology.person in (1, 2)


def is_plural_verb(finite: FiniteClause) -> bool:
    """The verb is plural."""
    return finite.verb.morphology.number == "plural"


def is_present(finite: FiniteClause) -> bool:
    """The verb is in the present."""
    return finite.verb.morphology.tense == "present"


def is_subjunctive(finite: FiniteClause) -> bool:
    """The verb is subjunctive."""
    return finite.verb.morphology.mood == "subjunctive"


def is_ser(finite: FiniteClause) -> bool:
    """The verb is *ser*."""
    return finite.clause.lemma == "ser"


def is_haber(finite: FiniteClause) -> bool:
    """The verb is *haber*."""
    return finite.clause.lemma == "haber"


def is_hacer(finite: FiniteClause) -> bool:
    """The verb is *hacer*."""
    return finite.clause.lemma == "hacer"


def has_nominal_predicate(finite: FiniteClause) -> bool:
    """The predicate is a noun."""
    return finite.clause.head.pos in ("NOUN", "PROPN", "PRON")


def has_adjectival_predicate(finite: FiniteClause) -> bool:
    """The predicate is an adjective."""
    return finite.clause.head.pos == "ADJ"


def is_speech_verb(finite: FiniteClause) -> bool:
    """The verb is one of saying."""
    return finite.clause.lemma in SPEECH_VERBS


def is_unaccusative(finite: FiniteClause) -> bool:
    """The verb takes no object, and its subject tends to follow."""
    return finite.clause.lemma in UNACCUSATIVE_VERBS


def is_experiencer_verb(finite: FiniteClause) -> bool:
    """The verb is like *gustar*."""
    return finite.clause.lemma in EXPERIENCER_VERBS


def is_pronominal_verb(finite: FiniteClause) -> bool:
    """*Se* tends to be part of this verb."""
    return finite.clause.lemma in PRONOMINAL_VERBS


def has_se(finite: FiniteClause) -> bool:
    """The verb has *se*."""
    return finite.clause.se is not None


def has_passive_se(finite: FiniteClause) -> bool:
    """The analyser took *se* for passive."""
    return finite.clause.se == "passive"


def has_impersonal_se(finite: FiniteClause) -> bool:
    """The analyser took *se* for impersonal."""
    return finite.clause.se == "impersonal"


def often_inverts(finite: FiniteClause) -> bool:
    """A phrase after this verb is mostly its subject."""
    return finite.inversion > 0.55


def seldom_inverts(finite: FiniteClause) -> bool:
    """A phrase after this verb is seldom its subject."""
    return finite.inversion < 0.12


def often_omits_with_se(finite: FiniteClause) -> bool:
    """With *se* and no phrase before it, this verb often has an omitted subject."""
    return finite.clause.se is not None and finite.omission_with_se > 0.45


def seldom_omits_with_se(finite: FiniteClause) -> bool:
    """With *se* and no phrase before it, this verb seldom has an omitted subject."""
    return finite.clause.se is not None and finite.omission_with_se < 0.15


def is_in_quotation(finite: FiniteClause) -> bool:
    """The verb is inside a quotation."""
    return finite.parse.quotations[finite.verb.index] > 0


def is_in_first_sentence(finite: FiniteClause) -> bool:
    """The clause is in the text's first sentence."""
    return finite.parse.index == 0


def is_from_tags(finite: FiniteClause) -> bool:
    """The sentence was analysed from tags alone."""
    return finite.parse.is_partial
