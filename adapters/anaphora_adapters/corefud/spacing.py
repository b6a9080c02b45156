"""The text of a sentence, and where each word stands in it."""

import re

from anaphora_adapters.corefud.rows import FORM, MISC, Row, Rows

_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")
_ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|.)")
_ESCAPED = {"s": " ", "t": "\t", "r": "\r", "n": "\n", "p": "|", "\\": "\\"}
_LETTERS = {character: letter for letter, character in _ESCAPED.items()}


def surface_tokens(rows: Rows) -> list[Row]:
    """The tokens as written: a multiword token stands in for its words."""
    tokens = rows.words.copy()
    for first, (stop, row) in reversed(rows.ranges.items()):
        tokens[first:stop] = [row]
    return tokens


def sentence_text(rows: Rows, tokens: list[Row]) -> tuple[str, list[int]]:
    """The text, and the offset of each surface token. `# text` is trusted if the tokens spell it."""
    written = next((match[1] for line in rows.comments if (match := _TEXT.match(line))), None)
    # `# text` cannot hold a line break, so exact spacing wins over it.
    if written and not any("Spaces" in row[MISC] for row in tokens) and (starts := _align(written, tokens)):
        return written, starts
    text = _spaces(tokens[0], "SpacesBefore=") or ""
    starts = []
    for row in tokens:
        starts.append(len(text))
        text += row[FORM] if row is tokens[-1] else row[FORM] + space_after(row)
    return text, starts


def _align(text: str, tokens: list[Row]) -> list[int] | None:
    starts = []
    end = 0
    for row in tokens:
        start = text.find(row[FORM], end)
        if start != end and (start < 0 or not text[end:start].isspace()):
            return None
        starts.append(start)
        end = start + len(row[FORM])
    return starts if end == len(text) else None


def space_after(row: Row) -> str:
    exact = exact_space_after(row)
    return exact if exact is not None else "" if "SpaceAfter=No" in row[MISC] else " "


def exact_space_after(row: Row) -> str | None:
    return _spaces(row, "SpacesAfter=")


def _spaces(row: Row, key: str) -> str | None:
    if key not in row[MISC]:
        return None
    return _ESCAPE.sub(_unescape, row[MISC].partition(key)[2].partition("|")[0])


def _unescape(match: re.Match[str]) -> str:
    if len(match[1]) == 1:
        return _ESCAPED.get(match[1], match[0])
    character = chr(int(match[1][1:], 16))
    return character if character.isspace() or character in "\ufeff\u200b" else match[0]


def escape_spaces(spaces: str) -> str:
    """White space as the value of `SpacesAfter` or `SpacesBefore`."""
    return "".join(f"\\{_LETTERS[c]}" if c in _LETTERS else f"\\u{ord(c):04X}" for c in spaces)
