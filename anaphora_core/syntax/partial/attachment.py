"""Chunks to phrases and roles: what modifies what, and which phrase is the subject (§3.1)."""

from collections.abc import Sequence

from anaphora_core.model import words
from anaphora_core.model.text import ROOT
from anaphora_core.syntax.partial.chunks import Arcs, Chunk
from anaphora_core.syntax.partial.segments import Segment

_AGENTS = ("person", "company")
_CLAUSAL_SUBJECT_VERBS = words.EXPERIENCER_VERBS | {"ser", "resultar", "valer", "caber"}


def _modify(chunk: Chunk, governor: Chunk, relation: str, arcs: Arcs) -> None:
    chunk.governor = governor
    arcs.add(chunk.head.index, governor.head.index, relation)


def _ancestors(chunk: Chunk) -> list[Chunk]:
    """A noun chunk and those that it modifies, nearest first."""
    line = [chunk]
    while (governor := line[-1].governor) is not None:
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


def _conjoin(noun: Chunk, last: Chunk, arcs: Arcs) -> None:
    first = _alike(noun, _ancestors(last))
    if arcs.relations[first.head.index] == "conj" and first.governor:
        first = first.governor
    _modify(noun, first, "conj", arcs)
    first.number = None


def _appose(noun: Chunk, last: Chunk, following: Chunk | None, arcs: Arcs) -> None:
    line = _ancestors(last)
    if following and following.kind == "finite" and line[-1].preposition:
        return
    if noun.type == "time" and line[0].type != "time":
        return
    if noun.is_name and noun.type in ("person", None):
        host = next((c for c in line if c.type == "person" and not c.is_name), None)
    else:
        host = next((c for c in line if c.is_name != noun.is_name and c.number in (None, noun.number)), None)
    if host or not line[-1].preposition or following is None:
        _modify(noun, host or line[-1], "appos", arcs)


def _group(chunks: Sequence[Chunk], verb: Chunk | None, arcs: Arcs) -> None:
    """Attach prepositional phrases, conjuncts, appositives and participles to the nouns before them."""
    last: Chunk | None = None
    joint: Chunk | None = None
    before_verb = verb is not None
    for at, chunk in enumerate(chunks):
        if chunk.kind in ("comma", "conjunction"):
            joint = chunk if chunk.head.form != ")" else None
            if chunk.head.form == ")" and last and last.governor:
                last = last.governor
            continue
        if chunk.kind == "other":
            last = last if chunk.head.pos == "PUNCT" or joint or before_verb else None
            continue
        if last is None or chunk.kind not in ("noun", "adjective", "nonfinite"):
            pass
        elif chunk.kind == "nonfinite":
            if not joint and (chunk.preposition == "de" or (before_verb and chunk.preposition)):
                _modify(chunk, last, "acl", arcs)
        elif chunk.kind == "adjective":
            agreeing = [c for c in _ancestors(last) if c.number in (None, chunk.number)]
            _modify(chunk, agreeing[-1] if agreeing else last, "amod", arcs)
        elif last.kind == "nonfinite":
            if last.governor and not joint:
                _modify(chunk, last, "obl" if chunk.preposition else "obj", arcs)
        elif joint and joint.kind == "conjunction":
            _conjoin(chunk, last, arcs)
            arcs.add(joint.head.index, chunk.head.index, "cc")
        elif joint and joint.head.form == "(":
            _modify(chunk, last, "appos", arcs)
        elif joint and not chunk.preposition:
            if _list_goes_on(chunks, at) and not (before_verb and _ancestors(last)[-1].preposition):
                _conjoin(chunk, last, arcs)
            else:
                rest = (c for c in chunks[at + 1 :] if c.kind != "noun" or not c.preposition)
                following = next(rest, None)
                if not (before_verb and _ancestors(last)[-1].preposition and not chunk.is_name):
                    _appose(chunk, last, following, arcs)
        elif chunk.preposition and not joint and _complements(chunk, last, before_verb):
            _modify(chunk, last, "nmod", arcs)
        before_verb = before_verb and chunk is not verb
        last = chunk if chunk.kind == "noun" or chunk.governor else None
        joint = None


