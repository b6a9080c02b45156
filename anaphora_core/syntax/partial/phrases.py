"""Chunks to noun phrases, with their complements, conjuncts and appositives (§3)."""

from collections.abc import Sequence

from anaphora_core.spanish.nouns import PARTITIVES
from anaphora_core.spanish.pronouns import PRONOUNS
from anaphora_core.syntax.partial.chunks import Arcs, Chunk

# Real phrases are shallower. It keeps the time linear on any input.
_DEEPEST = 12


def _modify(chunk: Chunk, governor: Chunk, relation: str, arcs: Arcs) -> None:
    chunk.governor = governor
    arcs.add(chunk.head.index, governor.head.index, relation)


def ancestors(chunk: Chunk) -> list[Chunk]:
    """A noun chunk and those that it modifies, nearest first."""
    line = [chunk]
    while (governor := line[-1].governor) is not None and len(line) < _DEEPEST:
        line.append(governor)
    return [member for member in line if member.kind == "noun"] or line


def _alike(noun: Chunk, candidates: Sequence[Chunk]) -> Chunk:
    """The candidate that a conjunct most resembles."""
    if noun.preposition:
        return next((c for c in candidates if c.preposition == noun.preposition), candidates[-1])

    def likeness(candidate: Chunk) -> int:
        same_head = candidate.head.pos == noun.head.pos
        return 2 * same_head + (candidate.is_determined == noun.is_determined) + (candidate.type == noun.type)

    return max(candidates, key=likeness)


def _list_goes_on(chunks: Sequence[Chunk], at: int) -> bool:
    """Whether the noun after a comma is a middle item of a list that ends in a conjunction."""
    for step in range(at + 1, min(at + 14, len(chunks) - 1)):
        chunk = chunks[step]
        if chunk.kind == "conjunction":
            return chunks[step + 1].is_bare_noun
        if chunk.kind not in ("noun", "comma") or chunk.preposition not in ("", "de"):
            break
    return False


def _conjoin(noun: Chunk, last: Chunk, verb: Chunk | None, after_comma: bool, arcs: Arcs) -> None:
    """`verb` is the one that is still to come."""
    line = ancestors(last)
    if after_comma and not noun.preposition:
        # A comma closes the complements of the item before it.
        line = [chunk for chunk in line if arcs.relations[chunk.head.index] not in ("nmod", "appos")] or line
    top = line[-1]
    # A plural verb shows that the whole subject is coordinated, and a singular one that it is not.
    makes_plural = (
        verb is not None and verb.number == "plural" and top.is_bare_noun and top.number != "plural"
    )
    if makes_plural and not noun.preposition and top.head.lemma not in PARTITIVES:
        first = top
    else:
        first = _alike(noun, line[:-1] if verb and verb.number == "singular" and len(line) > 1 else line)
    if arcs.relations[first.head.index] == "conj" and first.governor:
        first = first.governor
    _modify(noun, first, "conj", arcs)
    first.number = None


def _described(noun: Chunk, line: Sequence[Chunk]) -> Chunk | None:
    """The phrase that an appositive names or describes."""
    if noun.is_name and noun.type in ("person", None):
        return next((c for c in reversed(line) if c.type == "person" and c.head.pos != "PROPN"), None)
    fitting = [
        c for c in line if c.is_name != noun.is_name and c.number in (None, noun.number) and c.type != "time"
    ]
    return next((c for c in fitting if c.type == noun.type), fitting[0] if fitting else None)


def _after_comma(
    chunks: Sequence[Chunk], at: int, last: Chunk, verb: Chunk | None, is_adjunct: bool, arcs: Arcs
) -> None:
    """A bare noun after a comma is an item of a list, an appositive, or the subject of the `verb` to come."""
    noun, line = chunks[at], ancestors(last)
    if (noun.type == "time" and line[0].type != "time") or (noun.type != "time" and line[-1].type == "time"):
        return
    host = _described(noun, line)
    names_person = (
        host is not None and "person" in (host.type, noun.type) and {host.type, noun.type} <= {"person", None}
    )
    rest = (c for c in chunks[at + 1 : at + _DEEPEST] if c.kind in ("comma", "finite", "conjunction", "stop"))
    following = next(rest, None)
    is_closed = following is None or following.kind in ("comma", "stop")
    if verb and is_adjunct:
        if host and is_closed and (names_person or not noun.is_determined):
            _modify(noun, host, "appos", arcs)
    elif (
        not (names_person and is_closed and noun.is_name)
        and _list_goes_on(chunks, at)
        and not (verb and verb.number == "singular")
    ):
        _conjoin(noun, last, verb, False, arcs)
    elif (is_closed or not verb or not noun.agrees_with(verb)) and (
        host or not line[-1].preposition or following is None
    ):
        _modify(noun, host or line[-1], "appos", arcs)


def group(chunks: Sequence[Chunk], verb: Chunk | None, arcs: Arcs) -> None:
    """Attach prepositional phrases, conjuncts, appositives and participles to the nouns before them."""
    last: Chunk | None = None
    joint: Chunk | None = None
    # Whether the phrase in hand cannot be a subject.
    is_adjunct = False
    for at, chunk in enumerate(chunks):
        if chunk.kind in ("comma", "conjunction"):
            joint = chunk if chunk.head.form != ")" else None
            if chunk.head.form == ")" and last and last.governor:
                last = last.governor
            continue
        if chunk.kind == "other":
            last = last if chunk.head.pos == "PUNCT" or joint or verb else None
            continue
        if last is None or chunk.kind not in ("noun", "adjective", "nonfinite"):
            pass
        elif chunk.kind == "nonfinite":
            if not joint and (chunk.preposition == "de" or (verb and chunk.preposition)):
                _modify(chunk, last, "acl", arcs)
        elif chunk.kind == "adjective":
            agreeing = [c for c in ancestors(last) if c.number in (None, chunk.number)]
            _modify(chunk, agreeing[-1] if agreeing else last, "amod", arcs)
        elif last.kind == "nonfinite":
            if last.governor and not joint:
                _modify(chunk, last, "obl" if chunk.preposition else "obj", arcs)
        elif joint and joint.kind == "conjunction":
            if verb and is_adjunct and chunk.is_bare_noun and chunks[at - 2].kind == "comma":
                # Según Ana, ni el avión ni la pista sufrieron daños.
                last, joint, is_adjunct = chunk, None, False
                continue
            _conjoin(chunk, last, verb, chunks[at - 2].kind == "comma", arcs)
            arcs.add(joint.head.index, chunk.head.index, "cc")
        elif joint and joint.head.form == "(":
            _modify(chunk, last, "appos", arcs)
        elif joint and not chunk.preposition:
            _after_comma(chunks, at, last, verb, is_adjunct, arcs)
        elif chunk.preposition and not joint and _complements(chunk, last, verb is not None):
            _modify(chunk, last, "nmod", arcs)
        if chunk.governor is None:
            is_object = not joint and at > 0 and chunks[at - 1].kind in ("nonfinite", "adjective")
            is_adjunct = not chunk.is_bare_noun or chunk.type == "time" or is_object
        verb = None if chunk is verb else verb
        last = chunk if chunk.kind == "noun" or chunk.governor else None
        joint = None


def _complements(phrase: Chunk, noun: Chunk, before_verb: bool) -> bool:
    if noun.head.pos == "PRON" and noun.head.lower in PRONOUNS and phrase.preposition != "de":
        return False
    return before_verb or noun.kind == "adjective" or phrase.preposition in ("de", "sobre", "entre", "contra")
