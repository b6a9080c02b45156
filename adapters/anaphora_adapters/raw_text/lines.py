"""Analysed sentences as lines of CoNLL-U, which hold every character of the text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence, Set

from attrs import evolve

from anaphora_adapters.corefud.readings import NOT_READ, READ_AS, REST_OF_WORD
from anaphora_adapters.corefud.spacing import escape_spaces
from anaphora_adapters.raw_text.analysis import Word

_CHUNK = re.compile(r"[^\s\ufeff\u200b]+")
_BROKEN = re.compile(r"[\r\n\ufeff\u200b]|\s\s")
_MARKUP = "_\tSYM\t_\t_"
_REST = "_\tX\t_\t_"


def with_markup(text: str, sentences: Sequence[list[Word]], paragraphs: Set[int]) -> list[list[Word]]:
    """The sentences, with a row for each run of characters that no word covers.

    `paragraphs` holds the index of each sentence that opens one.
    """
    full: list[list[Word]] = []
    done = 0
    for index, sentence in enumerate(sentences):
        rows: list[Word] = []
        for word in sentence:
            if word.start < done:  # Two tokens from one character.
                word = evolve(word, start=done)
            cut = done
            if full and not rows:  # What touches a sentence, or ends its paragraph, stays with it.
                touching = _CHUNK.match(text, done, word.start)
                cut = touching.end() if touching else done
                if index not in paragraphs:
                    cut = max(cut, text.rfind(" ", done, word.start))
                else:
                    cut = max(cut, text.rfind("\n", done, word.start))
                full[-1] += _markup(text, done, cut, full[-1])
            rows += _markup(text, cut, word.start, sentence)
            rows += _parts(text, word)
            done = max(done, word.end)
        full.append(rows)
    full[-1] += _markup(text, done, len(text), full[-1])
    return full


def _markup(text: str, start: int, end: int, sentence: Sequence[Word]) -> list[Word]:
    chunks = list(_CHUNK.finditer(text, start, end))
    root = next((word.head for word in sentence if word.head == word.start), None) if chunks else None
    return [Word(*chunk.span(), "", _MARKUP, root, "dep") for chunk in chunks]


def _parts(text: str, word: Word) -> list[Word]:
    """FORM cannot hold a line break, so *cua-derno* on two lines takes two rows."""
    if not _BROKEN.search(text, word.start, word.end):
        return [word] if word.start < word.end else []
    first, *rest = (chunk.span() for chunk in _CHUNK.finditer(text, word.start, word.end))
    head = None if word.head is None else word.start
    return [evolve(word, end=first[1]), *(Word(*span, "", _REST, head, REST_OF_WORD) for span in rest)]


def lines(text: str, sentences: Sequence[list[Word]], paragraphs: Set[int], name: str) -> Iterator[str]:
    yield f"# newdoc id = {name}"
    next_starts = iter([*(word.start for sentence in sentences for word in sentence), len(text)])
    gap = text[: next(next_starts)]
    for index, sentence in enumerate(sentences):
        if index == 0 or index in paragraphs:
            yield "# newpar"
        yield f"# sent_id = {name.replace('/', '_')}-s{index + 1}"  # UD keeps the slash for translations.
        yield f"# text = {' '.join(_CHUNK.findall(text, sentence[0].start, sentence[-1].end))}"
        ids = {word.start: number for number, word in enumerate(sentence, 1)}
        for number, word in enumerate(sentence, 1):
            misc = [f"SpacesBefore={escape_spaces(gap)}"] if gap and index == 0 and number == 1 else []
            gap = text[word.end : next(next_starts)]
            # UD lets no document end with `SpaceAfter=No`, so there nothing stands for no space.
            if gap != ("" if word is sentences[-1][-1] else " "):
                misc.append(f"SpacesAfter={escape_spaces(gap)}" if gap else "SpaceAfter=No")
            form = re.sub(r"\s", " ", text[word.start : word.end])
            if word.tags in (_MARKUP, _REST):
                misc.append(NOT_READ)
            elif word.reading not in ("", unicodedata.normalize("NFC", form)) and "|" not in word.reading:
                misc.append(f"{READ_AS}{word.reading}")
            head = None if word.head is None else 0 if word.head == word.start else ids.get(word.head, 0)
            tree = "_\t_" if head is None else f"{head}\t{word.relation if head else 'root'}"
            yield f"{number}\t{form}\t{word.tags}\t{tree}\t_\t{'|'.join(sorted(misc)) or '_'}"
        yield ""
