"""Cues to whether a clause has an omitted subject. Weighed together, they can overrule the parser."""

from attrs import frozen

from anaphora_core.detection.subjects import is_impersonal
from anaphora_core.model import words
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.model.usage import Usage


@frozen(eq=False)
class Site:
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
    person = 3 if phrase.head.lower in words.USTED else phrase.person
    return phrase.number in (None, verb.morphology.number) and verb.morphology.person in (None, person)


def sites(parse: Parse, usage: Usage) -> list[Site]:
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
        found.append(Site(clause, parse, verb, subject, before, after, own, inversion, with_se))
    return found


def is_finite(site: Site) -> bool:
    """The clause has a finite verb, as all that are weighed do."""
    return True


def has_subject(site: Site) -> bool:
    """The analyser found a subject."""
    return site.subject is not None


def has_no_subject(site: Site) -> bool:
    """The analyser found no subject of any kind."""
    return site.subject is None and not site.clause.has_clausal_subject


def has_clausal_subject(site: Site) -> bool:
    """The analyser took a clause for the subject."""
    return site.clause.has_clausal_subject


def subject_follows(site: Site) -> bool:
    """That subject comes after the verb."""
    return site.subject is not None and not site.subject.precedes_verb


def subject_disagrees(site: Site) -> bool:
    """That subject does not agree with the verb."""
    return site.subject is not None and not _agrees(site.subject, site.verb)


def subject_is_relative(site: Site) -> bool:
    """That subject is a relative pronoun."""
    return site.subject is not None and site.subject.category == "relative"


def subject_has_preposition(site: Site) -> bool:
    """That subject has a preposition."""
    return site.subject is not None and bool(site.subject.preposition)


def subject_is_agent(site: Site) -> bool:
    """That subject is a person, an organisation or a name."""
    return site.subject is not None and (site.subject.types[:1] in AGENTS or bool(site.subject.name))


def subject_is_time(site: Site) -> bool:
    """That subject is a time."""
    return site.subject is not None and site.subject.types[:1] == ("time",)


def subject_is_bare(site: Site) -> bool:
    """That subject is a common noun with no determiner."""
    return (
        site.subject is not None and site.subject.category == "common" and site.subject.determiner == "bare"
    )


def subject_is_indefinite(site: Site) -> bool:
    """That subject is indefinite."""
    return site.subject is not None and site.subject.determiner == "indefinite"


def comma_follows_subject(site: Site) -> bool:
    """A comma stands between that subject and the verb."""
    return (
        site.subject is not None
        and site.subject.precedes_verb
        and site.parse.tokens[site.clause.onset - 1].form == ","
    )


def host_disagrees(site: Site) -> bool:
    """The noun that the clause modifies differs from the verb in number."""
    return site.clause.host is not None and not _agrees(site.parse.phrases[site.clause.host], site.verb)


def host_is_agent(site: Site) -> bool:
    """The noun that the clause modifies is a person or an organisation."""
    return site.clause.host is not None and site.parse.phrases[site.clause.host].types[:1] in AGENTS


def phrase_precedes(site: Site) -> bool:
    """Another phrase before the verb could be the subject."""
    return site.before is not None


def phrase_just_precedes(site: Site) -> bool:
    """That phrase ends right at the verb."""
    return site.before is not None and site.before.mention.stop >= site.clause.onset


def preceding_is_own(site: Site) -> bool:
    """That phrase belongs to the clause."""
    return site.before is not None and site.before.clause is site.clause


def phrase_follows(site: Site) -> bool:
    """A phrase after the verb could be the subject."""
    return site.after is not None


def phrase_just_follows(site: Site) -> bool:
    """That phrase starts within two words of the verb."""
    return (
        site.after is not None
        and site.after.mention.first <= max(site.clause.head.index, site.verb.index) + 2
    )


def following_is_agent(site: Site) -> bool:
    """That phrase is a person or an organisation."""
    return site.after is not None and site.after.types[:1] in AGENTS


def following_is_name(site: Site) -> bool:
    """That phrase holds a name."""
    return site.after is not None and bool(site.after.name)


