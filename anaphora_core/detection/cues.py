"""Cues to whether a clause has an omitted subject. Weighed together, they can overrule the parser.

An example stars the finite verb that it speaks of.
"""

from bisect import bisect_left

from attrs import frozen

from anaphora_core.detection.subjects import is_impersonal
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.syntax import FULL_CATEGORIES, Clause, NounPhrase, Parse, Voice
from anaphora_core.model.text import Token
from anaphora_core.model.usage import Usage
from anaphora_core.spanish.pronouns import ARTICLES, USTED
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
    host: NounPhrase | None
    """The phrase that the clause modifies."""
    pos_before: str
    """That of the word before the verb chunk, or empty."""
    next_words: tuple[Token, ...]
    """The two after the verb or its predicate."""
    omission: float
    """How often this verb has an omitted subject, when the analyser finds it none."""
    share_of_people: float
    """Among this verb's subjects."""

    @property
    def voice(self) -> Voice:
        return self.parse.voice(self.clause)


def _might_be_subject(phrase: NounPhrase, verb: Token) -> bool:
    if phrase.preposition or phrase.coordination or phrase.role == "appositive":
        return False
    if phrase.category not in FULL_CATEGORIES and phrase.category != "pronoun":
        return False
    return _agrees(phrase, verb) and phrase.type != "time"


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
        at = bisect_left(verbs, verb.index)
        start = verbs[at - 1] if at else -1
        stop = verbs[at + 1] if at + 1 < len(verbs) else len(parse.tokens)
        subject = None if clause.subject is None else parse.phrases[clause.subject]
        near = [p for p in parse.phrases_in(start + 1, stop) if _might_be_subject(p, verb)]
        before = next((p for p in reversed(near) if p.head.index < verb.index and p.role != "subject"), None)
        after = next((p for p in near if p.head.index > verb.index and p.head is not clause.head), None)
        own = tuple([p for p in parse.phrases_near(verb.index) if p.clause is clause and p.is_top_level])
        inversion, with_se = usage.chance("valency", clause.lemma), usage.chance("se", clause.lemma)
        host = None if clause.host is None else parse.phrases[clause.host]
        pos_before = parse.tokens[clause.onset - 1].pos if clause.onset else ""
        next_words = parse.tokens[clause.head.index + 1 : clause.head.index + 3]
        people = next(iter(usage.shares("subject", clause.predicate)), 0.5)
        around = host, pos_before, next_words, usage.chance("omission", clause.predicate), people
        found.append(
            FiniteClause(clause, parse, verb, subject, before, after, own, inversion, with_se, *around)
        )
    return found


def _is_bare(phrase: NounPhrase | None) -> bool:
    return phrase is not None and phrase.category == "common" and phrase.determiner == "bare"


def is_finite(finite: FiniteClause) -> bool:
    """The clause has a finite verb, as all that are weighed do. Example: Ana *llegó*."""
    return True


def has_subject(finite: FiniteClause) -> bool:
    """The analyser found a subject. Example: Ana *llegó*."""
    return finite.subject is not None


def has_no_subject(finite: FiniteClause) -> bool:
    """The analyser found no subject of any kind. Example: *Llegó* tarde."""
    return finite.subject is None and not finite.clause.has_clausal_subject


def has_clausal_subject(finite: FiniteClause) -> bool:
    """The analyser took a clause for the subject. Example: *Conviene* que vengas."""
    return finite.clause.has_clausal_subject


def subject_follows(finite: FiniteClause) -> bool:
    """That subject comes after the verb. Example: *Llegó* una carta."""
    return finite.subject is not None and not finite.subject.precedes_verb


def subject_disagrees(finite: FiniteClause) -> bool:
    """That subject does not agree with the verb. Example: La gente *cantaban*."""
    return finite.subject is not None and not _agrees(finite.subject, finite.verb)


def subject_is_relative(finite: FiniteClause) -> bool:
    """That subject is a relative pronoun. Example: Vi el tren que *llegó*."""
    return finite.subject is not None and finite.subject.category == "relative"


def subject_has_preposition(finite: FiniteClause) -> bool:
    """That subject has a preposition. Example: Hasta Ana *llegó*."""
    return finite.subject is not None and bool(finite.subject.preposition)


