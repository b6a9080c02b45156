"""Users' text on a terminal stays text."""

import re

# Control characters but tab and line feed, the overrides of direction, and undecoded bytes.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with whatever could drive a terminal spelled out, as `\\x1b`.

    Hand the result to `rich` as a `Text`, so that square brackets are not read as markup.
    """
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode("ascii"), text)
