"""Phrases and clauses to a tree: roles, the subject left of each verb (§3.1), and the hosts of clauses."""

from collections.abc import Sequence

from anaphora_core.model.lexicon import AGENTS
from anaphora_core.model.text import ROOT
from anaphora_core.spanish.nouns import PARTITIVES
from anaphora_core.spanish.pronouns import ACCUSATIVES
from anaphora_core.spanish.verbs import COPULAS, ERGATIVE_VERBS, EXPERIENCER_VERBS, UNACCUSATIVE_VERBS
from anaphora_core.syntax.partial.chunks import Arcs, Chunk
from anaphora_core.syntax.partial.phrases import ancestors, group
from anaphora_core.syntax.partial.segments import Segment

_NO_OBJECT = COPULAS | UNACCUSATIVE_VERBS | ERGATIVE_VERBS | EXPERIENCER_VERBS


def _is_dislocated(noun: Chunk, verb: Chunk) -> bool:
    """*La decisión la tomó ayer*: a clitic repeats a fronted object."""
    shown = noun.head.morphology
    if noun.type in (*AGENTS, "animal", None) or noun.is_name:
        return False
    return any(
        ACCUSATIVES.get(clitic) == (3, shown.gender, shown.number)
        for clitic in verb.clitics
        if clitic != "lo"
    )


def _preverbal_subject(free: Sequence[Chunk], verb: Chunk) -> Chunk | None:
    """The phrase left of the verb that agrees with it in person and number."""
    nouns: list[Chunk] = []
    after_comma = 0
    has_own_verb = False
    for chunk in free[: free.index(verb)]:
        if chunk.kind == "comma":
            has_own_verb, after_comma = False, len(nouns)
        elif chunk.kind == "nonfinite":
            has_own_verb = True
        elif chunk.is_bare_noun and not has_own_verb and not _is_dislocated(chunk, verb):
            nouns.append(chunk)
        elif chunk.kind == "noun":
            has_own_verb = has_own_verb and bool(chunk.preposition)
    is_intransitive = (verb.last_verb or verb.head).lemma in _NO_OBJECT
    likely = [
        noun
        for noun in nouns[after_comma:] + nouns[:after_comma]
        if noun.agrees_with(verb) and noun.type != "time" and (noun.head.lower != "qué" or is_intransitive)
    ]
    if likely:
        return next((noun for noun in likely if noun.is_determined), likely[0])
    for noun in nouns:
        if noun.head.lower == "yo" and verb.number == "singular":  # *Sabía* is either person.
            return noun
        if noun.type == "time":
            if noun.agrees_with(verb) and verb.head.lemma in ("ser", "pasar", "transcurrir"):
                return noun
        elif verb.person == 3 and (
            noun.head.lemma in PARTITIVES or noun.type in ("quantity", "company") or verb.head.lemma == "ser"
        ):
            # La mayoría de los vecinos votaron.
            return noun
    return None


def _host(segment: Segment) -> Chunk | None:
    """The noun that a relative or complement clause modifies."""
    opener, before, verb = segment.opener, segment.before, segment.verb
    if opener is None or before is None or opener.type == "abstract":
        return None
    if before.kind != "noun" and before.governor is None:
        return None
    line = ancestors(before)
    number = opener.number or (verb.number if verb and not segment.has_noun() else None)
    line = [noun for noun in line if noun.number in (None, number)] if number else line
    if opener.head.lower.startswith("quien"):
        line = [noun for noun in line if noun.type in ("person", None)] or line
    elif segment.is_set_off:
        line = [noun for noun in line if noun.is_determined and noun.type not in ("address", "time")] or line
    return line[0] if line else before


def _role_of_opener(opener: Chunk, verb: Chunk | None, subject: Chunk | None, is_free: bool) -> str:
    if opener.kind != "relative":
        return {"subordinator": "mark", "stop": "punct"}.get(opener.kind, "cc")
    if (opener.preposition and not is_free) or opener.head.lower in ("donde", "adonde", "cuando"):
        return "obl"
    if opener.head.lower == "qué" and verb and (verb.last_verb or verb.head).lemma not in _NO_OBJECT:
        return "obj"
    return "nsubj" if verb and verb.person == 3 and subject is None else "obj"


