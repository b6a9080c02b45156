"""A paragraph as a reader would say it aloud: no markup, whole words, and one shape of dash."""

import re
import unicodedata
from collections.abc import Callable

from anaphora_adapters.raw_text.draft import Draft
from anaphora_core.spanish.spelling import OLD_SPELLINGS

DASH = "—"

_LETTER = r"[^\W\d_]"
_SMALL = "[a-záéíóúüñ]"
_CAPITAL = "[A-ZÁÉÍÓÚÑ]"
_EMOJI = (
    "[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f\u200d\u20e3\U000e0020-\U000e007f]"
)


def _modern(word: str) -> str:
    modern = OLD_SPELLINGS[word.lower()]
    return modern.upper() if word.isupper() else modern.capitalize() if word.istitle() else modern


# In order. Every repeat that can fail is bounded, so that each pass takes linear time.
_EDITS: list[tuple[str, str | Callable[[str], str]]] = [
    (".[\u0300-\u036f]+", lambda letter: unicodedata.normalize("NFC", letter)),
    ("[\ufeff\u200b]", " "),
    (r"\x1b\[[\d;]{0,20}m", ""),  # A terminal's colours.
    # A word broken at the end of a line, or ready to be.
    (r"\xad(?:[ \t]{0,8}\r?\n[ \t]{0,16})?|\u2060", ""),
    (rf"(?<={_LETTER})[-‐][ \t]{{0,8}}\r?\n[ \t]{{0,16}}(?={_SMALL})", ""),
    (rf"(?<={_CAPITAL}{{2}})[-‐]\r?\n(?={_CAPITAL}{{2}})", ""),
    # Rules, headings, quoted blocks and list items.
    (r"(?m)^[ \t]{0,8}[-=*_~ ]{3,}+\r?$", " "),
    (r"(?m)^[ \t]{0,8}(?:> ?){1,8}", " "),
    (r"\A\s*+(#{1,6}(?=\s|\w+\s.{0,200}#)|={2,}|[*+•▸·](?=\s)|(?:\d{1,3}[.)]|[a-z]\))(?=\s+\S))", " "),
    (r"(?<![#=])(?:#{1,6}|={2,6})(?=\s{0,8}\Z)", " "),
    # Images, links, footnote marks and tags.
    (r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)", " "),
    (r"(\[)[^\[\]]{1,300}(\]\((?:[^()\s]|\([^()\s]{0,80}\)){0,500}(?: \"[^\"]{0,200}\")?\))", ""),
    (r"\[(?:\^\w{1,20}|(?:nota |n\. ?)?\d{1,3}(?:[-–, ]{1,2}\d{1,3}){0,8}|[a-z]|cita requerida)\]", " "),
    (rf"(?:(?<={_SMALL}{{3}})|(?<=[.,;:»)]))[¹²³⁰⁴-⁹]+", " "),
    (r"</?(?:[abipu]|em|strong|span|sup|sub|br|code)(?: [^<>]{0,300})?/?>", " "),
    # Emphasis touches a word on one side only, unlike the signs in `2 * 3` and `mi_archivo`.
    (r"(?<![\w*])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\w*])|`+|~~|==+", ""),
    # An emoji between two sentences often stands for the full stop, which `sentences` allows for.
    (rf"{_EMOJI}+|(?<!\S)[:;]-?[()DP](?!\S)", " "),
    # A dash of any shape. One hyphen between letters or digits joins them.
    (r"(?<!\d)[‒–](?!\d)|[—―─]+|-{2,}", DASH),
    (r"(?<![\w/%])[-‐‑−](?![\d-])|(?<=\w)[-‐‑−](?![\w/])|\A\s*+-", DASH),
    (rf"(?<=[^\s{DASH}])(?={DASH})|(?<={DASH})(?=\S)", " "),
    # A space that the writer left out.
    (rf"(?<=[?!…])(?={_LETTER}|[¿¡])|(?<=[\w.,;:])(?=[¿¡«])|(?<=\.\.)(?={_LETTER})", " "),
    (rf"(?<={_SMALL}{{2}}[.:])(?={_CAPITAL}(?:{_SMALL}|\s))|(?<={_LETTER}[,;»])(?={_LETTER})", " "),
    (rf"(?i)(?<![\w'’])(?:{'|'.join(OLD_SPELLINGS)})(?![\w'’])", _modern),
    # spaCy's tokenizer takes quadratic time in the length of a word.
    (r"[^\w\s]{3}([^\w\s]{9,})", ""),
    (r"(?<!\S)\S{100}(\S+)\S{20}", ""),
    (r"\s{2,}|[^\S ]", " "),
    (r"\A | \Z", ""),
]
_PASSES = [(re.compile(pattern), new) for pattern, new in _EDITS]


def clean(text: str, start: int, end: int) -> Draft:
    draft = Draft.of(text, start, end)
    for pattern, new in _PASSES:
        draft = draft.replace(pattern, new)
    return draft
