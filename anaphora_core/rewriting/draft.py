"""A sentence while its words are changed, and the spelling that the changes call for."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import define, field

from anaphora_core.model.text import Token

Change = tuple[int, int, str]
"""A stretch of the original text, and what takes its place."""

_I_SOUND = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)
_O_SOUND = re.compile(r"h?[oó]", re.IGNORECASE)


def is_fused(before: Token, token: Token) -> bool:
    """Whether two tokens are one written word, as in *del* and *verlo*."""
    return before.end >= token.start and before.form.isalpha() and token.form.isalpha()


def coordinator(word: str, following: str) -> str:
    """*Y* is *e* before the sound of *i*, and *o* is *u* before that of *o*."""
    if word in ("y", "e"):
        return "e" if _I_SOUND.match(following) else "y"
    return "u" if _O_SOUND.match(following) else "o"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@define
class _Word:
    """A written word, with what is put around it."""

    start: int
    end: int
    written: str
    form: str
    """Empty once it is removed."""
    before: list[str] = field(factory=list)
    after: list[str] = field(factory=list)

    @property
    def text(self) -> str:
        return " ".join(filter(None, (*self.before, self.form, *self.after))).replace(" ,", ",")

    @property
    def has_new_start(self) -> bool:
        return bool(self.before) or self.form != self.written


@define
class Draft:
    """Its methods take the index of a token, and act on the written word that holds it."""

    source: str
    words: list[_Word]
    word_at: list[_Word]

    @classmethod
    def of(cls, source: str, tokens: Sequence[Token]) -> "Draft":
        words: list[_Word] = []
        word_at = []
        for token in tokens:
            start = words.pop().start if words and is_fused(tokens[token.index - 1], token) else token.start
            written = source[start : token.end]
            words.append(_Word(start, token.end, written, written))
            word_at.append(len(words) - 1)
        return cls(source, words, [words[at] for at in word_at])

    def written(self, index: int) -> str:
        return self.word_at[index].written

    def has_before(self, index: int) -> bool:
        return bool(self.word_at[index].before)

    def replace(self, index: int, text: str) -> None:
        self.word_at[index].form = text

    def put_before(self, index: int, text: str) -> None:
        self.word_at[index].before.append(text)

    def put_after(self, index: int, text: str, *, is_nearest: bool = False) -> None:
        after = self.word_at[index].after
        after.insert(0 if is_nearest else len(after), text)

    def changes(self) -> list[Change]:
        """What differs from the source once it is spelled right, from left to right."""
        is_in_capitals = "".join([word.written for word in self.words]).isupper()
        openers = [at for at, word in enumerate(self.words) if self._hands_on_capital(word)]
        for at in openers:
            if self.words[at].form == self.words[at].written:
                self.words[at].form = self.words[at].form.lower()
        for word, following in pairwise([word for word in self.words if word.text]):
            if following.has_new_start and self.source[word.end : word.end + 1].isspace():
                _join(word, following)
        texts = [word.text for word in self.words]
        for at in openers:
            heir = next((later for later in range(at, len(texts)) if texts[later]), at)
            texts[heir] = _capitalised(texts[heir])
        return self._merged(self._differences([text.upper() for text in texts] if is_in_capitals else texts))

    @staticmethod
    def _hands_on_capital(word: _Word) -> bool:
        # Only pronouns, verbs and particles are ever displaced, so the capital is never a name's.
        return word.has_new_start and word.written[:1].isupper()

    def _differences(self, texts: Sequence[str]) -> Iterator[Change]:
        for word, text in zip(self.words, texts, strict=True):
            if text == word.written:
                continue
            if not text:
                yield self._removal(word)
            elif text.startswith((f"{word.written} ", f"{word.written},")):
                yield word.end, word.end, text[len(word.written) :]
            elif text.endswith(f" {word.written}"):
                yield word.start, word.start, text[: -len(word.written)]
            else:
                yield word.start, word.end, text

    def _removal(self, word: _Word) -> Change:
        """A word takes one space with it, and never a line break."""
        if self.source[word.end : word.end + 1] in (" ", "\xa0"):
            return word.start, word.end + 1, ""
        return word.start - (self.source[word.start - 1 : word.start] == " "), word.end, ""

    @staticmethod
    def _merged(changes: Iterator[Change]) -> list[Change]:
        merged: list[Change] = []
        for start, end, text in changes:
            if merged and start <= merged[-1][1]:
                start, _, earlier = merged.pop()
                text = earlier + text
            merged.append((start, end, text))
        return merged


def _join(word: _Word, following: _Word) -> None:
    """Fit a word to the new one after it: *de el* is *del*, and *y Inés* is *e Inés*."""
    last, text = word.text.lower(), following.text
    if last in ("y", "e", "o", "u"):
        word.form = _like(word.form, coordinator(last, text))
    elif last in ("a", "á", "de") and (text == "el" or text.startswith("el ")):
        word.form = _like(word.form, "del" if last == "de" else "al")
        following.before, following.form, following.after = [], text[3:], []


def _like(model: str, text: str) -> str:
    return _capitalised(text) if model[:1].isupper() else text