def _complements(phrase: Chunk, noun: Chunk, before_verb: bool) -> bool:
    if noun.head.pos == "PRON" and noun.head.lower in words.PRONOUNS and phrase.preposition != "de":
        return False
    return before_verb or noun.kind == "adjective" or phrase.preposition in ("de", "sobre", "entre", "contra")


def _preverbal_subject(free: Sequence[Chunk], verb: Chunk, arcs: Arcs) -> Chunk | None:
    """The phrase left of the verb that agrees with it in person and number."""
    nouns: list[Chunk] = []
    infinitive = None
    for chunk in free[: free.index(verb)]:
        if chunk.kind == "nonfinite" or chunk.kind == "comma":
            infinitive = chunk if chunk.kind == "nonfinite" else None
        elif chunk.is_bare_noun and infinitive is None:
            nouns.append(chunk)
    agreeing = [noun for noun in nouns if noun.agrees_with(verb)]
    untimed = [noun for noun in agreeing if noun.type != "time"]
    if untimed:
        return next((noun for noun in untimed if noun.is_determined), untimed[0])
    if agreeing and verb.head.lemma in words.COPULAS | words.UNACCUSATIVE_VERBS:
        return agreeing[-1]
    if verb.person == 3:
        # La mayoría de los vecinos votaron.
        return next((noun for noun in nouns if noun.type in ("quantity", "company")), None)
    return None


def _postverbal_subject(
    segment: Segment, free: Sequence[Chunk], verb: Chunk, has_object: bool
) -> Chunk | None:
    """With no tree to say so, agreement, the verb and its clitics tell a late subject from an object."""
    rest = free[free.index(verb) + 1 :]
    noun = None
    for chunk in rest:
        if chunk.kind == "nonfinite":
            break
        if chunk.is_bare_noun and chunk.type != "time":
            noun = chunk
            break
    if noun is None or not noun.agrees_with(verb) or verb.person != 3:
        return None
    lemma = (verb.last_verb or verb.head).lemma
    if lemma in ("haber", "ser"):
        return None
    is_agent = noun.is_determined and (noun.type in _AGENTS or (noun.is_name and noun.type is None))
    if "se" in verb.clitics:
        return noun if is_agent or lemma not in words.PRONOMINAL_VERBS else None
    is_tag = lemma in words.SPEECH_VERBS and (
        segment.relation in ("advcl", "conj") or free[0].kind == "comma"
    )
    takes_no_object = (
        has_object
        or verb.is_passive
        or any(clitic in words.ACCUSATIVES for clitic in verb.clitics)
        or lemma in words.UNACCUSATIVE_VERBS
        or (bool(verb.clitics) and lemma in words.EXPERIENCER_VERBS)
        or (is_tag and (segment.opener is None or segment.opener.kind == "subordinator"))
    )
    # A person who is an object takes *a*.
    return noun if takes_no_object or (is_agent and lemma != "tener") else None


def _host(segment: Segment) -> Chunk | None:
    """The noun that a relative or complement clause modifies."""
    opener, before, verb = segment.opener, segment.before, segment.verb
    if opener is None or before is None or opener.type == "abstract":
        return None
    if before.kind != "noun" and before.governor is None:
        return None
    line = _ancestors(before)
    number = opener.number or (verb.number if verb and not segment.has_noun() else None)
    line = [noun for noun in line if noun.number in (None, number)] if number else line
    if opener.head.lower.startswith("quien"):
        line = [noun for noun in line if noun.type in ("person", None)] or line
    elif segment.is_set_off:
        line = [noun for noun in line if noun.is_determined and noun.type not in ("address", "time")] or line
    return line[0] if line else before


