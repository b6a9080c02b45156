"""Words whose full stop is their own."""

import re

from anaphora_core.spanish.spelling import (
    LEADING_ABBREVIATIONS,
    POLITE_ABBREVIATIONS,
    TITLES,
    TRAILING_ABBREVIATIONS,
)

_LISTED = "|".join(sorted({*TITLES, *LEADING_ABBREVIATIONS, *TRAILING_ABBREVIATIONS, *POLITE_ABBREVIATIONS}))
ABBREVIATION = re.compile(
    rf"""(?<![\w.°º/+-])(?:
        [^\W\d_]{{1,4}}\.[ªº] | D[ªº]\.?                # D.ª, n.º
        | (?:[^\W\d_]\.){{2,6}} | ([A-Z])\1\.\ ?([A-Z])\2\.   # S.A., EE. UU.
        | (?i:{_LISTED})\. | [A-ZÁÉ]\. | p\.(?=\ ej)
    )(?![\w]|\.\.)""",
    re.VERBOSE,
)


def in_full(word: str, before: str, after: str) -> str | None:
    """The title or the pronoun that a word abbreviates."""
    letters = word.lower().removesuffix(".")
    if letters in POLITE_ABBREVIATIONS:
        return POLITE_ABBREVIATIONS[letters]
    if letters in ("d.ª", "dª"):
        return "doña"
    # After a first name or a noun, a letter is an initial or a label: *Juan D. Gil*, *la vitamina D.*
    if word == "D." and after.istitle() and not (before.istitle() and len(before) > 3):
        return "don"
    return TITLES.get(letters) if word.endswith(".") else None