def following_is_definite(site: Site) -> bool:
    """That phrase is definite."""
    return site.after is not None and site.after.determiner in ("definite", "demonstrative")


def following_is_bare(site: Site) -> bool:
    """That phrase is a common noun with no determiner."""
    return site.after is not None and site.after.category == "common" and site.after.determiner == "bare"


def has_object(site: Site) -> bool:
    """The verb has a direct object."""
    return any(p.role == "object" and p.category in FULL_CATEGORIES for p in site.own)


def has_accusative(site: Site) -> bool:
    """The verb has an accusative clitic."""
    return any(p.role == "object" and p.category == "clitic" for p in site.own)


def has_dative(site: Site) -> bool:
    """The verb has a dative clitic."""
    return any(p.role == "indirect" and p.category == "clitic" and p.head.lower != "se" for p in site.own)


def has_relative_object(site: Site) -> bool:
    """A relative pronoun with no preposition is not the subject."""
    return any(
        p.category == "relative" and p.role != "subject" and not p.preposition and p.head.lower == "que"
        for p in site.own
    )


def has_neuter_relative(site: Site) -> bool:
    """The clause opens with *lo que*."""
    return any(
        p.category == "relative" and site.parse.tokens[p.head.index - 1].lower == "lo" for p in site.own
    )


def has_complement(site: Site) -> bool:
    """The verb has a clause for its object."""
    return site.clause.has_clausal_object


def follows_que(site: Site) -> bool:
    """*Que* stands right before the verb."""
    return site.clause.onset > 0 and site.parse.tokens[site.clause.onset - 1].lower == "que"


def follows_conjunction(site: Site) -> bool:
    """A coordinating conjunction stands right before the verb."""
    return site.clause.onset > 0 and site.parse.tokens[site.clause.onset - 1].pos == "CCONJ"


def follows_punctuation(site: Site) -> bool:
    """Punctuation stands right before the verb."""
    return site.clause.onset > 0 and site.parse.tokens[site.clause.onset - 1].pos == "PUNCT"


def follows_noun(site: Site) -> bool:
    """A noun or an adjective stands right before the verb."""
    return site.clause.onset > 0 and site.parse.tokens[site.clause.onset - 1].pos in ("NOUN", "PROPN", "ADJ")


def follows_determiner(site: Site) -> bool:
    """A determiner or a preposition stands right before the verb, which may be mistagged."""
    return site.clause.onset > 0 and site.parse.tokens[site.clause.onset - 1].pos in ("DET", "ADP")


def verb_opens_sentence(site: Site) -> bool:
    """The verb opens the sentence."""
    return site.clause.onset == 0


def verb_ends_clause(site: Site) -> bool:
    """Punctuation follows the verb."""
    return all(
        token.pos == "PUNCT"
        for token in site.parse.tokens[site.clause.head.index + 1 : site.clause.head.index + 2]
    )


def que_follows(site: Site) -> bool:
    """*Que* follows the verb or its predicate."""
    return any(
        token.lower == "que"
        for token in site.parse.tokens[site.clause.head.index + 1 : site.clause.head.index + 3]
    )


def infinitive_follows(site: Site) -> bool:
    """An infinitive follows the verb or its predicate."""
    return any(
        t.morphology.verb_form == "infinitive"
        for t in site.parse.tokens[site.clause.head.index + 1 : site.clause.head.index + 3]
    )


def is_main(site: Site) -> bool:
    """The clause is a main one."""
    return site.clause.kind == "main"


def is_coordinate(site: Site) -> bool:
    """The clause is coordinated."""
    return site.clause.kind == "coordinate"


def is_relative(site: Site) -> bool:
    """The clause is a relative one."""
    return site.clause.kind == "relative"


def is_complement(site: Site) -> bool:
    """The clause is a complement."""
    return site.clause.kind == "complement"


def continues_relative(site: Site) -> bool:
    """The clause is coordinated with a relative clause."""
    return (
        site.clause.kind == "coordinate"
        and site.clause.parent is not None
        and site.clause.parent.kind == "relative"
    )


