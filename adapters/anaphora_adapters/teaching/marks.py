"""What gold says of an anaphor, in gold's own words."""

from attrs import frozen

from anaphora_adapters.teaching.words import uncontracted
from anaphora_core import Mention
from anaphora_core.evaluation.key import AnswerKey

_LONGEST = 70


@frozen
class Wanted:
    """The mention that gold takes an anaphor for: the last full one before it, or else the first."""

    text: str
    start: int
    end: int
    head: str

    @classmethod
    def of(cls, anaphor: Mention, key: AnswerKey | None) -> "Wanted | None":
        entity = key.entity_of(anaphor) if key else None
        if key is None or entity is None or not key.holds_noun_phrase(entity):
            return None
        gold = key.annotation
        here = key.site_of(anaphor).place
        mention = gold.nearest(gold.noun_phrases_by_place[entity], here)
        if gold.place_of(mention) > here:
            # Gold may mean an earlier clause, which a noun phrase names only afterwards.
            full = [m for m in gold.chains[entity] if not gold.nodes[m.head].is_pro_form and gold.places(m)]
            mention = next((m for m in reversed(full) if min(gold.places(m)) < here), mention)
        places = gold.places(mention) or {gold.place_of(mention)}
        last = max(places)
        while last + 1 < len(gold.characters) and gold.words_at[last + 1] is gold.words_at[last]:
            last += 1
        start, end = key.offset(min(places)), key.offset(last) + 1
        text = " ".join(key.document.text[start:end].split())
        if gold.nodes[mention.nodes[0]].form == "el":
            text = uncontracted(text)
        if len(text) > _LONGEST:
            # Both ends stay, since a span may differ from ours only in where it stops.
            half = _LONGEST // 2
            text = f"{text[:half].rsplit(' ', 1)[0]} … {text[-half:].split(' ', 1)[-1]}"
        return cls(text, start, end, gold.nodes[mention.head].form)

    def contains(self, answer: Mention | None) -> bool:
        """Whether an answer lies within it, so that calling the answer wrong needs an explanation."""
        return answer is not None and self.start <= (answer.head_start or answer.start) < self.end
