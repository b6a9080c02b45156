"""Chunks to clauses. Free conjunctions and finite verbs make the cuts (§3)."""

from collections.abc import Sequence

from attrs import define, field

from anaphora_core.spanish.pronouns import INTERROGATIVES
from anaphora_core.spanish.verbs import SPEECH_VERBS
from anaphora_core.syntax.partial.boundaries import (
    REACH,
    aside_end,
    has_verb_ahead,
    interrupts,
    is_free,
    reports_speech,
)
from anaphora_core.syntax.partial.chunks import Chunk


@define(eq=False)
class Segment:
    """The chunks of one clause, without those of the clauses inside it."""

    relation: str
    parent: "Segment | None" = None
    opener: Chunk | None = None
    before: Chunk | None = None
    """The last chunk of substance before the opener."""
    is_set_off: bool = False
    chunks: list[Chunk] = field(factory=list)
    verb: Chunk | None = None

    def cut(self, at: int) -> list[Chunk]:
        rest, self.chunks = self.chunks[at:], self.chunks[:at]
        return rest

    def commas(self) -> list[int]:
        """The places of the commas after the verb."""
        start = self.chunks.index(self.verb) if self.verb else 0
        return [at for at in range(start, len(self.chunks)) if self.chunks[at].kind in ("comma", "stop")]

    def has_noun(self) -> bool:
        return any(chunk.is_bare_noun and chunk.type != "time" for chunk in self.chunks)


def _awaits_verb(stack: Sequence[Segment]) -> bool:
    return any(segment.verb is None for segment in stack)


def _subject_start(segment: Segment, verb: Chunk) -> int | None:
    """Where the subject of a later verb starts among the chunks that this clause has taken."""
    chunks = segment.chunks
    start = chunks.index(segment.verb) if segment.verb else 0
    cuts = [at for at in range(start, len(chunks) - 1) if chunks[at].kind in ("comma", "stop", "conjunction")]
    fitting = []
    for at in cuts:
        noun = chunks[at + 1]
        if not noun.is_bare_noun or noun.type == "time" or chunks[at].head.form == "(":
            continue
        is_joined = verb.number == "plural" and any(chunks[c].kind == "conjunction" for c in cuts if c > at)
        if noun.agrees_with(verb) or is_joined:
            fitting.append(at)
    commas = segment.commas()
    if commas and chunks[-1].kind != "comma" and commas[-1] in fitting:
        return commas[-1]
    for at in fitting:
        is_apposed = (
            chunks[at].kind == "comma"
            and chunks[at - 1].kind == "noun"
            and commas[-2:] == [at, len(chunks) - 1]
        )
        if not is_apposed and (
            chunks[at].kind != "conjunction" or chunks[at - 1].kind == "comma" or at == fitting[-1]
        ):
            return at
    return None


def _words_of_next(stack: Sequence[Segment], verb: Chunk, waiting: Segment | None) -> list[Chunk]:
    """Take from the open clauses the chunks that belong to a later verb."""
    top = stack[-1]
    commas = top.commas()
    start = None if waiting and waiting.has_noun() else _subject_start(top, verb)
    if start is None and waiting is None and top.relation == "acl" and len(stack) > 1:
        # Llegó Ana, y Luis, que la esperaba, sonrió.
        outer = stack[-2]
        if (start := _subject_start(outer, verb)) is not None:
            return outer.cut(start) + top.cut(commas[-1] if commas else len(top.chunks))
    if start is None and not commas and not (waiting and waiting.has_noun()):
        # Por lo que respecta al plan el ministro calló.
        last = top.chunks[-1]
        if (
            last.is_bare_noun
            and last.is_determined
            and last.agrees_with(verb)
            and top.opener
            and top.opener.preposition
        ):
            start = len(top.chunks) - 1
    return top.cut(start if start is not None else commas[-1] if commas else len(top.chunks))


def _place_verb(verb: Chunk, reports: bool, stack: list[Segment], segments: list[Segment]) -> None:
    if stack[-1].verb is not None or reports:
        waiting = None if reports else next((s for s in reversed(stack) if s.verb is None), None)
        rest = stack[-1].cut(len(stack[-1].chunks) - 1) if reports else _words_of_next(stack, verb, waiting)
        if waiting is None:
            waiting = Segment("conj", stack[0])
            segments.append(waiting)
            is_tag = verb.head.lemma in SPEECH_VERBS and not any(chunk.is_bare_noun for chunk in rest)
            if is_tag and rest:
                # In `"…", dijo Ana` the quotation is the object of the last verb.
                root = stack[0]
                while root.parent:
                    root = root.parent
                root.parent, root.relation = waiting, "ccomp"
                waiting.parent, waiting.relation = None, "root"
            stack[:] = [waiting]
        while stack[-1] is not waiting:
            stack.pop()
        waiting.chunks += rest
    stack[-1].chunks.append(verb)
    stack[-1].verb = verb


