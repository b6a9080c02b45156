"""How words were used in a training corpus: which subjects a verb takes, and the like."""

from collections.abc import Mapping, Sequence
from typing import Literal

from attrs import field, frozen

from anaphora_core.model.read_only import ReadOnly

Table = Literal[
    "subject",
    "object",
    "dative",
    "possessor",
    "valency",
    "se",
    "anaphoricity",
    "pair",
    "antecedence",
    "referring",
    "agency",
    "omission",
]
"""The first four count, for a verb or a noun, the `CLASSES` of what fills that place.

The others count yes and no:
- `valency`: a phrase after the verb is its subject.
- `se`: with *se*, the verb has an omitted subject.
- `anaphoricity`: the noun takes up an earlier one.
- `pair`: the two nouns corefer.
- `antecedence`: a pronoun takes up the noun.
- `referring`: a pronoun in this place has a noun phrase for its antecedent.
- `agency`: as a subject, the noun says or thinks something.
- `omission`: with no subject in sight, the third-person verb has an omitted one.
"""
Tables = Mapping[Table, Mapping[str, tuple[int, ...]]]

CLASSES: Mapping[str, int] = {
    "person": 0,
    "animal": 0,
    "company": 1,
    "address": 2,
    "communication": 3,
    "thing": 4,
}
OTHER_CLASS = 5
EVERY_WORD = ""
# A word seen this many times counts as much as the average over all words.
_PRIOR_STRENGTH = 3


def width_of(table: Table) -> int:
    return OTHER_CLASS + 1 if table in ("subject", "object", "dative", "possessor") else 2


def _read_only(tables: Tables) -> Tables:
    return ReadOnly({table: ReadOnly(rows) for table, rows in tables.items()})


@frozen(eq=False, repr=False)
class Usage:
    """Counts by table and word. Each table's totals stand under `EVERY_WORD`."""

    tables: Tables = field(factory=dict, converter=_read_only)

    def shares(self, table: Table, word: str) -> Sequence[float]:
        """The smoothed share of each column for this word; empty if the table is."""
        rows = self.tables.get(table)
        if not rows:
            return ()
        totals = rows[EVERY_WORD]
        scale = _PRIOR_STRENGTH / (sum(totals) + len(totals))
        counts = rows.get(word) or [0] * len(totals)
        size = sum(counts) + _PRIOR_STRENGTH
        return [(count + (total + 1) * scale) / size for count, total in zip(counts, totals, strict=True)]

    def chance(self, table: Table, word: str) -> float:
        """The share of yes in a table of yes and no."""
        rows = self.tables.get(table)
        if not rows:
            return 0.5
        (all_yes, all_no), (yes, no) = rows[EVERY_WORD], rows.get(word, (0, 0))
        return (yes + _PRIOR_STRENGTH * (all_yes + 1) / (all_yes + all_no + 2)) / (yes + no + _PRIOR_STRENGTH)
