"""How a candidate is named, who speaks, and how much the text is about it."""

from anaphora_core.model.candidate import Candidate
from anaphora_core.rules.role import is_argument
from anaphora_core.rules.shared import is_mentioned_by
from anaphora_core.rules.tie_breakers import repetitions
from anaphora_core.spanish.verbs import SPEECH_VERBS


def answers_another_omitted_subject(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence, and already answers another omitted subject. (§3.4)

    Example: Ana entró, Ø saludó a Eva y Ø se sentó. (*Ana*)
    """
    others = () if candidate.sentence_distance else candidate.discourse.anaphors.get(candidate.entity, ())
    return any(other.category == "omitted" for other in others)


def answers_omitted_subject_in_sentence(candidate: Candidate) -> bool:
    """Is in the anaphor's sentence, and answers another omitted subject of that sentence. (AGIR)

    Example: Ana entró, Ø saludó a Eva y Ø se sentó. (*Ana*)
    """
    others = () if candidate.sentence_distance else candidate.discourse.anaphors.get(candidate.entity, ())
    for other in reversed(others):
        if other.mention.sentence < candidate.phrase.mention.sentence:
            break
        if other.category == "omitted":
            return True
    return False


def is_repeated(candidate: Candidate) -> bool:
    """Occurs more than once in the text. (§3.4)

    Example: Vimos a Ana y a Eva. Ø Sonreía. Ana siempre sonríe. (*Ana*)
    """
    return repetitions(candidate) > 1


def is_not_quoted_speaker(candidate: Candidate) -> bool:
    """Is not who says the quotation that holds the anaphor, who would say *yo*.

    Example: Eva habló de Ana. «Ø Trabaja mucho», dijo Eva. (*Ana*)
    """
    shown, speaker = candidate.anaphor.phrase.clause.inflection, candidate.focus.speech.quoted_speaker
    # A shifted tense shows that the quoted words were fitted to the reporter's sentence.
    if shown.tense == "imperfect" or shown.mood == "conditional":
        return True
    return speaker is None or not is_mentioned_by(candidate, speaker.phrases[0])


def goes_on_speaking(candidate: Candidate) -> bool:
    """Has just been speaking, and the anaphor's verb is one of saying too.

    Example: Ana dijo que Eva vendría. Ø Añadió que era tarde. (*Ana*)
    """
    phrase = candidate.anaphor.phrase
    return phrase.clause.lemma in SPEECH_VERBS and candidate.focus.speech.last_speaker is candidate.entity


def is_on_same_side_of_quotes(candidate: Candidate) -> bool:
    """Is outside quotations, if the anaphor is.

    Example: Ana llegó. «Eva no vendrá». Ø Estaba triste. (*Ana*)
    """
    return bool(candidate.anaphor.phrase.quotation or not candidate.phrase.quotation)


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


def is_quoted(candidate: Candidate) -> bool:
    """Is inside a quotation.

    Example: «*Ana* no vendrá», dijo Eva. Ø Estaba enferma.
    """
    return candidate.phrase.quotation > 0


def is_in_same_quotation(candidate: Candidate) -> bool:
    """Is in the anaphor's quotation.

    Example: «*Ana* dice que Ø no vendrá», contó Eva.
    """
    return 0 < candidate.phrase.quotation == candidate.anaphor.phrase.quotation


def was_main_subject(candidate: Candidate) -> bool:
    """Is the subject of the previous sentence's main clause.

    Example: *Ana* cree que Eva miente. Ø Está harta.
    """
    return candidate.focus.clauses.main_subjects[1] is candidate.entity


def was_earlier_main_subject(candidate: Candidate) -> bool:
    """Is the subject of the main clause two sentences before.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.focus.clauses.main_subjects[2] is candidate.entity


def was_subject_in_previous_sentence(candidate: Candidate) -> bool:
    """Was a subject in the previous sentence.

    Example: Dicen que *Ana* vino. Ø Está contenta.
    """
    return candidate.entity in candidate.focus.attention.recent_subjects[1]


def was_subject_earlier(candidate: Candidate) -> bool:
    """Was a subject before the previous sentence.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    return candidate.entity in candidate.focus.attention.recent_subjects[2]


def has_same_pronoun(candidate: Candidate) -> bool:
    """Was last mentioned by the same pronoun.

    Example: Vi a *Eva*, le hablé y le di un libro.
    """
    return candidate.phrase.head.lower == candidate.anaphor.phrase.head.lower


def is_proper_name(candidate: Candidate) -> bool:
    """Is mentioned by name.

    Example: *Ana* abrió la puerta. Ø Sonreía.
    """
    return bool(candidate.antecedent.name)


def is_definite(candidate: Candidate) -> bool:
    """Has a definite article.

    Example: Llegó *la vecina*. Ø Sonreía.
    """
    return candidate.phrase.determiner == "definite"


def is_indefinite(candidate: Candidate) -> bool:
    """Has an indefinite determiner.

    Example: Llegó *una vecina*. Ø Sonreía.
    """
    return candidate.phrase.determiner == "indefinite"


def has_demonstrative(candidate: Candidate) -> bool:
    """Has a demonstrative determiner.

    Example: Llegó *esa vecina*. Ø Sonreía.
    """
    return candidate.phrase.determiner == "demonstrative"


def is_bare_noun(candidate: Candidate) -> bool:
    """Is a common noun with no determiner.

    Example: Ana vende *pan*. Lo compré.
    """
    return candidate.phrase.determiner == "bare" and candidate.phrase.category == "common"


def is_headless(candidate: Candidate) -> bool:
    """Has no noun.

    Example: Llegó *uno de ellos*. Ø Sonreía.
    """
    return candidate.antecedent.category == "headless"


def is_omitted_subject(candidate: Candidate) -> bool:
    """Was last mentioned as an omitted subject.

    Example: *Ana* entró y Ø saludó. Ø Sonreía.
    """
    return candidate.phrase.category == "omitted"


def is_clitic(candidate: Candidate) -> bool:
    """Was last mentioned by a clitic.

    Example: Vi a *Ana* y la saludé. Ø Sonreía.
    """
    return candidate.phrase.category == "clitic"


def is_possessive(candidate: Candidate) -> bool:
    """Was last mentioned by a possessive.

    Example: *Ana* trajo a su perro. Ø Sonreía.
    """
    return candidate.phrase.category == "possessive"


def is_relative_pronoun(candidate: Candidate) -> bool:
    """Was last mentioned by a relative pronoun.

    Example: Vi a *Ana*, que vendió su casa.
    """
    return candidate.phrase.category == "relative"


def is_only_pronominal(candidate: Candidate) -> bool:
    """Has been mentioned only by pronouns.

    Example: *Ellos* llamaron y Ø se fueron.
    """
    return candidate.antecedent.category in ("omitted", "pronoun", "clitic", "possessive")


def was_pronominalised(candidate: Candidate) -> bool:
    """Has been the antecedent of some anaphor.

    Example: *Ana* trajo a su perro. Llovía. Ø Sonreía.
    """
    return candidate.entity in candidate.discourse.anaphors


def was_often_pronominalised(candidate: Candidate) -> bool:
    """Has been the antecedent of three anaphors or more.

    Example: *Ana* entró, Ø saludó, Ø se sentó y Ø habló. Ø Sonreía.
    """
    return len(candidate.discourse.anaphors.get(candidate.entity, ())) > 2


def is_mentioned_twice(candidate: Candidate) -> bool:
    """Has two or more noun phrases in the text.

    Example: *Ana* llegó. Ø Sonreía. Ana siempre sonríe.
    """
    return len(candidate.entity.phrases) > 1


def is_mentioned_often(candidate: Candidate) -> bool:
    """Has five or more noun phrases in the text.

    Example: *Ana* llegó. Vi a Ana. Hablé con Ana. Ø Sonreía. Ana canta. Ana siempre sonríe.
    """
    return len(candidate.entity.phrases) > 4


def is_mentioned_later(candidate: Candidate) -> bool:
    """Is named again in a later sentence.

    Example: *Ana* llegó. Ø Sonreía. Ana siempre sonríe.
    """
    return candidate.entity.phrases[-1].mention.sentence > candidate.anaphor.phrase.mention.sentence


def is_given(candidate: Candidate) -> bool:
    """Was already known when it was last mentioned.

    Example: Ana llegó. Vi a *Ana*. Ø Sonreía.
    """
    return candidate.phrase is not candidate.entity.phrases[0]


def recurs_nearby(candidate: Candidate) -> bool:
    """Has two or more mentions in the last few sentences.

    Example: *Ana* llegó y Ø entró. Ø Sonreía.
    """
    return candidate.focus.attention.recent_mentions.get(candidate.entity, 0) > 1


def recurs_often_nearby(candidate: Candidate) -> bool:
    """Has four or more mentions in the last few sentences.

    Example: *Ana* llegó, Ø entró y Ø dejó su abrigo. Ø Sonreía.
    """
    return candidate.focus.attention.recent_mentions.get(candidate.entity, 0) > 3


def opens_text(candidate: Candidate) -> bool:
    """Is a subject of the text's first sentence.

    Example: *Ana* llegó. Llovía. Ø Entró.
    """
    first = candidate.entity.phrases[0]
    return first.mention.sentence == 0 and first.role == "subject"


def is_most_salient(candidate: Candidate) -> bool:
    """Is the running topic: first by its recent mentions and their roles.

    Example: *Ana* llegó y Ø saludó a Eva. Ø Sonreía.
    """
    return candidate.focus.attention.by_salience.get(candidate.entity) == 0


def is_second_most_salient(candidate: Candidate) -> bool:
    """Is second by its recent mentions and their roles.

    Example: Ana llegó y Ø saludó a *Eva*. Ø Sonreía.
    """
    return candidate.focus.attention.by_salience.get(candidate.entity) == 1


def is_salient(candidate: Candidate) -> bool:
    """Weighs as much as a subject of the previous sentence.

    Example: *Ana* llegó. Ø Sonreía.
    """
    return candidate.focus.attention.salience.get(candidate.entity, 0) > 1.7


def is_very_salient(candidate: Candidate) -> bool:
    """Weighs more than a subject of this sentence.

    Example: *Ana* llegó y Ø entró porque Ø tenía frío.
    """
    return candidate.focus.attention.salience.get(candidate.entity, 0) > 3.5


def is_faint(candidate: Candidate) -> bool:
    """Weighs less than an oblique of the previous sentence.

    Example: Vi el coche de *Eva*. Llovía. Ø Entró.
    """
    return candidate.focus.attention.salience.get(candidate.entity, 0) < 0.3


def has_spoken(candidate: Candidate) -> bool:
    """Was lately the subject of a verb of saying.

    Example: *Ana* dijo que Eva vendría. Ø Añadió que era tarde.
    """
    return candidate.entity in candidate.focus.speech.speakers


def is_last_speaker(candidate: Candidate) -> bool:
    """Is the subject of the latest verb of saying.

    Example: *Ana* dijo que Eva vendría. Ø Añadió que era tarde.
    """
    return candidate.focus.speech.last_speaker is candidate.entity


def says_quotation(candidate: Candidate) -> bool:
    """Is who says the quotation that holds the anaphor.

    Example: «Mi casa es pequeña», dijo *Ana*.
    """
    return candidate.focus.speech.quoted_speaker is candidate.entity


def was_guessed(candidate: Candidate) -> bool:
    """Was last mentioned by an anaphor whose answer was doubtful.

    Example: *Ana* llamó a Eva. Ø Estaba sola. Ø Lloraba.
    """
    return candidate.phrase in candidate.discourse.doubtful


def ever_speaks(candidate: Candidate) -> bool:
    """Is somewhere in the text the subject of a verb of saying.

    Example: *Ana* llegó. Ø Sonreía. «Hola», dijo Ana.
    """
    return candidate.entity.speaks


def is_often_subject(candidate: Candidate) -> bool:
    """Is named as a subject twice or more in the text.

    Example: *Ana* llegó. Ø Sonreía. Ana siempre sonríe.
    """
    return candidate.entity.times_subject > 1


def has_name(candidate: Candidate) -> bool:
    """Has a name somewhere in the text.

    Example: Llegó la *directora*, Ana. Ø Sonreía.
    """
    return candidate.entity.has_name


def is_possessed(candidate: Candidate) -> bool:
    """Has a possessive determiner.

    Example: Llegó *mi vecina*. Ø Sonreía.
    """
    return candidate.phrase.determiner == "possessive"


def ends_at_head(candidate: Candidate) -> bool:
    """Has nothing after its head.

    Example: Llegó *la vecina*. Ø Sonreía.
    """
    return candidate.phrase.mention.stop - candidate.phrase.head.index == 1


def has_long_complement(candidate: Candidate) -> bool:
    """Has three words or more after its head.

    Example: Llegó *la vecina de mi madre*. Ø Sonreía.
    """
    return candidate.phrase.mention.stop - candidate.phrase.head.index > 3


def dominates(candidate: Candidate) -> bool:
    """Is far more salient than any other.

    Example: *Ana* llegó, Ø entró y Ø abrió la ventana. Ø Sonreía.
    """
    return candidate.focus.attention.dominant is candidate.entity


def is_addressee(candidate: Candidate) -> bool:
    """Is the one to whom the anaphor's quotation is spoken.

    Example: Ana preguntó a *Luis*: «¿Ø Tienes hambre?».
    """
    addressee = candidate.focus.speech.addressee
    return addressee is not None and candidate.discourse.entities[addressee] is candidate.entity
