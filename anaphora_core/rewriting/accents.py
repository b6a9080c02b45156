"""The spelling of a verb whose enclitics change: the stress stays, and the written accent follows it."""

import re
from collections.abc import Sequence

_PLAIN = str.maketrans("áéíóú", "aeiou")
_ACCENTED = str.maketrans("aeiou", "áéíóú")
# One match for each syllable: a strong or accented vowel with its glides, or else weak vowels alone.
_NUCLEUS = re.compile(r"[iuü]*[aeoáéíóú](?:[iu](?![aeoáéó]))?|[iuü]+")
_HIATUS = re.compile(r"[aeo]h?[íú]|[íú]h?[aeo]")


def _vowels(word: str) -> list[int]:
    """The place of the vowel that carries each syllable."""
    places = []
    for nucleus in _NUCLEUS.finditer(word):
        strong = [at for at in range(*nucleus.span()) if word[at] not in "iuü"]
        places.append(strong[0] if strong else nucleus.end() - 1)
    return places


def _unmarked_stress(word: str) -> int:
    vowels = _vowels(word)
    return vowels[-2] if len(vowels) > 1 and word[-1] in "aeiouns" else vowels[-1]


def with_enclitics(written: str, old: Sequence[str], new: Sequence[str]) -> str:
    """A word in lower case with other enclitics: *dárselo* to *darle*, *cómpralo* to *compra*."""
    host = written[: len(written) - len("".join(old))]
    if not _vowels(host):
        return host + "".join(new)
    marked = [at for at, letter in enumerate(host) if letter in "áéíóú"]
    stress = marked[0] if marked else min(_unmarked_stress(written), _vowels(host)[-1])
    if host.endswith("mo") and old[0] in ("se", "nos") and old[0] not in new[:1]:
        host += "s"  # *Digámoselo* had lost it.
    if _HIATUS.search(host):
        return host + "".join(new)
    word = host.translate(_PLAIN) + "".join(new)
    if word == "de":
        return "dé"
    if stress == _unmarked_stress(word):
        return word
    return word[:stress] + word[stress].translate(_ACCENTED) + word[stress + 1 :]
