"""Preferences that the errors of the paper's pipelines call for. `tuned` is chosen among them.

Many speak of one construction. Elsewhere they hold of every candidate or of none, and so change nothing.
"""

from anaphora_core.model import words
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.lexicon import ANIMATE
from anaphora_core.model.syntax import Clause, NounPhrase

_NOBODY = frozenset("qué quién quiénes cuál cuáles cómo dónde cuándo cuánto nadie nada todo".split())
_EMPTY_NOUNS = frozenset("verdad realidad caso hecho problema cuestión cierto".split())
_MENTAL_VERBS = frozenset(
    """aceptar acusar agradecer apelar apostar calificar confiar creer criticar decidir defender desear
    descartar dudar elogiar entender esperar estimar exigir instar intentar mostrar negar pedir pensar
    preferir pretender prometer proponer querer rechazar reclamar referir saber sentir solicitar temer
    valorar""".split()
)


def _is_animate(candidate: Candidate) -> bool:
    types = candidate.entity.types
    # The name of a place often stands for its government or its team.
    if not types or candidate.antecedent.name:
        return types[:1] not in (("time",), ("quantity",), ("event",), ("communication",))
    return types[0] in ANIMATE


def _is_same(candidate: Candidate, phrase: NounPhrase | None) -> bool:
    """Whether a phrase mentions the candidate's entity, or repeats its name."""
    if phrase is None:
        return False
    other, own = candidate.discourse.antecedents.get(phrase, phrase), candidate.antecedent
    return other is own or (bool(own.name) and other.key == own.key)


def _subjunctive_under(candidate: Candidate) -> Clause | None:
    """The clause that governs the anaphor's, if that is a subjunctive complement or purpose."""
    clause = candidate.anaphor.phrase.clause
    while clause.kind == "coordinate" and clause.parent:
        clause = clause.parent
    is_subjunctive = clause.verb is not None and clause.verb.morphology.mood == "subjunctive"
    is_governed = clause.kind == "complement" or clause.marker.partition(" ")[0] in ("para", "que", "a", "de")
    return clause.parent if is_subjunctive and is_governed and clause.kind != "relative" else None


def is_referential(candidate: Candidate) -> bool:
    """Is no question word, no *nadie* or *nada*, and not the noun of *la verdad es que*.

    Example: Ana dudaba. La verdad es que Ø tenía miedo. (*Ana*)
    """
    head, clause = candidate.antecedent.head, candidate.antecedent.clause
    return head.lower not in _NOBODY and not (head.lemma in _EMPTY_NOUNS and clause.lemma == "ser")


def is_not_conjunct(candidate: Candidate) -> bool:
    """Is not just one member of a coordination.

    Example: Ana saludó a Luis y a Eva. Ø Sonreía. (*Ana*)
    """
    return candidate.phrase.coordination is None


def is_not_quoted_speaker(candidate: Candidate) -> bool:
    """Is not who says the quotation that holds the anaphor, who would say *yo*.

    Example: Eva habló de Ana. «Ø Trabaja mucho», dijo Eva. (*Ana*)
    """
    verb, speaker = candidate.anaphor.phrase.clause.verb, candidate.focus.quoted_speaker
    # A shifted tense shows that the quoted words were fitted to the reporter's sentence.
    if verb and (verb.morphology.tense == "imperfect" or verb.morphology.mood == "conditional"):
        return True
    return speaker is None or not _is_same(candidate, speaker.phrases[0])


