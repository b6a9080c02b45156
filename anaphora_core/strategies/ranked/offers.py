"""The candidates of `ranked`: one for each entity in reach, seen at its nearest mention."""

from bisect import bisect_left

from anaphora_core.discourse.focus import Focus, Offer
from anaphora_core.discourse.grammar import barred_entities, misfit
from anaphora_core.discourse.memory import Memory
from anaphora_core.discourse.participants import is_polite
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Anaphor, Discourse, Entity
from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.log import Log, Refusal
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase
from anaphora_core.model.turns import STATED
from anaphora_core.spanish.pronouns import USTED
from anaphora_core.spanish.verbs import SPEECH_VERBS
from anaphora_core.strategies.procedure import MOST_CANDIDATES

# Everything is offered from the nearest sentences; from further back, only what was prominent.
_NEAR = 2
_FAR = 10
_MOST_ENTITIES = 40
_OPENING = 1
_AHEAD = 4


def phrases_in_reach(phrase: NounPhrase, memory: Memory) -> list[NounPhrase]:
    before, after = memory.around(phrase)
    here = phrase.mention.sentence
    for sentence in range(here - 1, max(here - _FAR, 0) - 1, -1):
        earlier = memory.earlier[sentence]
        if here - sentence > _NEAR:
            earlier = [p for p in earlier if p.role == "subject" or p.category not in ("common", "headless")]
        before += earlier
    if phrase.person == 3:  # The speaker's *yo* draws no third person to it, but *usted* may.
        before = [other for other in before if other.person == 3 or is_polite(other)]
    ahead = [
        other
        for other in after
        if other.role == "subject"
        or (other.clause is phrase.clause and (other.preposition == "a" or other.role == "predicate"))
    ]
    if here < _OPENING:
        # A text may open on a pronoun, and name its protagonist afterwards.
        later = [p for parse in memory.parses[here + 1 : here + 3] for p in parse.phrases_near(0)]
        ahead += [p for p in later if p.role == "subject" and p.category in FULL_CATEGORIES][:_AHEAD]
    return before[:MOST_CANDIDATES] + ahead


def _objection(pronoun: NounPhrase, phrase: NounPhrase, entity: Entity, distance: int) -> Refusal | None:
    """Agreement as a coarse sieve: what only looks wrong is left to the weights."""
    first = entity.phrases[0]
    is_agent = entity.type in AGENTS
    if pronoun.person != 3:
        if phrase.person != 3:
            if phrase.person != pronoun.person:
                return "person"
            return None if phrase.number == pronoun.number else "number"
        acts = phrase.role == "subject" or phrase.preposition == "según"
        return None if acts and (is_agent or not entity.types) else "no_speaker"
    if first.person != 3 and not is_polite(first):
        return "person"
    number = phrase.number or entity.number
    if pronoun.number and number and pronoun.number != number and entity.number:
        is_group = distance < 2 and phrase.is_top_level and (is_agent or phrase.role == "subject")
        return None if is_group else "number"
    if pronoun.category != "omitted" and pronoun.gender and entity.gender not in (None, pronoun.gender):
        # *La víctima* may be *él*, but *María* may not.
        is_open = distance < 2 and is_agent and not (entity.type == "person" and entity.has_name)
        return None if is_open else "gender"
    if distance < 2:
        return None
    if distance > 4:
        return None if is_agent and (phrase.role == "subject" or len(entity.phrases) > 1) else "minor"
    stands_out = is_agent or phrase.role in ("subject", "object", "indirect") or len(entity.phrases) > 1
    return None if stands_out else "minor"


def nearest_full_phrase(entity: Entity, anaphor: NounPhrase) -> NounPhrase:
    """The entity's last full phrase before the anaphor, or else its first."""
    phrases = entity.phrases
    if len(phrases) == 1:
        return phrases[0]
    return phrases[max(bisect_left(phrases, anaphor.head.start, key=lambda p: p.head.start) - 1, 0)]


def is_named(entity: Entity) -> bool:
    """Whether the text says who or what an entity is. *Usted* says enough."""
    first = entity.phrases[0]
    return first.category in FULL_CATEGORIES or first.head.lower in USTED