def subject_is_agent(finite: FiniteClause) -> bool:
    """That subject is a person, an organisation or a name. Example: Ana *llegó*."""
    return finite.subject is not None and (finite.subject.type in AGENTS or bool(finite.subject.name))


def subject_is_time(finite: FiniteClause) -> bool:
    """That subject is a time. Example: El lunes *es* fiesta."""
    return finite.subject is not None and finite.subject.type == "time"


def subject_is_bare(finite: FiniteClause) -> bool:
    """That subject is a common noun with no determiner. Example: *Falta* agua."""
    return _is_bare(finite.subject)


def subject_is_indefinite(finite: FiniteClause) -> bool:
    """That subject is indefinite. Example: *Llegó* una carta."""
    return finite.subject is not None and finite.subject.determiner == "indefinite"


def comma_follows_subject(finite: FiniteClause) -> bool:
    """A comma stands between that subject and the verb. Example: Ana, sin embargo, *llegó*."""
    subject, before = finite.subject, finite.parse.tokens[finite.clause.onset - 1]
    return subject is not None and subject.precedes_verb and before.form == ","


def host_disagrees(finite: FiniteClause) -> bool:
    """The noun that the clause modifies differs from the verb in number.

    Example: Vi los libros que *compró*.
    """
    return finite.host is not None and not _agrees(finite.host, finite.verb)


def host_is_agent(finite: FiniteClause) -> bool:
    """The noun that the clause modifies is a person or an organisation.

    Example: Vi a la vecina que *llegó*.
    """
    return finite.host is not None and finite.host.type in AGENTS


def phrase_precedes(finite: FiniteClause) -> bool:
    """Another phrase before the verb could be the subject. Example: El libro lo *compró* Ana."""
    return finite.before is not None


def phrase_just_precedes(finite: FiniteClause) -> bool:
    """That phrase ends right at the verb. Example: El libro lo *compró* Ana."""
    return finite.before is not None and finite.before.mention.stop >= finite.clause.onset


def preceding_is_own(finite: FiniteClause) -> bool:
    """That phrase belongs to the clause. Example: El libro lo *compró* Ana."""
    return finite.before is not None and finite.before.clause is finite.clause


def phrase_follows(finite: FiniteClause) -> bool:
    """A phrase after the verb could be the subject. Example: *Abrió* la puerta."""
    return finite.after is not None


def phrase_just_follows(finite: FiniteClause) -> bool:
    """That phrase starts within two words of the verb. Example: *Abrió* la puerta."""
    last = max(finite.clause.head.index, finite.verb.index)
    return finite.after is not None and finite.after.mention.first <= last + 2


def following_is_agent(finite: FiniteClause) -> bool:
    """That phrase is a person or an organisation. Example: *Ganó* el alcalde."""
    return finite.after is not None and finite.after.type in AGENTS


def following_is_name(finite: FiniteClause) -> bool:
    """That phrase holds a name. Example: *Llegó* Ana."""
    return finite.after is not None and bool(finite.after.name)


def following_is_definite(finite: FiniteClause) -> bool:
    """That phrase is definite. Example: *Abrió* la puerta."""
    return finite.after is not None and finite.after.determiner in ("definite", "demonstrative")


def following_is_bare(finite: FiniteClause) -> bool:
    """That phrase is a common noun with no determiner. Example: *Vende* pan."""
    return _is_bare(finite.after)


def has_object(finite: FiniteClause) -> bool:
    """The verb has a direct object. Example: *Abrió* la puerta."""
    return any(p.role == "object" and p.category in FULL_CATEGORIES for p in finite.own)


def has_accusative(finite: FiniteClause) -> bool:
    """The verb has an accusative clitic. Example: La *vendió*."""
    return any(p.role == "object" and p.category == "clitic" for p in finite.own)


def has_dative(finite: FiniteClause) -> bool:
    """The verb has a dative clitic. Example: Le *escribió*."""
    return any(p.role == "indirect" and p.category == "clitic" and p.head.lower != "se" for p in finite.own)


def has_relative_object(finite: FiniteClause) -> bool:
    """A relative pronoun with no preposition is not the subject. Example: Leí la carta que Ana *escribió*."""
    return any(
        p.category == "relative" and p.role != "subject" and not p.preposition and p.head.lower == "que"
        for p in finite.own
    )