def can_speak_or_think(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is the subject of a verb of saying or thinking.

    Example: Ana llegó. La reunión empezó. Ø Dijo que era tarde. (*Ana*)
    """
    phrase = candidate.anaphor.phrase
    lemma = phrase.clause.lemma
    needs_mind = phrase.role == "subject" and (lemma in words.SPEECH_VERBS or lemma in _MENTAL_VERBS)
    return not needs_mind or _is_animate(candidate)


def goes_on_speaking(candidate: Candidate) -> bool:
    """Has just been speaking, and the anaphor's verb is one of saying too.

    Example: Ana dijo que Eva vendría. Ø Añadió que era tarde. (*Ana*)
    """
    phrase = candidate.anaphor.phrase
    return phrase.clause.lemma in words.SPEECH_VERBS and candidate.focus.last_speaker is candidate.entity


def is_on_same_side_of_quotes(candidate: Candidate) -> bool:
    """Is outside quotations, if the anaphor is.

    Example: Ana llegó. «Eva no vendrá». Ø Estaba triste. (*Ana*)
    """
    return bool(candidate.anaphor.phrase.quotation or not candidate.phrase.quotation)


def is_asked_to_act(candidate: Candidate) -> bool:
    """Is the one addressed in the clause that governs the anaphor's subjunctive.

    Example: Ana pidió a Eva que Ø viniera. (*Eva*)
    """
    phrase = candidate.phrase
    is_addressed = phrase.preposition == "a" or phrase.category == "clitic"
    return is_addressed and phrase.clause is _subjunctive_under(candidate) and _is_animate(candidate)


def is_shared_subject(candidate: Candidate) -> bool:
    """Is the subject of the clause with which the anaphor's is coordinated.

    Example: Ana llamó a Eva y Ø se fue. (*Ana*)
    """
    clause = candidate.anaphor.phrase.clause
    return clause.kind == "coordinate" and candidate.focus.governing_subject is candidate.entity


def is_animate_governing_subject(candidate: Candidate) -> bool:
    """Is animate, and the subject of the clause on which the anaphor's depends.

    Example: Ana leyó el informe que Ø había pedido. (*Ana*)
    """
    return candidate.focus.governing_subject is candidate.entity and _is_animate(candidate)


def is_animate_higher_subject(candidate: Candidate) -> bool:
    """Is animate, and the subject of some clause above the anaphor's.

    Example: Ana dijo que el tren ya no estaba cuando Ø llegó. (*Ana*)
    """
    return candidate.entity in candidate.focus.higher_subjects and _is_animate(candidate)


def is_animate_in_relative_clause(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is in a relative clause.

    Example: Ana sonrió. La noticia llegó a la casa donde Ø vivía. (*Ana*)
    """
    return candidate.anaphor.phrase.clause.kind != "relative" or _is_animate(candidate)


def is_animate_for_dative(candidate: Candidate) -> bool:
    """Is animate, if the anaphor is *le* or *les*.

    Example: Ana cogió el teléfono. El médico le dio cita. (*Ana*)
    """
    return candidate.anaphor.phrase.head.lower not in words.DATIVES or _is_animate(candidate)


def is_inanimate_for_accusative(candidate: Candidate) -> bool:
    """Is a thing, if the anaphor is *lo*, *la*, *los* or *las*.

    Example: Eva trajo una carta. Luis la leyó. (*una carta*)
    """
    return candidate.anaphor.phrase.head.lower not in words.ACCUSATIVES or not _is_animate(candidate)


def is_argument(candidate: Candidate) -> bool:
    """Is a subject or an object.

    Example: Ana compró una mesa en la tienda y la pintó. (*Ana* and *una mesa*)
    """
    return candidate.phrase.role in ("subject", "object", "indirect")


def is_not_subject_of_own_verb(candidate: Candidate) -> bool:
    """Is not, under any mention, the subject of the pronoun's clause.

    Example: Ana llamó a Eva. Ana le pidió ayuda. (*Eva*)
    """
    return not _is_same(candidate, candidate.discourse.subjects.get(candidate.anaphor.phrase.clause))


def is_doubled_by_name(candidate: Candidate) -> bool:
    """Is named with *a* beside the clitic's verb, before or after it.

    Example: Eva esperaba con Luis. Ana le dio un libro a Eva. (*Eva*)
    """
    return any(
        twin.preposition == "a" and (_is_same(candidate, twin) or twin.key == candidate.antecedent.key)
        for twin in candidate.focus.coarguments.values()
    )


def resembles_predicate(candidate: Candidate) -> bool:
    """Is of the same kind as the noun that *ser* says the anaphor is.

    Example: Ana visitó el valle. Ø Es un lugar tranquilo. (*el valle*)
    """
    own = candidate.anaphor.phrase
    if own.role != "subject" or own.clause.lemma != "ser":
        return False
    for phrase in candidate.discourse.parses[own.mention.sentence].phrases:
        if phrase.clause is own.clause and phrase.role == "predicate" and not phrase.preposition:
            if phrase.types[:1] == ("person",):
                return candidate.entity.types[:1] in ((), ("person",))
            return candidate.entity.types[:1] != ("person",)
    return False


def is_in_last_two_sentences(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence or in the one before.

    Example: Llegó Ana. Luego vino Eva. Ø Traía flores. (*Eva*)
    """
    return candidate.sentence_distance <= 1


def is_salient_in_sentence(candidate: Candidate) -> bool:
    """Is a subject, an object or a pronoun in the anaphor's sentence.

    Example: Llegó Luis. Ana llamó a Eva porque Ø estaba sola. (*Ana* and *Eva*)
    """
    return candidate.sentence_distance == 0 and is_argument(candidate)


def is_not_bare_noun(candidate: Candidate) -> bool:
    """Has a determiner or a name.

    Example: Ana puso la mesa con prisa. Luis la quitó. (not *prisa*)
    """
    return candidate.antecedent.determiner != "bare" or candidate.antecedent.category != "common"