def _relative_role(segment: Segment, free: Sequence[Chunk], host: Chunk | None, has_subject: bool) -> str:
    opener, verb = segment.opener, segment.verb
    assert opener is not None
    if opener.preposition or opener.head.lower in ("donde", "cuando"):
        return "obl"
    if verb is None or has_subject or verb.person != 3:
        return "obj"
    if host and host.number not in (None, verb.number):
        return "obj"
    if opener.type == "abstract" and verb.number == "plural":
        return "obj"
    after = free[free.index(verb) + 1 :]
    noun = next((chunk for chunk in after[:2] if chunk.kind == "noun"), None)
    if noun and noun.is_bare_noun and noun.is_determined and noun.type in _AGENTS and noun.agrees_with(verb):
        host_acts = host is not None and host.type in _AGENTS
        return "nsubj" if host_acts or verb.head.lemma == "ser" else "obj"
    return "nsubj"


def _assign_roles(segment: Segment, host: Chunk | None, arcs: Arcs) -> Chunk | None:
    """Attach a clause's free chunks to its verb, and return its head."""
    free = [chunk for chunk in segment.chunks if arcs.heads[chunk.head.index] == ROOT]
    verb, opener = segment.verb, segment.opener
    head = verb or next((chunk for chunk in free if chunk.kind == "noun"), free[0] if free else None)
    if head is None:
        return None
    subject = _preverbal_subject(free, verb, arcs) if verb else None
    relation = "mark" if opener and opener.kind == "subordinator" else "cc"
    if opener and opener.kind == "relative":
        relation = _relative_role(segment, free, host, subject is not None)
    if verb and subject is None and relation != "nsubj":
        subject = _postverbal_subject(segment, free, verb, relation == "obj")
    if opener:
        arcs.add(opener.head.index, head.head.index, "punct" if opener.kind == "stop" else relation)
    governor = head.head
    lacks_subject = subject is None and relation != "nsubj"
    for chunk in free:
        at = chunk.head.index
        if chunk is head:
            governor = head.last_verb or head.head
        elif chunk is subject:
            arcs.add(at, head.head.index, "nsubj")
        elif chunk.kind == "nonfinite":
            is_bare = not chunk.preposition and chunk.head.morphology.verb_form == "infinitive"
            acts = is_bare and lacks_subject and (at < head.head.index or _wants_clausal_subject(head))
            arcs.add(at, head.head.index, "csubj" if acts else "advcl")
            governor = chunk.last_verb or chunk.head
        elif chunk.kind == "noun":
            is_object = not chunk.preposition and chunk.type != "time" and at > governor.index
            arcs.add(at, governor.index, "obj" if is_object or chunk.preposition == "a" else "obl")
        else:
            arcs.add(at, governor.index, "xcomp" if chunk.kind == "adjective" else "dep")
            if chunk.kind == "comma" and at < head.head.index:
                governor = head.head
    return head


def _wants_clausal_subject(verb: Chunk) -> bool:
    return verb.number == "singular" and verb.head.lemma in _CLAUSAL_SUBJECT_VERBS


def attach(segments: Sequence[Segment], arcs: Arcs) -> None:
    """Complete the tree."""
    for segment in segments:
        _group(segment.chunks, segment.verb, arcs)
    hosts = {segment: _host(segment) if segment.relation == "acl" else None for segment in segments}
    heads = {segment: _assign_roles(segment, hosts[segment], arcs) for segment in segments}
    with_subject = {
        head for head, relation in zip(arcs.heads, arcs.relations, strict=True) if relation == "nsubj"
    }
    for segment in segments:
        head, parent = heads[segment], segment.parent
        governor = hosts[segment] or (heads[parent] if parent else None)
        if head is None or governor is None:
            continue
        relation = segment.relation
        lacks_subject = governor.kind == "finite" and governor.head.index not in with_subject
        if relation == "acl" and hosts[segment] is None:
            # A free relative: Quien calla otorga.
            leads = head.head.index < governor.head.index and not (
                segment.opener and segment.opener.preposition
            )
            relation = "csubj" if leads and lacks_subject else "advcl"
        elif relation == "ccomp" and lacks_subject and segment.opener and _wants_clausal_subject(governor):
            relation = "csubj"
        arcs.add(head.head.index, governor.head.index, relation)