def has_neuter_relative(finite: FiniteClause) -> bool:
    """The clause opens with *lo que*. Example: Leí lo que Ana *escribió*."""
    return any(
        p.category == "relative" and finite.parse.tokens[p.head.index - 1].lower == "lo" for p in finite.own
    )


def has_complement(finite: FiniteClause) -> bool:
    """The verb has a clause for its object. Example: *Cree* que llueve."""
    return finite.clause.has_clausal_object


def follows_que(finite: FiniteClause) -> bool:
    """*Que* stands right before the verb. Example: Ana dijo que *vendría*."""
    return finite.clause.onset > 0 and finite.parse.tokens[finite.clause.onset - 1].lower == "que"


def follows_conjunction(finite: FiniteClause) -> bool:
    """A coordinating conjunction stands right before the verb. Example: Ana entró y *saludó*."""
    return finite.pos_before == "CCONJ"


def follows_punctuation(finite: FiniteClause) -> bool:
    """Punctuation stands right before the verb. Example: Cuando Ana llegó, *sonrió*."""
    return finite.pos_before == "PUNCT"


def follows_noun(finite: FiniteClause) -> bool:
    """A noun or an adjective stands right before the verb. Example: Ana *llegó*."""
    return finite.pos_before in ("NOUN", "PROPN", "ADJ")


def follows_determiner(finite: FiniteClause) -> bool:
    """A determiner or a preposition stands right before the verb, which may be mistagged.

    Example: Vive aquí desde *hace* años.
    """
    return finite.pos_before in ("DET", "ADP")


def verb_opens_sentence(finite: FiniteClause) -> bool:
    """The verb opens the sentence. Example: *Llegó* tarde."""
    return finite.clause.onset == 0


def verb_ends_clause(finite: FiniteClause) -> bool:
    """Punctuation follows the verb. Example: Ana *llegó*."""
    return not finite.next_words or finite.next_words[0].pos == "PUNCT"


def que_follows(finite: FiniteClause) -> bool:
    """*Que* follows the verb or its predicate. Example: *Cree* que llueve."""
    return "que" in [token.lower for token in finite.next_words]


def infinitive_follows(finite: FiniteClause) -> bool:
    """An infinitive follows the verb or its predicate. Example: *Conviene* esperar."""
    return "infinitive" in [token.morphology.verb_form for token in finite.next_words]


def is_main(finite: FiniteClause) -> bool:
    """The clause is a main one. Example: Ana *llegó*."""
    return finite.clause.kind == "main"


def is_coordinate(finite: FiniteClause) -> bool:
    """The clause is coordinated. Example: Ana entró y *saludó*."""
    return finite.clause.kind == "coordinate"


def is_relative(finite: FiniteClause) -> bool:
    """The clause is a relative one. Example: Vi el tren que *llegó*."""
    return finite.clause.kind == "relative"


def is_complement(finite: FiniteClause) -> bool:
    """The clause is a complement. Example: Ana dijo que *vendría*."""
    return finite.clause.kind == "complement"


def continues_relative(finite: FiniteClause) -> bool:
    """The clause is coordinated with a relative clause. Example: Vi el tren que llegó y *salió*."""
    clause = finite.clause
    return clause.kind == "coordinate" and clause.parent is not None and clause.parent.kind == "relative"


def continues_impersonal(finite: FiniteClause) -> bool:
    """The clause is coordinated with one that has passive or impersonal *se*.

    Example: Se vive bien y se *trabaja* poco.
    """
    kind, first = finite.clause.kind, finite.clause.parent
    return kind == "coordinate" and first is not None and first.se in ("passive", "impersonal")


def opens_with_como(finite: FiniteClause) -> bool:
    """The clause opens with *como* or *según*. Example: Llueve, según *dijo*."""
    return finite.clause.marker in ("como", "según")


def is_impersonal_verb(finite: FiniteClause) -> bool:
    """The verb is impersonal, or has passive or impersonal *se*. Example: Se *trata* de un error."""
    return is_impersonal(finite.clause, finite.parse)


