"""Who speaks a turn, and to whom."""

from collections.abc import Iterator

from attrs import frozen

from anaphora_core.discourse.turns import is_first_person
from anaphora_core.model.discourse import Cast, Discourse, Entity, Party
from anaphora_core.model.syntax import Clause, NounPhrase
from anaphora_core.model.turns import Cue, Turn
from anaphora_core.spanish.address import TAG_VERBS
from anaphora_core.spanish.pronouns import NOBODY

# A bystander is looked for in this many sentences before the turn.
_SCENE = 6
# No more turns than this are worked out afresh, which keeps the time linear in a sentence of many.
_UNSETTLED = 3

_Guess = tuple[Entity | None, Cue]


def cast_of(at: int, discourse: Discourse) -> Cast:
    """The parties to the turn at this index, by the answers so far and the casts of the turns before."""
    casts = discourse.casts
    if at < len(casts):
        return casts[at]
    first = max(len(casts), at - _UNSETTLED)
    cast = casts[first - 1] if 0 < first == len(casts) else Cast()
    for index in range(first, at + 1):
        cast = _cast(index, cast, discourse)
    return cast


def guesses_for(at: int, discourse: Discourse) -> tuple[list[Party], list[Party]]:
    """All whom some cue takes for the turn's speaker, and for its hearer."""
    scene = _scene(at, cast_of(at - 1, discourse) if at else Cast(), discourse)
    around: list[_Guess] = [(person, "is_bystander") for person in scene.onlookers()]
    speakers = (*scene.stated_speakers(scene.turn), *scene.likely_speakers(), *around)
    hearers = (*scene.hearers(), *around)
    return [Party(e, cue) for e, cue in speakers if e], [Party(e, cue) for e, cue in hearers if e]


def _scene(at: int, before: Cast, discourse: Discourse) -> "_Scene":
    turns = discourse.turns
    turn, after = turns[at], turns[at + 1] if at + 1 < len(turns) else None
    return _Scene(
        turn, before if turn.is_reply else Cast(), after if after and after.is_reply else None, discourse
    )


def _cast(at: int, before: Cast, discourse: Discourse) -> Cast:
    scene, turn = _scene(at, before, discourse), discourse.turns[at]
    stated = _first(scene.stated_speakers(turn), None)
    speaker = stated or _first(scene.likely_speakers(), scene.entity(turn.vocative))
    return Cast(speaker, _first(scene.hearers(), speaker.entity if speaker else None))


def are_one(one: Entity | None, other: Entity | None) -> bool:
    """Also when nothing has linked two mentions of one name."""
    if one is None or other is None:
        return False
    if one is other:
        return True
    ours, theirs = one.phrases[0], other.phrases[0]
    return bool(ours.key) and ours.key == theirs.key and one.gender == other.gender


def _first(guesses: Iterator[_Guess], other: Entity | None) -> Party | None:
    return next(
        (Party(entity, cue) for entity, cue in guesses if entity and not are_one(entity, other)), None
    )


def _can_talk(entity: Entity | None) -> bool:
    if entity is None or entity.number == "plural" or entity.phrases[0].head.lower in NOBODY:
        return False
    is_named_actor = entity.type is None and entity.has_name and entity.times_subject > 0
    return entity.type in ("person", "animal") or is_named_actor or entity.speaks