def _is_free_relative(segment: Segment, host: Chunk | None) -> bool:
    """Whether the preposition takes the whole clause: *sabe de lo que pasa*, *uno de los que vinieron*."""
    opener = segment.opener
    if (
        opener is None
        or opener.kind != "relative"
        or not opener.preposition
        or opener.head.lower.startswith("cual")
    ):
        return False
    if opener.type == "abstract":
        return not segment.is_set_off and opener.preposition not in ("por", "con")
    if not opener.is_determined and not opener.head.lower.startswith("quien"):
        return False
    if segment.is_set_off:
        return False
    if host is None:
        return segment.before is None or segment.before.kind in ("finite", "nonfinite")
    if opener.head.lower == "quienes" and host.type not in AGENTS:
        return True
    return opener.preposition == "de" and host.head.pos in ("PRON", "NUM")


def _assign_roles(segment: Segment, host: Chunk | None, arcs: Arcs) -> Chunk | None:
    """Attach a clause's free chunks to its verb, and return its head."""
    free = [chunk for chunk in segment.chunks if arcs.heads[chunk.head.index] == ROOT]
    verb, opener = segment.verb, segment.opener
    head = verb or next((chunk for chunk in free if chunk.kind == "noun"), free[0] if free else None)
    if head is None:
        return None
    # The noun of *en cuyo territorio* belongs to the preposition.
    is_owned = opener is not None and opener.head.lower.startswith("cuy") and bool(opener.preposition)
    subject = _preverbal_subject(free[is_owned and free[0] is not verb :], verb) if verb else None
    is_free = _is_free_relative(segment, host)
    if opener and is_free:
        for at in range(max(opener.head.index - 5, 0), opener.head.index):
            if arcs.heads[at] == opener.head.index and arcs.relations[at] == "case":
                arcs.add(at, head.head.index, "mark")
    relation = _role_of_opener(opener, verb, subject, is_free) if opener else ""
    if opener:
        arcs.add(opener.head.index, head.head.index, relation)
    governor = head.head
    lacks_subject = subject is None and relation != "nsubj"
    is_aside = in_commas = False
    for chunk in free:
        at = chunk.head.index
        if at > head.head.index:
            # What follows a colon, a comparative *que* or an unclosed comma is no argument of the verb.
            is_aside = is_aside or chunk.head.lower in (":", "que")
            in_commas ^= chunk.kind == "comma"
        if chunk is head:
            governor = head.last_verb or head.head
        elif chunk is subject:
            arcs.add(at, head.head.index, "nsubj")
        elif chunk.kind == "nonfinite":
            is_bare = not chunk.preposition and chunk.head.morphology.verb_form == "infinitive"
            acts = is_bare and lacks_subject and at < head.head.index and head.number == "singular"
            arcs.add(at, head.head.index, "csubj" if acts else "advcl")
            governor = chunk.last_verb or chunk.head
        elif chunk.kind == "noun":
            is_object = (
                not chunk.preposition
                and chunk.type != "time"
                and at > governor.index
                and not is_aside
                and not in_commas
            )
            arcs.add(at, governor.index, "obj" if is_object or chunk.preposition == "a" else "obl")
        else:
            arcs.add(at, governor.index, "xcomp" if chunk.kind == "adjective" else "dep")
            if chunk.kind == "comma":
                governor = head.head if at < head.head.index else head.last_verb or head.head
    return head


def attach(segments: Sequence[Segment], arcs: Arcs) -> None:
    """Complete the tree."""
    for segment in segments:
        group(segment.chunks, segment.verb, arcs)
    hosts = {segment: _host(segment) if segment.relation == "acl" else None for segment in segments}
    heads = {segment: _assign_roles(segment, hosts[segment], arcs) for segment in segments}
    with_subject = {
        head for head, relation in zip(arcs.heads, arcs.relations, strict=True) if relation == "nsubj"
    }
    for segment in segments:
        head, parent, opener = heads[segment], segment.parent, segment.opener
        governor = hosts[segment] or (heads[parent] if parent else None)
        if head is None or governor is None:
            continue
        relation = segment.relation
        # *Quien calla otorga*, *que llueva es raro*.
        leads = opener is not None and not opener.preposition and head.head.index < governor.head.index
        is_subject = leads and governor.kind == "finite" and governor.head.index not in with_subject
        if relation == "acl" and hosts[segment] is None:
            relation = "csubj" if is_subject else "advcl"
        elif relation == "ccomp" and is_subject and segment.before is None and parent is segments[0]:
            relation = "csubj"
        arcs.add(head.head.index, governor.head.index, relation)
