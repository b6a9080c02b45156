"""What the gold annotation says of the mentions of any parse of the same text."""

from bisect import bisect_right
from itertools import accumulate, zip_longest
from unicodedata import normalize

from anaphora_core.evaluation.gold import AUXILIARIES, Gold
from anaphora_core.evaluation.sites import Site
from anaphora_core.model.resolution import Mention
from anaphora_core.model.text import Document, Token
from anaphora_core.spanish.pronouns import PRONOUNS, RELATIVES


class TextMismatchError(ValueError):
    """The document is not a parse of the gold text."""


def _difference(ours: str, theirs: str, gold: str) -> str:
    if normalize("NFC", ours) == normalize("NFC", theirs):
        return f"its accents are not encoded as in {gold}; save both files in Unicode's form NFC"
    at = next(i for i, pair in enumerate(zip_longest(ours, theirs)) if pair[0] != pair[1])
    found, wanted = ours[at : at + 30], theirs[at : at + 30]
    if not (found and wanted):
        return (
            f"it is {'longer' if found else 'shorter'} than {gold}; give both files the same `# newdoc` lines"
        )
    return f"the text has {found!r} where {gold} has {wanted!r}"


class AnswerKey:
    """Gold answers for one parse. The two are aligned by character, so words and trees may differ."""

    def __init__(self, gold: Gold, document: Document) -> None:
        ours, theirs = "".join(document.text.split()), gold.annotation.characters
        if ours != theirs:
            raise TextMismatchError(_difference(ours, theirs, f"gold's {gold.document.id}"))
        self.annotation = gold.annotation
        self.document = document
        self._before = list(accumulate([not character.isspace() for character in document.text], initial=0))
        self._entities: dict[Mention, str | None] = {}

    def entity_of(self, mention: Mention) -> str | None:
        """The gold entity of a noun phrase, a pronoun or an omitted subject."""
        if mention not in self._entities:
            tokens = self.document.sentences[mention.sentence].tokens[mention.first : mention.stop]
            self._entities[mention] = self.annotation.entity_at(
                self.node_of(mention), map(self.place, tokens)
            )
        return self._entities[mention]

    def has_omitted_subject(self, mention: Mention) -> bool:
        """Whether gold has an empty subject, linked or not, in the clause of this omitted subject."""
        return self.clause_head(mention) in self.annotation.omitted_subjects

    def holds_noun_phrase(self, entity: str | None) -> bool:
        """Whether a full noun phrase names the entity. Only anaphors of such entities are scored."""
        return entity in self.annotation.nominal_entities

    def type_of(self, entity: str) -> str:
        """The corpus's own type for the entity, such as `person`, or the empty string."""
        return self.annotation.types.get(entity, "")

    def place(self, token: Token) -> int:
        """The place of the gold word that holds the token."""
        annotation = self.annotation
        at = min(self._before[token.start], len(annotation.characters) - 1)
        return annotation.nodes[annotation.words_at[at][0]].place

    def offset(self, place: int) -> int:
        """Where a place is in the document's text."""
        return bisect_right(self._before, place) - 1

    def site_of(self, anaphor: Mention) -> Site:
        if anaphor.is_omitted:
            return Site(self.annotation.nodes[self.clause_head(anaphor)].place, "")
        head = self.document.sentences[anaphor.sentence].tokens[anaphor.head]
        return Site(self.place(head), head.lower)

    def clause_head(self, mention: Mention) -> int:
        """The gold head of the clause of an omitted subject."""
        tokens = self.document.sentences[mention.sentence].tokens
        helpers = [
            t for t in tokens if t.head == mention.head and t.relation.partition(":")[0] in AUXILIARIES
        ]
        return self.annotation.clause_head(map(self.place, (tokens[mention.head], *helpers)))

    def node_of(self, mention: Mention) -> int | None:
        """The gold node that heads the mention."""
        annotation = self.annotation
        if mention.is_omitted:
            return annotation.omitted_subjects.get(self.clause_head(mention))
        head = self.document.sentences[mention.sentence].tokens[mention.head]
        place = self.place(head)
        if head.pos in ("NOUN", "PROPN") or not (head.lower in PRONOUNS or head.lower in RELATIVES):
            return annotation.phrase_head(place)
        own = (index for index in annotation.words_at[place] if annotation.nodes[index].form == head.lower)
        is_respelled = head.lower == "usted"  # From *Ud.*
        other = (
            annotation.phrase_head(place) if is_respelled else annotation.enclitics.get((place, head.lower))
        )
        return next(own, other)

    def is_scored(self, anaphor: Mention) -> bool:
        """Whether the corpus says what the anaphor stands for, if only that it is nothing."""
        unscored = self.annotation.unscored
        return not unscored or self.site_of(anaphor).place not in unscored
