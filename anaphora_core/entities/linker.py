"""Linking each phrase, from left to right, to an earlier entity or to none."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import islice

from attrs import define, field

from anaphora_core.entities.cues import own_cues, pair_cues
from anaphora_core.entities.persons import find_people
from anaphora_core.entities.referent import Referent, predicates, referents
from anaphora_core.model.discourse import Entity
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import NounPhrase, Parse

LinkChooser = Callable[[Referent, Sequence[Referent], Sequence[Sequence[str]]], int | None]
"""Given a phrase, the entities on offer and the cues of each, picks one or none."""

# These bounds keep the time linear, and keep apart the texts of a file that marks no documents.
_REACH = 60
_DESCRIPTION_REACH = 5
_PER_WORD = 3
_DESCRIBED = 4
_RECENT = 12
_MOST_NOUNS = 12
_KINDS = {"abstract": "event", "communication": "event"}

_Rows = dict[str | None, deque[Referent]]


def _rows(size: int) -> _Rows:
    return defaultdict(lambda: deque(maxlen=size))


def _push(row: deque[Referent], referent: Referent) -> None:
    if referent in row:
        row.remove(referent)
    row.append(referent)


@define
class _Index:
    """The entities by their words and by their kind, the latest last."""

    lexicon: Lexicon
    by_word: _Rows = field(factory=lambda: _rows(_PER_WORD))
    by_broader: _Rows = field(factory=lambda: _rows(_PER_WORD))
    by_type: _Rows = field(factory=lambda: _rows(_RECENT))

    def file(self, new: Referent, under: Referent) -> None:
        for word in new.keywords:
            _push(self.by_word[word], under)
        for word in new.broader:
            _push(self.by_broader[word], under)
        if under.names or new.lead.determiner != "bare":
            _push(self.by_type[_kind(under)], under)

    def offers(self, new: Referent) -> tuple[list[Referent], list[Referent]]:
        """The entities that share a word with a phrase, and those that it might describe anew."""
        lead = new.lead
        here = lead.mention.sentence
        found = {old: None for word in sorted(new.keywords) for old in self.by_word.get(word, ())}
        sharing = [old for old in found if here - old.lead.mention.sentence <= _REACH]
        sharing.sort(key=lambda old: -old.lead.head.start)
        if lead.determiner not in ("definite", "demonstrative") or len(new.modifiers) > 2:
            return sharing, []
        lemma = lead.head.lemma
        if lead.determiner == "definite" and self.lexicon.usage.chance("anaphoricity", lemma) < 0.15:
            return sharing, []
        alike = (old for old in reversed(self.by_type.get(_kind(new), ())) if old.lead.number == lead.number)
        others = dict.fromkeys([*islice(alike, _DESCRIBED), *self.by_broader.get(lemma, ())])
        return sharing, [
            old
            for old in others
            if old not in found and here - old.lead.mention.sentence <= _DESCRIPTION_REACH + len(old.phrases)
        ]


def _kind(referent: Referent) -> str | None:
    if referent.type is None:
        return "person" if referent.names else None
    return _KINDS.get(referent.type, referent.type)


def link_entities(parses: Sequence[Parse], lexicon: Lexicon, choose: LinkChooser) -> list[Entity]:
    """Every entity of a document that a full noun phrase names."""
    index, people = _Index(lexicon), find_people(parses, lexicon)
    known: list[Referent] = []
    for parse in parses:
        holders: dict[NounPhrase, Referent] = {}
        subjects = {
            p: parse.phrases[c.subject] for p, c in predicates(parse).items() if c.subject is not None
        }
        for new in referents(parse, lexicon, people):
            sharing, described = index.offers(new)
            offers = [
                o for o in sharing + described if len(o.nouns) < _MOST_NOUNS and not new.contrasts_with(o)
            ]
            subject = holders.get(subjects[new.lead]) if new.lead in subjects else None
            if subject:
                offers = [subject, *(old for old in offers if old is not subject)]
            chosen = None
            if offers:
                own = own_cues(new, lexicon)
                cues = [own + pair_cues(new, old, lexicon) for old in offers]
                cues[0].append("its_subject" if subject else "first_offer")
                if len(offers) == 1:
                    cues[0].append("only_offer")
                chosen = choose(new, offers, cues)
            holders[new.lead] = new if chosen is None else offers[chosen]
            if chosen is None:
                known.append(new)
                index.file(new, new)
            else:
                offers[chosen].absorb(new)
                index.file(new, offers[chosen])
    return [referent.entity() for referent in known]
