"""Looking ahead from a chunk, to tell whether a clause starts there."""

from collections.abc import Sequence
from itertools import takewhile

from anaphora_core.spanish.verbs import SPEECH_VERBS
from anaphora_core.syntax.partial.chunks import Chunk

# How far past a conjunction its verb is looked for.
REACH = 12
_ASIDE = 30


def has_verb_ahead(chunks: Sequence[Chunk], at: int) -> bool:
    """A comparison such as *más que Ana* opens no clause."""
    compares = chunks[at].head.lower == "como" or (
        chunks[at].head.lower == "que" and at > 0 and chunks[at - 1].head.lower in ("más", "menos", "igual")
    )
    if chunks[at].head.lower == "aunque" and [c.kind for c in chunks[at + 1 : at + 3]] == [
        "adjective",
        "comma",
    ]:
        return False
    for step in range(at + 1, min(at + 3 if compares else at + 2 * _ASIDE, len(chunks))):
        if chunks[step].kind == "finite":
            return True
        if chunks[step].head.form in (".", ";") and chunks[at].kind != "stop":
            break
    return False


def reports_speech(chunks: Sequence[Chunk], at: int) -> bool:
    """Whether a verb of speech follows what was said: `"…", dijo`."""
    if at < 2 or chunks[at - 1].kind != "comma" or chunks[at].head.lemma not in SPEECH_VERBS:
        return False
    return chunks[at - 2].head.form in ('"', "»", "”")


def interrupts(chunks: Sequence[Chunk], at: int) -> bool:
    """Whether a verb of speech is set off inside what was said: *el plan, explicó, fracasará*."""
    if not at or chunks[at - 1].kind != "comma" or chunks[at].head.lemma not in SPEECH_VERBS:
        return False
    is_closed = False
    for chunk in chunks[at + 1 : at + REACH]:
        if chunk.kind == "finite":
            return is_closed
        if chunk.kind in ("subordinator", "relative", "conjunction", "stop"):
            break
        is_closed = is_closed or chunk.kind == "comma"
    return False


def aside_end(chunks: Sequence[Chunk], at: int) -> int | None:
    """The end of the brackets or dashes that open here, if they hold a clause."""
    mark = chunks[at].head.form
    if mark == "," or mark == ")" or not at:
        return None
    closing, has_verb = ")" if mark == "(" else mark, False
    for step in range(at + 1, min(at + _ASIDE, len(chunks))):
        if chunks[step].head.form == closing:
            return step if has_verb else None
        has_verb = has_verb or chunks[step].kind == "finite"
    return None


def _ends_list(chunks: Sequence[Chunk], at: int) -> bool:
    """*Compró pan y leche, pagó…*: one noun and one comma make no subject with its appositive."""
    between = list(takewhile(lambda chunk: chunk.kind != "finite", chunks[at + 1 : at + REACH]))
    commas = sum(chunk.kind == "comma" for chunk in between)
    return commas == 1 and between[0].kind == "noun" and chunks[at - 1].kind != "comma"


def is_free(chunks: Sequence[Chunk], at: int, awaited: bool) -> bool:
    """Whether a conjunction joins clauses, and not noun or prepositional phrases.

    `awaited` says that an open clause still lacks its verb.
    """
    has_noun = has_comma = False
    for step, chunk in enumerate(chunks[at + 1 : at + REACH]):
        if chunk.kind == "finite":
            if has_comma:
                return (
                    not awaited and not reports_speech(chunks, at + 1 + step) and not _ends_list(chunks, at)
                )
            return not (has_noun and awaited)
        if chunk.kind == "subordinator":
            return not has_noun and not has_comma and (step < 2 or chunk.head.lower != "que")
        if chunk.kind == "relative" and not step and chunk.head.lower == "que" and not chunk.is_determined:
            return True
        if chunk.kind == "relative" and not step and not chunk.preposition:
            # Y lo que hago es trabajar.
            ahead = takewhile(lambda other: other.kind != "stop", chunks[at + 2 : at + REACH])
            return (
                not awaited
                and [
                    o.kind for o in ahead if o.kind in ("finite", "subordinator", "conjunction", "relative")
                ][:2]
                == ["finite"] * 2
            )
        if chunk.kind in ("relative", "conjunction", "stop") or (chunk.kind == "nonfinite" and not step):
            break
        has_comma = has_comma or (chunk.kind == "comma" and chunks[at + 1].kind != "comma")
        has_noun = has_noun or chunk.is_bare_noun
    return (
        chunks[at].head.lower in ("pero", "sino")
        and at + 1 < len(chunks)
        and chunks[at + 1].kind == "noun"
        and chunks[at - 1].kind == "comma"
        and has_verb_ahead(chunks, at)
    )
