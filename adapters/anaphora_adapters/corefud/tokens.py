"""From the rows of a sentence to the core's tokens."""

from collections.abc import Sequence

from anaphora_adapters.corefud.readings import as_read, has_readings
from anaphora_adapters.corefud.rows import DEPREL, FEATS, FORM, LEMMA, UPOS, XPOS, Row, Rows
from anaphora_adapters.tagging.relations import normalise_tree, relation_of
from anaphora_adapters.tagging.retagging import retag
from anaphora_adapters.tagging.slips import mend_slips
from anaphora_adapters.tagging.words import Word, read_word, read_written_word
from anaphora_core.model.text import ROOT, Token


def build_tokens(rows: Rows, surface: list[Row], starts: list[int], offset: int) -> tuple[Token, ...]:
    """`starts` are the places of the `surface` tokens in a sentence that begins at `offset`."""
    ids: Sequence[int] = range(len(rows.words))
    if has_readings(rows):
        rows, ids, ends = as_read(rows, starts)
        surface, starts = rows.words, [starts[index] for index in ids]
    else:
        ends = [start + len(row[FORM]) for row, start in zip(surface, starts, strict=True)]
    words: list[Word] = []
    spans: list[tuple[int, int]] = []
    owners: list[int] = []  # For each token, the index of the input word that holds it.
    owner = 0
    for row, start, end in zip(surface, starts, ends, strict=True):
        if owner in rows.ranges:
            stop = rows.ranges[owner][0]
            parts = tuple(read_word(*inner[FORM : FEATS + 1]) for inner in rows.words[owner:stop])
            owners += range(owner, stop)
            owner = stop
        else:
            parts = read_written_word(row[FORM], row[LEMMA], row[UPOS], row[XPOS], row[FEATS])
            owners += [owner] * len(parts)
            owner += 1
        words += parts
        if len(parts) == 1:
            spans.append((offset + start, offset + end))
        else:
            spans += _share(end - start, parts, offset + start)

    heads, relations = _tree(rows, words, owners)
    return tuple(
        [
            Token(
                i,
                w.form,
                w.lower,
                w.lemma,
                w.pos,
                w.morphology,
                head,
                relation,
                start,
                end,
                ids[o] + 1,
                w.fused,
            )
            for i, (w, head, relation, (start, end), o) in enumerate(
                zip(words, heads, relations, spans, owners, strict=True)
            )
        ]
    )


def _share(length: int, parts: tuple[Word, ...], start: int) -> list[tuple[int, int]]:
    """Divide a written word among its parts from the right, since only the first changes its spelling."""
    if length < len(parts):
        return [(start, start + length)] * len(parts)
    spans = []
    end = length
    for place in range(len(parts) - 1, 0, -1):
        cut = max(place, end - len(parts[place].form))
        spans.append((start + cut, start + end))
        end = cut
    return [(start, start + end), *reversed(spans)]


def _tree(rows: Rows, words: list[Word], owners: list[int]) -> tuple[list[int] | list[None], list[str]]:
    no_tree = [None] * len(words), [""] * len(words)
    if rows.heads is None:
        mend_slips(words)
        return no_tree
    heads = rows.heads.copy()
    relations = [relation_of(row[DEPREL]) for row in rows.words]
    if len(words) > len(heads):
        first_token = [index for index, word in enumerate(words) if not word.fused]
        heads = [ROOT if heads[owner] == ROOT else first_token[heads[owner]] for owner in owners]
        relations = [relations[owner] for owner in owners]
        for index, word in enumerate(words):
            if word.fused:
                _attach(index, first_token[owners[index]], words, heads, relations)
    retag(words, heads, relations)
    if mend_slips(words):  # The tree was built on the slip, and the partial parser does better.
        return no_tree
    normalise_tree(words, heads, relations)
    return heads, relations


def _attach(index: int, host: int, words: list[Word], heads: list[int], relations: list[str]) -> None:
    """Give a place in the tree to a token that was cut from the word at `host`."""
    word = words[index]
    if word.pos == "PRON":
        before_another = index + 1 < len(words) and words[index + 1].fused
        if word.lower == "se":  # In *dárselo* it stands for *le*.
            relation = "iobj" if before_another and words[index + 1].lower[:2] in ("lo", "la") else "expl:pv"
        else:
            relation = "iobj" if before_another or word.lower in ("le", "les") else "obj"
        heads[index], relations[index] = host, relation
    elif relations[host] in ("case", "det", "mark") and heads[host] > index:
        relations[index] = "det"
        relations[host] = "mark" if words[heads[host]].morphology.verb_form == "infinitive" else "case"
    elif (
        relations[host] == "fixed" and heads[host] != ROOT and (noun := heads[heads[host]]) > index
    ):  # *a través del río*
        nominal = relations[heads[host]] == "case"
        heads[index], relations[index] = (noun, "det") if nominal else (heads[host], "fixed")
    elif index + 1 < len(words) and words[index + 1].pos in ("NOUN", "PROPN"):
        heads[index], relations[index] = index + 1, "det"
    else:
        heads[index], relations[index] = host, "fixed"
