"""The notation of the registry's examples, and of the cases in `cases.toml`. See README.md."""

import re
import tomllib
from pathlib import Path

from attrs import frozen

from anaphora_core.rules.registry import DETECTION_CUES, LINK_CUES, RULES

REGISTRIES = {"rules": RULES, "detection": DETECTION_CUES, "links": LINK_CUES}
MORE_CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))

_COMMENT = re.compile(r"(.*?) ?(?:\(([^()]*)\))?")
_STARRED = re.compile(r"\*([^*]+)\*")
_DENIAL = re.compile(r"\bnot\b|\bthen\b")
_STOP = re.compile(r"(?<=[.?]) ")


@frozen
class Case:
    """A text, and whether a predicate holds of what is starred in it."""

    marked: str
    holds: bool
    named: str = ""
    """A phrase that the comment stars, in place of the text."""
    from_tags: bool = False

    @property
    def text(self) -> str:
        return _plain(self.marked)

    @property
    def sentences(self) -> list[str]:
        return _STOP.split(self.text)

    @property
    def stars(self) -> list[range]:
        """The offsets in `text` of each starred stretch."""
        ends = [(len(_plain(self.marked[: m.end()])), len(m[1])) for m in _STARRED.finditer(self.marked)]
        return [range(end - length, end) for end, length in ends]

    @property
    def gap(self) -> int | None:
        """The offset in `text` of the last Ø."""
        return len(_plain(self.marked.rpartition("Ø")[0])) if "Ø" in self.marked else None


def _plain(marked: str) -> str:
    return marked.replace("Ø ", "").replace("*", "")


def _read(written: str, default_text: str = "") -> list[Case]:
    match = _COMMENT.fullmatch(written)
    assert match
    text, comment = match[1] or default_text, match[2] or ""
    granted, *denied = _DENIAL.split(comment, maxsplit=1)
    from_tags = "no HEAD column" in comment
    named = [(name, True) for name in _STARRED.findall(granted)]
    named += [(name, False) for name in _STARRED.findall("".join(denied))]
    return [Case(text, holds, name) for name, holds in named] or [Case(text, not denied, "", from_tags)]


def cases_of(registry: str, name: str) -> list[Case]:
    """Those of a predicate's own example, then those of `cases.toml`."""
    own = _read(REGISTRIES[registry].entry(name).example)
    more = MORE_CASES[registry].get(name, [])
    return own + [case for written in more for case in _read(written, own[0].marked)]