@frozen
class _Scene:
    turn: Turn
    before: Cast
    reply: Turn | None
    discourse: Discourse

    def entity(self, phrase: NounPhrase | None) -> Entity | None:
        if phrase and phrase.person == 1 and not phrase.quotation:
            return self.discourse.narrator
        return self.discourse.entities.get(phrase) if phrase else None

    def subject(self, clause: Clause | None) -> Entity | None:
        if clause and is_first_person(clause):
            return self.discourse.narrator
        return self.entity(self.discourse.subjects.get(clause)) if clause else None

    def stated_speakers(self, turn: Turn) -> Iterator[_Guess]:
        yield self.entity(turn.label), "is_turn_label"
        yield self.entity(turn.signature), "is_tag_subject"
        cues: tuple[Cue, Cue] = "is_tag_subject", "is_introduced_speaker"
        for clause, cue in zip((turn.tag, turn.introduction), cues, strict=True):
            subject = self.subject(clause)
            if clause and (clause.lemma in TAG_VERBS or _can_talk(subject)):
                is_written = clause.subject is not None or is_first_person(clause)
                yield subject, cue if is_written else "is_dropped_tag_subject"

    def likely_speakers(self) -> Iterator[_Guess]:
        turn, before, reply = self.turn, self.before, self.reply
        actor = self.subject(turn.action)
        if not turn.is_dialogue:
            # In a report, one quotation after another is mostly the same source's.
            yield actor if _can_talk(actor) else None, "is_last_actor"
            if before.speaker:
                yield before.speaker.entity, "is_previous_speaker"
            return
        if before.hearer and before.hearer.cue in ("is_vocative", "is_addressee") and not turn.action:
            yield before.hearer.entity, "is_answering"
        if reply and reply.vocative and reply.vocative.name and not reply.action:
            yield self.entity(reply.vocative), "is_addressed_in_reply"
        answerer = _first(self.stated_speakers(reply), None) if reply and not reply.action else None
        if _can_talk(actor) and not (answerer and are_one(actor, answerer.entity)):
            yield actor, "is_last_actor"
        if before.hearer:
            yield before.hearer.entity, "is_answering"
        others = [party.entity for party in (before.speaker, answerer) if party]
        for person in self.bystanders():
            if not any(are_one(person, other) for other in others):
                yield person, "is_bystander"

    def hearers(self) -> Iterator[_Guess]:
        turn, before, reply = self.turn, self.before, self.reply
        if turn.vocative and turn.vocative.name:
            yield self.entity(turn.vocative), "is_vocative"
        yield self.entity(turn.told), "is_addressee"
        if before.speaker and (turn.is_dialogue or turn.tag or turn.introduction):
            yield before.speaker.entity, "is_previous_speaker"
        if reply:
            yield from ((entity, "is_next_speaker") for entity, _ in self.stated_speakers(reply))
        if before.hearer:
            yield before.hearer.entity, "is_answering"
        yield self.entity(turn.vocative), "is_vocative"
        if turn.is_dialogue or turn.introduction:
            yield from ((person, "is_bystander") for person in self.bystanders())

    def onlookers(self) -> Iterator[Entity]:
        """The bystanders, and then those whom the turns around name, or the narration after this one."""
        yield from self.bystanders()
        turn, discourse = self.turn, self.discourse
        at = discourse.turn_at[turn.quotation]
        around = discourse.turns[max(at - _UNSETTLED, 0) : at + _UNSETTLED + 1]
        later = (
            p for parse in discourse.parses[turn.last : turn.last + _SCENE] for p in parse.phrases_near(0)
        )
        acting = (phrase for phrase in later if phrase.role == "subject" and not phrase.quotation)
        for phrase in (*[p for one in around for p in (one.label, one.signature, one.vocative)], *acting):
            if (entity := self.entity(phrase)) and _can_talk(entity):
                yield entity

    def bystanders(self) -> Iterator[Entity]:
        """The people of the narration so far, the latest first."""
        first = self.turn.first
        parses = self.discourse.parses[max(first - _SCENE, 0) : first + 1]
        for parse in reversed(parses):
            subjects = [self.discourse.subjects.get(clause) for clause in parse.clauses_near(0)]
            for phrase in (*subjects, *reversed(parse.phrases_near(0))):
                if phrase and not phrase.quotation and phrase.is_top_level and phrase.role != "predicate":
                    entity = self.entity(phrase) if phrase.number != "plural" else None
                    if entity and _can_talk(entity):
                        yield entity