def barred_by(focus: Focus) -> dict[Entity, Refusal]:
    """What the clause rules out, and the speaker, who in a dialogue is neither *tú* nor *él*."""
    pronoun, speech = focus.anaphor.phrase, focus.speech
    barred = barred_entities(focus.anaphor, focus.discourse)
    speaker = speech.cast.speaker if pronoun.quotation and speech.turn and speech.turn.is_dialogue else None
    if pronoun.person == 2 and speech.quoted_speaker:
        barred[speech.quoted_speaker] = "speaker"
    elif pronoun.person == 3 and speaker and speaker.cue in STATED and not speech.may_be_speaker:
        barred[speaker.entity] = "speaker"
    return barred


def is_reported(focus: Focus) -> bool:
    """Whether a *yo* or a *tú* may be someone whom the text names, and not its own writer or reader."""
    pronoun = focus.anaphor.phrase
    if pronoun.quotation or pronoun.head.lower in USTED:
        return True
    clauses = focus.setting.parse.clauses_near(pronoun.head.index)
    return any(c.lemma in SPEECH_VERBS and c.inflection.person == 3 for c in clauses)


def _describes_subject(phrase: NounPhrase, pronoun: NounPhrase, discourse: Discourse) -> bool:
    """After *el lince es un felino*, a dropped subject takes the lynx, of which *un felino* is only said."""
    if phrase.role != "predicate" or phrase.determiner not in ("indefinite", "bare") or phrase.name:
        return False
    subject = discourse.subject_entity(phrase.clause) if phrase.clause is not pronoun.clause else None
    if subject is None or subject is discourse.entities[phrase] or not is_named(subject):
        return False
    return pronoun.category == "omitted" and pronoun.gender is None and subject.number == pronoun.number


def _log_passed_over(pronoun: NounPhrase, focus: Focus, memory: Memory, log: Log) -> None:
    """A phrase that was too slight to be looked at may disagree too, which says more."""
    here = pronoun.mention.sentence
    for sentence in range(here - 1, max(here - _FAR, 0) - 1, -1):
        for phrase in memory.earlier[sentence]:
            if phrase not in focus.window:
                cause = _objection(pronoun, phrase, memory.entities[phrase], here - sentence)
                log.refuse(pronoun, phrase, cause or ("minor" if phrase.person == 3 else "person"))


def offer(anaphor: Anaphor, memory: Memory) -> list[Candidate]:
    """The candidates, nearest first, and last those that follow the anaphor."""
    pronoun, entities, discourse = anaphor.phrase, memory.entities, memory.view()
    window = {phrase: entities[phrase] for phrase in phrases_in_reach(pronoun, memory)}
    focus = Focus.of(anaphor, discourse, window)
    here = pronoun.mention.sentence
    barred = barred_by(focus)
    is_own_voice = pronoun.person != 3 and not is_reported(focus)
    offered: dict[Entity, Offer] = {}
    for phrase, entity in window.items():
        if entity in offered:
            continue
        distance = here - phrase.mention.sentence
        refusal: Refusal | None = (
            barred.get(entity)
            or ("own_voice" if is_own_voice and phrase.person == 3 else None)
            or _objection(pronoun, phrase, entity, distance)
            or misfit(pronoun, entity, discourse)
            or ("crowded" if distance and len(offered) >= _MOST_ENTITIES else None)
        )
        if refusal:
            if memory.log:
                memory.log.refuse(pronoun, phrase, refusal)
        else:
            # An appositive stands where the phrase that it explains does.
            if phrase.role == "appositive" and phrase.parent and entities.get(phrase.parent) is entity:
                phrase = phrase.parent
            if not _describes_subject(phrase, pronoun, discourse):
                offered[entity] = phrase, nearest_full_phrase(entity, pronoun), entity
            elif memory.log:
                memory.log.refuse(pronoun, phrase, "describes")
    if memory.log:
        _log_passed_over(pronoun, focus, memory, memory.log)
    # However long ago they were named, these stay in the reader's mind.
    cast = focus.speech.cast
    for known in (discourse.protagonist, *(party.entity for party in (cast.speaker, cast.hearer) if party)):
        if known and known not in offered and known not in barred and pronoun.person == 3:
            phrase = nearest_full_phrase(known, pronoun)
            if not (_objection(pronoun, phrase, known, _NEAR) or misfit(pronoun, known, discourse)):
                offered[known] = phrase, phrase, known
    return focus.offering(tuple(offered.values())).candidates()
