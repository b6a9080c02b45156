"""Reading the coreference that a CorefUD file marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from attrs import Factory, define, evolve

from anaphora_adapters.corefud import Block, parse_block, read_blocks
from anaphora_adapters.corefud.rows import DEPREL, DEPS, FEATS, FORM, HEAD, ID, MISC, UPOS, Row
from anaphora_adapters.errors import InputError
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name
from anaphora_core.evaluation.gold import Annotation, Gold, MarkedMention, Node
from anaphora_core.evaluation.sites import PRONOUN_KINDS
from anaphora_core.model.text import Sentence

USUAL_FIELDS = ("eid", "etype", "head", "other")

_DECLARATION = re.compile(r"#\s*global\.Entity\s*=\s*(\S+)")
_NODE = re.compile(r"\s*[\d.]+\s")
_ENTITY = re.compile(r"(?:^|\|)Entity=([^|]*)")
_ANSWERS = re.compile(r"(?:^|\|)(?:Entity|SplitAnte|Split|Bridge)=[^|]*")
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"(.+)\[(\d+)/(\d+)\]")
_PRO_FORM = re.compile(r"PronType=[^|]*\b(?:Prs|Rel|Int|Dem)\b")
# UD_Spanish-AnCora gives one id of this shape to all the unlinked mentions of a type.
_UNLINKED = "NOCOREF"


class _MarkupError(Exception):
    def __init__(self, node: int, cause: str) -> None:
        self.node = node
        self.cause = cause


def read_gold(path: PathName, *, encoding: str = DEFAULT_ENCODING) -> Iterator[Gold]:
    """The documents of a CorefUD file, one at a time, each with its answers set apart."""
    fields: Sequence[str] = USUAL_FIELDS
    has_mentions = False
    for block in read_blocks(path, encoding=encoding):
        # A file need declare its fields only once.
        fields = next((m[1].split("-") for line in block.lines if (m := _DECLARATION.match(line))), fields)
        document = parse_block(block)
        if document.sentences:
            annotation = _located(block, [sentence.source for sentence in document.sentences], fields)
            has_mentions |= bool(annotation.mentions)
            yield Gold(evolve(document, sentences=tuple(map(_hidden, document.sentences))), annotation)
    if not has_mentions:
        raise InputError(display_name(path), None, "no coreference is marked: gold needs Entity= in MISC")


def _located(block: Block, sentences: Sequence[Sequence[str]], fields: Sequence[str]) -> Annotation:
    try:
        return read_annotation(sentences, fields)
    except _MarkupError as error:
        numbers = [n for n, line in enumerate(block.lines, block.first_line) if _NODE.match(line)]
        raise InputError(block.file, numbers[error.node], error.cause) from None


def _hidden(sentence: Sentence) -> Sentence:
    lines = []
    for line in sentence.source:
        if line[0] == "#":
            if not _DECLARATION.match(line):
                lines.append(line)
        elif "." not in (row := line.split("\t"))[ID]:
            row[DEPS], row[MISC] = "_", _ANSWERS.sub("", row[MISC]).lstrip("|") or "_"
            lines.append("\t".join(row))
    return evolve(sentence, omitted_subjects=(), source=tuple(lines))


def read_annotation(sentences: Iterable[Sequence[str]], fields: Sequence[str] = USUAL_FIELDS) -> Annotation:
    """What the lines of a document's sentences mark. Their columns must be known to be sound."""
    written: list[str] = []
    nodes: list[Node] = []
    brackets = _Brackets(fields, nodes)
    length = 0
    for lines in sentences:
        rows: list[Row] = []
        places: dict[str, int] = {}
        place = covered = 0
        for row in (line.split("\t") for line in lines if line[0] != "#"):
            first, dash, last = row[ID].partition("-")
            if "." not in first and (dash or int(first) > covered):
                written.append("".join(row[FORM].split()))
                place, length, covered = length, length + len(written[-1]), int(last or first)
            if not dash:
                rows.append(row)
                places[first] = place
        indexes = {row[ID]: index for index, row in enumerate(rows, len(nodes))}
        nodes += [_node(row, places, indexes) for row in rows]
        for row in rows:
            if "Entity=" in row[MISC] and (value := _ENTITY.search(row[MISC])):
                brackets.read(value[1], indexes[row[ID]])
    return Annotation("".join(written), tuple(nodes), brackets.finish(), brackets.types)


