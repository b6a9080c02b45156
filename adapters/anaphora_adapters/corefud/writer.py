"""Writing a result as CorefUD, by patching the lines that were read."""

import re
from collections import defaultdict
from collections.abc import Iterable

from anaphora_adapters.corefud.blocks import NEWDOC
from anaphora_adapters.corefud.brackets import Span, brackets, well_nested
from anaphora_adapters.corefud.sheet import Node, Sheet, is_fused_clitic
from anaphora_adapters.errors import AnaphoraError
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.resolution import Cataphoric, Mention, Result
from anaphora_core.model.text import Document

_DECLARATION = "# global.Entity = eid-etype-head-other"
_OLD_DECLARATION = re.compile(r"#\s*global\.Entity\b")
_ANNOTATED = re.compile(r"[^#].*[\t|]Entity=[^\t]*$")

_ENTITY_TYPES: dict[SemanticType | None, str] = {
    "person": "person",
    "animal": "animal",
    "company": "organization",
    "address": "place",
    "time": "time",
    "quantity": "number",
    "abstract": "abstract",
    "event": "event",
    "communication": "abstract",
    "thing": "object",
    None: "",
}


def first_annotated(lines: Iterable[str]) -> int | None:
    """The index of the first line that has `Entity=`."""
    return next((i for i, line in enumerate(lines) if "Entity=" in line and _ANNOTATED.match(line)), None)


def to_conllu(document: Document, result: Result, *, number: int = 1, overwrite: bool = False) -> str:
    """The document's own lines, with the result's chains and omitted subjects added.

    Give each document of a file its own `number`, which keeps the entity ids apart. Coreference that the
    document already has is an error, unless `overwrite` lets it be replaced.
    """
    if not all(sentence.source for sentence in document.sentences):
        raise AnaphoraError(
            f"document {document.id} was not read by this library, so it has no lines to write"
        )
    if not overwrite and any(first_annotated(s.source) is not None for s in document.sentences):
        raise AnaphoraError(f"document {document.id} already has Entity=; pass overwrite=True to replace it")

    inverted = {r.anaphor for r in result if isinstance(r.outcome, Cataphoric) and r.outcome.inverted}
    omitted: dict[int, list[Mention]] = defaultdict(list)
    for resolution in result:
        if resolution.anaphor.is_omitted and resolution.anaphor not in inverted:
            omitted[resolution.anaphor.sentence].append(resolution.anaphor)
    mentions: dict[int, list[tuple[Mention, int]]] = defaultdict(list)
    for index, chain in enumerate(result.chains):
        for mention in chain.mentions:
            if not (mention.is_omitted and mention in inverted):
                mentions[mention.sentence].append((mention, index))

    ids = [f"d{number}e{index + 1}" for index in range(len(result.chains))]
    types = [_ENTITY_TYPES[chain.type] for chain in result.chains]
    # A sheet is written out at once, to keep memory low, unless `SplitAnte=` may still be added to it.
    written: list[str | Sheet] = []
    first_mentions: dict[int, tuple[Sheet, Node] | None] = {}
    for index, sentence in enumerate(document.sentences):
        sheet = Sheet(sentence)
        sheet.comments = [line for line in sheet.comments if not _OLD_DECLARATION.match(line)]
        if index == 0:
            _declare(sheet.comments, document.id)
        nodes, spans = _place(sheet, omitted[index], mentions[index])
        for place, value in brackets(spans, ids, types).items():
            sheet.annotate(nodes[place], f"Entity={value}")
        has_group = False
        for span in spans:
            is_group = bool(result.chains[span.chain].parts)
            first_mentions.setdefault(span.chain, (sheet, nodes[span.first]) if is_group else None)
            has_group |= is_group
        written.append(sheet if has_group else _text(sheet))
    _link_groups(result, first_mentions, ids)
    return "".join(item if isinstance(item, str) else _text(item) for item in written)


def _text(sheet: Sheet) -> str:
    return "\n".join(sheet.lines()) + "\n\n"


def _declare(comments: list[str], name: str) -> None:
    place = next((i for i, line in enumerate(comments) if NEWDOC.match(line)), None)
    if place is None:
        place = int(bool(comments) and "global.columns" in comments[0])
        comments.insert(place, f"# newdoc id = {'_'.join(name.split()) or 'document'}")
    comments.insert(place + 1, _DECLARATION)


def _place(
    sheet: Sheet, omitted: list[Mention], mentions: list[tuple[Mention, int]]
) -> tuple[list[Node], list[Span]]:
    """Add the empty nodes that are needed, and find each mention among the nodes."""
    # Clitics go first, since they follow their verb at once and a subject there opens the next clause.
    for index in sorted({i for m, _ in mentions if not m.is_omitted for i in (m.first, m.head)}):
        sheet.token_node(index)
    for mention in omitted:
        sheet.subject_node(mention)
    if not mentions:
        return [], []
    ends = [_ends(sheet, mention) for mention, _ in mentions]
    nodes = sheet.nodes()
    places = {node: place for place, node in enumerate(nodes)}
    spans = (
        Span(places[min(three)], places[max(three)], places[three[0]], chain)
        for three, (_, chain) in zip(ends, mentions, strict=True)
    )
    return nodes, well_nested(spans)


def _ends(sheet: Sheet, mention: Mention) -> tuple[Node, Node, Node]:
    """The head, the first node and the last."""
    if mention.is_omitted:
        node = sheet.subject_node(mention)
        return node, node, node
    last = sheet.tokens[mention.stop - 1]
    # A clitic that is not a mention itself needs no node: the word that holds it ends the span.
    has_node = is_fused_clitic(last) and any(last.form in row for row in sheet.empty_nodes[last.word])
    end = sheet.token_node(last.index) if has_node else (last.word, 0)
    return sheet.token_node(mention.head), sheet.token_node(mention.first), end


def _link_groups(
    result: Result, first_mentions: dict[int, tuple[Sheet, Node] | None], ids: list[str]
) -> None:
    links: dict[tuple[Sheet, Node], list[str]] = defaultdict(list)
    for group, place in first_mentions.items():
        parts = [p for p in dict.fromkeys(result.chains[group].parts) if p in first_mentions and p != group]
        if place and len(parts) > 1:
            links[place] += (f"{ids[part]}<{ids[group]}" for part in parts)
    for (sheet, node), pairs in links.items():
        sheet.annotate(node, f"SplitAnte={','.join(pairs)}")