def _subordinate(chunks: Sequence[Chunk], at: int, stack: list[Segment]) -> Segment:
    opener, top = chunks[at], stack[-1]
    # In *dos de los cuales* the subject comes before the relative.
    is_partitive = opener.preposition == "de" and opener.head.lower == "cuales" and len(top.chunks) > 2
    is_partitive = is_partitive and top.chunks[-1].is_bare_noun and top.chunks[-2].kind == "comma"
    own = top.cut(len(top.chunks) - 1) if is_partitive else []
    previous = [chunk for chunk in top.chunks[-4:] if chunk.kind not in ("comma", "other")]
    before = previous[-1] if previous else None
    is_set_off = at > 0 and chunks[at - 1].kind == "comma"
    if opener.kind == "relative":
        relation = "ccomp" if opener.head.lower in INTERROGATIVES else "acl"
    elif opener.head.lower in ("que", "cómo") and opener.preposition in ("", "de", "en", "a"):
        relation = "acl" if opener.preposition and before and before.kind == "noun" else "ccomp"
    else:
        relation = "advcl"
    return Segment(relation, top, opener, before, is_set_off, own)


def _coordinate(chunks: Sequence[Chunk], at: int, stack: list[Segment]) -> Segment:
    """Open the next conjunct, beside the clause that it most likely continues."""
    following = chunks[at + 1]
    repeats_opener = following.head.lower == "que"
    verb = next((chunk for chunk in chunks[at + 1 : at + REACH] if chunk.kind == "finite"), None)
    if repeats_opener:
        twins = [segment for segment in stack if segment.opener and segment.opener.head.lower == "que"]
    else:
        twins = [s for s in stack if s.verb and verb and _same_inflection(s.verb, verb)]
        if twins and twins[0] is stack[0] and verb and verb.head.lemma in SPEECH_VERBS:
            twins = twins[:1]
    sibling = twins[-1] if twins else next(segment for segment in stack if segment.verb)
    while stack.pop() is not sibling:
        pass
    return Segment("conj", sibling, chunks[at])


def _same_inflection(one: Chunk, other: Chunk) -> bool:
    return one.number == other.number and one.head.morphology.tense == other.head.morphology.tense


def segment(chunks: Sequence[Chunk]) -> list[Segment]:
    """The clauses of a sentence, in the order in which they open."""
    segments = [Segment("root")]
    stack = segments.copy()
    # An aside has a stack of its own. This is where it ends, and what it interrupted.
    aside: tuple[int, list[Segment]] | None = None
    for at, chunk in enumerate(chunks):
        top = stack[-1]
        opened = None
        if aside and at == aside[0]:
            stack, aside = aside[1], None
            stack[-1].chunks.append(chunk)
        elif not aside and chunk.kind == "comma" and (end := aside_end(chunks, at)):
            top.chunks.append(chunk)
            aside, stack = (end, stack), []
            if chunks[at + 1].kind == "relative":
                stack = [top]
            else:
                opened = Segment("parataxis", top)
        elif chunk.kind == "finite" and not aside and _awaits_verb(stack) and interrupts(chunks, at):
            end = next(step for step in range(at, len(chunks)) if chunks[step].kind == "comma")
            aside, stack = (end, stack), []
            opened = Segment("parataxis", top, chunks=[chunk], verb=chunk)
        elif chunk.kind == "finite":
            reports = (
                not aside
                and reports_speech(chunks, at)
                and (
                    stack[0].verb is not None or "que" not in [c.head.lower for c in chunks[at + 1 : at + 3]]
                )
            )
            _place_verb(chunk, reports, stack, segments)
        elif chunk.kind in ("subordinator", "relative") and has_verb_ahead(chunks, at):
            if (
                chunk.head.lower == "que"
                and top.relation == "conj"
                and top.opener
                and not top.chunks
                and not chunk.is_determined
            ):
                top.before, top.opener = top.opener, chunk
            else:
                opened = _subordinate(chunks, at, stack)
        elif chunk.kind == "conjunction" and top.verb and is_free(chunks, at, _awaits_verb(stack)):
            opened = _coordinate(chunks, at, stack)
        elif chunk.kind == "stop" and (top.verb or chunk.head.form == ".") and has_verb_ahead(chunks, at):
            opened = Segment("parataxis" if chunk.head.form == ":" else "conj", stack[0], chunk)
            stack = []
        else:
            top.chunks.append(chunk)
        if opened:
            segments.append(opened)
            stack.append(opened)
    return segments