def is_imperative(finite: FiniteClause) -> bool:
    """The verb is imperative. Example: *Ven* aquí."""
    return finite.verb.morphology.mood == "imperative"


def is_first_or_second(finite: FiniteClause) -> bool:
    """The verb is in the first or second person. Example: *Llegué* tarde."""
    return finite.verb.morphology.person in (1, 2)


def is_plural_verb(finite: FiniteClause) -> bool:
    """The verb is plural. Example: *Llegaron*."""
    return finite.verb.morphology.number == "plural"


def is_present(finite: FiniteClause) -> bool:
    """The verb is in the present. Example: *Llega*."""
    return finite.verb.morphology.tense == "present"


def is_subjunctive(finite: FiniteClause) -> bool:
    """The verb is subjunctive. Example: Conviene que *vengas*."""
    return finite.verb.morphology.mood == "subjunctive"


def is_ser(finite: FiniteClause) -> bool:
    """The verb is *ser*. Example: *Es* tarde."""
    return finite.clause.lemma == "ser"


def is_haber(finite: FiniteClause) -> bool:
    """The verb is *haber*. Example: *Hay* flores."""
    return finite.clause.lemma == "haber"


def is_hacer(finite: FiniteClause) -> bool:
    """The verb is *hacer*. Example: *Hace* frío."""
    return finite.clause.lemma == "hacer"


def has_nominal_predicate(finite: FiniteClause) -> bool:
    """The predicate is a noun. Example: *Es* un error."""
    return finite.clause.head.pos in ("NOUN", "PROPN", "PRON")


def has_adjectival_predicate(finite: FiniteClause) -> bool:
    """The predicate is an adjective. Example: *Estaba* cansada."""
    return finite.clause.head.pos == "ADJ"


def is_speech_verb(finite: FiniteClause) -> bool:
    """The verb is one of saying. Example: Ana *dijo* que vendría."""
    return finite.clause.lemma in SPEECH_VERBS


def is_unaccusative(finite: FiniteClause) -> bool:
    """The verb takes no object, and its subject tends to follow. Example: *Llegó* una carta."""
    return finite.clause.lemma in UNACCUSATIVE_VERBS


def is_experiencer_verb(finite: FiniteClause) -> bool:
    """The verb is like *gustar*. Example: Le *gusta* el mar."""
    return finite.clause.lemma in EXPERIENCER_VERBS


def is_pronominal_verb(finite: FiniteClause) -> bool:
    """*Se* tends to be part of this verb. Example: Se *marchó*."""
    return finite.clause.lemma in PRONOMINAL_VERBS


def has_se(finite: FiniteClause) -> bool:
    """The verb has *se*. Example: Se *marchó*."""
    return finite.clause.se is not None


def has_passive_se(finite: FiniteClause) -> bool:
    """The analyser took *se* for passive. Example: Se *venden* pisos."""
    return finite.clause.se == "passive"


def has_impersonal_se(finite: FiniteClause) -> bool:
    """The analyser took *se* for impersonal. Example: Se *vive* bien."""
    return finite.clause.se == "impersonal"


def often_inverts(finite: FiniteClause) -> bool:
    """A phrase after this verb is mostly its subject. Example: *Llegó* una carta."""
    return finite.inversion > 0.55


def seldom_inverts(finite: FiniteClause) -> bool:
    """A phrase after this verb is seldom its subject. Example: *Tiene* un perro."""
    return finite.inversion < 0.12


def often_omits_with_se(finite: FiniteClause) -> bool:
    """With *se* and no phrase before it, this verb often has an omitted subject. Example: Se *marchó*."""
    return finite.clause.se is not None and finite.omission_with_se > 0.45


def seldom_omits_with_se(finite: FiniteClause) -> bool:
    """With *se* and no phrase before it, this verb seldom has an omitted subject.

    Example: Se *trata* de un error.
    """
    return finite.clause.se is not None and finite.omission_with_se < 0.15


def seldom_omits(finite: FiniteClause) -> bool:
    """With no subject in sight, this verb often has none at all. Example: *Parece* que llueve."""
    return finite.omission < 0.45


def mostly_omits(finite: FiniteClause) -> bool:
    """With no subject in sight, this verb nearly always has an omitted one. Example: *Tiene* un perro."""
    return finite.omission > 0.85