def continues_impersonal(site: Site) -> bool:
    """The clause is coordinated with one that has passive or impersonal *se*."""
    return (
        site.clause.kind == "coordinate"
        and site.clause.parent is not None
        and site.clause.parent.se in ("passive", "impersonal")
    )


def opens_with_como(site: Site) -> bool:
    """The clause opens with *como* or *según*."""
    return site.clause.marker in ("como", "según")


def is_impersonal_verb(site: Site) -> bool:
    """The verb is impersonal, or has passive or impersonal *se*."""
    return is_impersonal(site.clause, site.parse)


def is_imperative(site: Site) -> bool:
    """The verb is imperative."""
    return site.verb.morphology.mood == "imperative"


def is_first_or_second(site: Site) -> bool:
    """The verb is in the first or second person."""
    return site.verb.morphology.person in (1, 2)


def is_plural_verb(site: Site) -> bool:
    """The verb is plural."""
    return site.verb.morphology.number == "plural"


def is_present(site: Site) -> bool:
    """The verb is in the present."""
    return site.verb.morphology.tense == "present"


def is_subjunctive(site: Site) -> bool:
    """The verb is subjunctive."""
    return site.verb.morphology.mood == "subjunctive"


def is_ser(site: Site) -> bool:
    """The verb is *ser*."""
    return site.clause.lemma == "ser"


def is_haber(site: Site) -> bool:
    """The verb is *haber*."""
    return site.clause.lemma == "haber"


def is_hacer(site: Site) -> bool:
    """The verb is *hacer*."""
    return site.clause.lemma == "hacer"


def has_nominal_predicate(site: Site) -> bool:
    """The predicate is a noun."""
    return site.clause.head.pos in ("NOUN", "PROPN", "PRON")


def has_adjectival_predicate(site: Site) -> bool:
    """The predicate is an adjective."""
    return site.clause.head.pos == "ADJ"


def is_speech_verb(site: Site) -> bool:
    """The verb is one of saying."""
    return site.clause.lemma in words.SPEECH_VERBS


def is_unaccusative(site: Site) -> bool:
    """The verb takes no object, and its subject tends to follow."""
    return site.clause.lemma in words.UNACCUSATIVE_VERBS


def is_experiencer_verb(site: Site) -> bool:
    """The verb is like *gustar*."""
    return site.clause.lemma in words.EXPERIENCER_VERBS


def is_pronominal_verb(site: Site) -> bool:
    """*Se* tends to be part of this verb."""
    return site.clause.lemma in words.PRONOMINAL_VERBS


def has_se(site: Site) -> bool:
    """The verb has *se*."""
    return site.clause.se is not None


def has_passive_se(site: Site) -> bool:
    """The analyser took *se* for passive."""
    return site.clause.se == "passive"


def has_impersonal_se(site: Site) -> bool:
    """The analyser took *se* for impersonal."""
    return site.clause.se == "impersonal"


def often_inverts(site: Site) -> bool:
    """A phrase after this verb is mostly its subject."""
    return site.inversion > 0.55


def seldom_inverts(site: Site) -> bool:
    """A phrase after this verb is seldom its subject."""
    return site.inversion < 0.12


def often_omits_with_se(site: Site) -> bool:
    """With *se* and no phrase before it, this verb often has an omitted subject."""
    return site.clause.se is not None and site.omission_with_se > 0.45


def seldom_omits_with_se(site: Site) -> bool:
    """With *se* and no phrase before it, this verb seldom has an omitted subject."""
    return site.clause.se is not None and site.omission_with_se < 0.15


def is_in_quotation(site: Site) -> bool:
    """The verb is inside a quotation."""
    return site.parse.quotations[site.verb.index] > 0


def is_in_first_sentence(site: Site) -> bool:
    """The clause is in the text's first sentence."""
    return site.parse.index == 0


def is_from_tags(site: Site) -> bool:
    """The sentence was analysed from tags alone."""
    return site.parse.is_partial
