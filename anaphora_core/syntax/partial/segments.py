"""Chunks to clauses. Free conjunctions and finite verbs make the cuts (§3)."""

from collections.abc import Sequence

from attrs import define, field

from anaphora_core.model import words
from anaphora_core.syntax.partial.chunks import Chunk

# How far past a conjunction its verb is looked for.
_REACH = 12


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


def _is_free(chunks: Sequence[Chunk], at: int, stack: Sequence[Segment]) -> bool:
    """Whether a conjunction joins clauses, and not noun or prepositional phrases."""
    if stack[-1].verb is None:
        return False
    awaited = any(segment.verb is None and segment.has_noun() for segment in stack)
    has_noun = False
    for step, chunk in enumerate(chunks[at + 1 : at + _REACH]):
        if chunk.kind == "finite":
            return not (has_noun and awaited)
        if chunk.kind == "subordinator":
            return not has_noun
        if chunk.kind in ("relative", "conjunction", "stop") or (chunk.kind == "nonfinite" and not step):
            break
        if chunk.kind == "comma" and step and chunks[at + 1].kind != "comma":
            break
        has_noun = has_noun or chunk.is_bare_noun
    return (
        chunks[at].head.lower in ("pero", "sino") and at + 1 < len(chunks) and chunks[at + 1].kind == "noun"
    )


def _start_of_next(segment: Segment, verb: Chunk, needs_subject: bool) -> int:
    """Where the words of a later verb start among those that this clause has taken."""
    commas = segment.commas()
    chunks = segment.chunks
    if needs_subject:
        for at in commas:
            noun = chunks[at + 1] if at + 1 < len(chunks) else None
            if noun and noun.is_bare_noun and noun.agrees_with(verb) and chunks[at].head.form != "(":
                is_apposed = chunks[at - 1].kind == "noun" and chunks[-1].kind == "comma" and at == commas[-2]
                if not is_apposed:
                    return at
    return commas[-1] if commas else len(chunks)


def _place_verb(verb: Chunk, stack: list[Segment], segments: list[Segment]) -> None:
    top = stack[-1]
    if top.verb is not None:
        waiting = next((segment for segment in reversed(stack) if segment.verb is None), None)
        rest = top.cut(_start_of_next(top, verb, waiting is None or not waiting.has_noun()))
        if waiting is None:
            waiting = Segment("conj", stack[0])
            segments.append(waiting)
            is_tag = verb.head.lemma in words.SPEECH_VERBS and not any(chunk.is_bare_noun for chunk in rest)
            if is_tag and rest and stack[0].parent is None:
                # In `"…", dijo Ana` the quotation is the object of the last verb.
                stack[0].parent, stack[0].relation = waiting, "ccomp"
                waiting.parent, waiting.relation = None, "root"
            stack[:] = [waiting]
        while stack[-1] is not waiting:
            stack.pop()
        waiting.chunks += rest
    stack[-1].chunks.append(verb)
    stack[-1].verb = verb


def _has_verb_ahead(chunks: Sequence[Chunk], at: int) -> bool:
    """A comparison such as *más que Ana* opens no clause."""
    compares = chunks[at].head.lower == "como" or (
        chunks[at].head.lower == "que" and at > 0 and chunks[at - 1].head.lower in ("más", "menos", "igual")
    )
    for step in range(at + 1, min(at + 3 if compares else len(chunks), len(chunks))):
        if chunks[step].kind == "finite":
            return True
    return False


def _subordinate(chunks: Sequence[Chunk], at: int, stack: list[Segment]) -> Segment:
    opener, top = chunks[at], stack[-1]
    previous = [chunk for chunk in top.chunks[-4:] if chunk.kind not in ("comma", "other")]
    before = previous[-1] if previous else None
    is_set_off = at > 0 and chunks[at - 1].kind == "comma"
    if opener.kind == "relative":
        relation = "acl"
    elif opener.head.lower in ("que", "cómo") and opener.preposition in ("", "de", "en", "a"):
        relation = "acl" if opener.preposition and before and before.kind == "noun" else "ccomp"
    else:
        relation = "advcl"
    return Segment(relation, top, opener, before, is_set_off)


def _coordinate(chunks: Sequence[Chunk], at: int, stack: list[Segment]) -> Segment:
    """Open the next conjunct, beside the clause that it most likely continues."""
    following = chunks[at + 1]
    repeats_opener = following.head.lower == "que"
    verb = next((chunk for chunk in chunks[at + 1 : at + _REACH] if chunk.kind == "finite"), None)
    if repeats_opener:
        twins = [segment for segment in stack if segment.opener and segment.opener.head.lower == "que"]
    else:
        twins = [s for s in stack if s.verb and verb and _same_inflection(s.verb, verb)]
        if twins and twins[0] is stack[0] and verb and verb.head.lemma in words.SPEECH_VERBS:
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
    for at, chunk in enumerate(chunks):
        top = stack[-1]
        opened = None
        if chunk.kind == "finite":
            _place_verb(chunk, stack, segments)
        elif chunk.kind in ("subordinator", "relative") and _has_verb_ahead(chunks, at):
            if chunk.head.lower == "que" and top.relation == "conj" and top.opener and not top.chunks:
                top.before, top.opener = top.opener, chunk
            else:
                opened = _subordinate(chunks, at, stack)
        elif chunk.kind == "conjunction" and _is_free(chunks, at, stack):
            opened = _coordinate(chunks, at, stack)
        elif chunk.kind == "stop" and stack[0].verb and _has_verb_ahead(chunks, at):
            opened = Segment("conj", stack[0], chunk)
            stack.clear()
        else:
            top.chunks.append(chunk)
        if opened:
            segments.append(opened)
            stack.append(opened)
    return segments