def _node(row: Row, places: dict[str, int], indexes: dict[str, int]) -> Node:
    form = normalize("NFC", row[FORM]).lower()
    if "." in row[ID]:
        edges = [[*edge.split(":"), ""][:2] for edge in row[DEPS].split("|")]
        head, relation = next((edge for edge in edges if edge[1] == "nsubj"), edges[0])
        place = places.get(head, places[row[ID]])
        return Node(place, form, row[UPOS], indexes.get(head), relation, True, True, False)
    features = row[FEATS]
    return Node(
        places[row[ID]],
        form,
        row[UPOS],
        indexes.get(row[HEAD]),
        row[DEPREL].partition(":")[0],
        False,
        row[UPOS] in ("PRON", "DET") and (form in PRONOUN_KINDS or bool(_PRO_FORM.search(features))),
        "VerbForm=Fin" in features and "Person=3" in features,
    )


@define
class _Opened:
    first: int
    head: str


@define
class _Brackets:
    """Turns `Entity=` values, node by node, into mentions."""

    fields: Sequence[str]
    nodes: Sequence[Node]
    types: dict[str, str] = Factory(dict)
    mentions: list[MarkedMention] = Factory(list)
    opened: dict[str, list[_Opened]] = Factory(dict)
    unfinished: dict[str, list[tuple[int, list[int]]]] = Factory(dict)
    """The parts so far of each entity's discontinuous mentions."""

    def read(self, value: str, index: int) -> None:
        if _BRACKET.sub("", value) or not value:
            raise _MarkupError(index, f"Entity={value[:40]} is not made of CorefUD's brackets")
        for opening, closes, closing in _BRACKET.findall(value):
            label = closing
            if opening:
                values = dict(zip(self.fields, opening.split("-"), strict=False))
                label = values.get("eid") or values.get("GRP") or ""
                if not label:
                    raise _MarkupError(index, "the mention has no entity id; check the global.Entity line")
                self.opened.setdefault(label, []).append(_Opened(index, values.get("head", "")))
                if values.get("etype"):
                    self.types.setdefault(label.partition("[")[0], values["etype"])
            if closes or closing:
                self._close(label, index)

    def _close(self, label: str, index: int) -> None:
        if not self.opened.get(label):
            raise _MarkupError(index, f"a mention of {label} closes here, but none is open")
        opened = self.opened[label].pop()
        entity, span = label, list(range(opened.first, index + 1))
        if part := _PART.fullmatch(label):
            entity, waiting = part[1], self.unfinished.setdefault(part[1], [])
            if part[2] != "1":
                if not waiting:
                    raise _MarkupError(index, f"the mention {label} has no first part")
                span = waiting.pop()[1] + span
            if part[2] != part[3]:
                waiting.append((index, span))
                return
        if entity.startswith(_UNLINKED):
            shared, entity = entity, f"{entity}#{len(self.mentions)}"
            self.types[entity] = self.types.get(shared, "")
        self.mentions.append(MarkedMention(entity, self._head(opened, span), tuple(span)))

    def _head(self, opened: _Opened, span: list[int]) -> int:
        if not opened.head:
            inside = set(span)
            outward = [index for index in span if self.nodes[index].head not in inside] or span
            return min(
                outward, key=lambda index: (self.nodes[index].pos == "PUNCT", self.nodes[index].is_empty)
            )
        if not (opened.head.isdecimal() and len(opened.head) < 9 and 1 <= int(opened.head) <= len(span)):
            cause = f"the mention's head must be a number from 1 to {len(span)}, found {opened.head[:20]!r}"
            raise _MarkupError(opened.first, cause)
        return span[int(opened.head) - 1]

    def finish(self) -> tuple[MarkedMention, ...]:
        for label, left in self.opened.items():
            if left:
                raise _MarkupError(left[0].first, f"a mention of {label} opens here and never closes")
        for entity, waiting in self.unfinished.items():
            if waiting:
                raise _MarkupError(waiting[0][0], f"a discontinuous mention of {entity} lacks its last part")
        return tuple(sorted(self.mentions, key=lambda mention: (mention.nodes[0], -len(mention.nodes))))