def subject_is_only_argument(finite: FiniteClause) -> bool:
    """That subject follows the verb, which has no object. Example: *Llegó* una carta."""
    return subject_follows(finite) and not any(p.role in ("object", "predicate") for p in finite.own)


def following_is_second(finite: FiniteClause) -> bool:
    """That phrase comes after another with no preposition. Example: *Cruzaban* el río dos barcas."""
    after, verb = finite.after, finite.verb.index
    others = finite.parse.phrases_in(verb + 1, after.mention.first) if after else ()
    return any(p.category == "common" and not p.preposition for p in others)


def has_participant_clitic(finite: FiniteClause) -> bool:
    """The verb has *me*, *te*, *nos* or *os*. Example: Me *gusta* el mar."""
    return any(p.category == "clitic" and p.person != 3 for p in finite.own)


def following_is_pronoun(finite: FiniteClause) -> bool:
    """That phrase is a pronoun. Example: Luego *subió* él."""
    return finite.after is not None and finite.after.category == "pronoun"


def follows_article_and_que(finite: FiniteClause) -> bool:
    """The clause opens with *el que* or *quien*, after no preposition but *a*. Example: Vi al que *paga*."""
    onset = finite.clause.onset
    *_, first, article, relative = [
        "",
        "",
        "",
        *[t.lower for t in finite.parse.tokens[max(onset - 3, 0) : onset]],
    ]
    is_free = first not in ("en", "con", "por", "de") and relative == "que" and article in ARTICLES
    return is_free or relative in ("quien", "quienes")


def follows_preposition_and_relative(finite: FiniteClause) -> bool:
    """A relative pronoun of the clause has a preposition. Example: Vi la casa en que *vive*."""
    return any(p.category == "relative" and bool(p.preposition) for p in finite.own)


def sentence_opens_with_free_phrase(finite: FiniteClause) -> bool:
    """The sentence opens with an agreeing phrase that is no subject. Example: El libro lo *compró* Ana."""
    first = next(iter(finite.parse.phrases), None)
    if first is None or first.role == "subject" or first.head.index > finite.verb.index:
        return False
    return first.precedes_verb and _might_be_subject(first, finite.verb)


def has_earlier_subject(finite: FiniteClause) -> bool:
    """The clause on which it depends agrees, with a living subject or none. Example: Ana entró y *saludó*."""
    parent = finite.clause.parent
    if parent is None or parent.inflection.number != finite.verb.morphology.number:
        return False
    return parent.subject is None or finite.parse.phrases[parent.subject].type in (*AGENTS, "animal", None)


def subject_is_thing(finite: FiniteClause) -> bool:
    """That subject is a thing, or is possessed. Example: *Crujió* la puerta."""
    subject = finite.subject
    return subject is not None and (subject.type == "thing" or subject.determiner == "possessive")


def verb_takes_people(finite: FiniteClause) -> bool:
    """In the corpus, the subject of this verb is mostly a person. Example: *Sonrió*."""
    return finite.share_of_people > 0.6


def verb_takes_things(finite: FiniteClause) -> bool:
    """In the corpus, the subject of this verb is seldom a person. Example: *Duró* poco."""
    return finite.share_of_people < 0.25


def is_preterite(finite: FiniteClause) -> bool:
    """The verb is in the simple past. Example: *Llegó*."""
    return finite.verb.morphology.tense == "past"


def is_passive(finite: FiniteClause) -> bool:
    """The verb is passive with *ser* or *estar*. Example: *Fue* operada."""
    return finite.clause.head.pos == "VERB" and finite.clause.gender is not None


def is_in_quotation(finite: FiniteClause) -> bool:
    """The verb is inside a quotation. Example: «*Vendrá*», dijo Ana."""
    return finite.parse.quotations[finite.verb.index] > 0


def is_in_first_sentence(finite: FiniteClause) -> bool:
    """The clause is in the text's first sentence. Example: Ana *llegó*. Sonreía."""
    return finite.parse.index == 0


def is_from_tags(finite: FiniteClause) -> bool:
    """The sentence was analysed from tags alone. Example: Ana *llegó*. (With no HEAD column.)"""
    return finite.parse.is_partial
