"""The lines of one sentence, open to additions."""

import re
from collections import defaultdict
from collections.abc import Iterator

from anaphora_adapters.corefud.reader import INFERRED, predicate_of, subject_of
from anaphora_adapters.corefud.rows import DEPREL, DEPS, FORM, HEAD, ID, MISC, XPOS, Row
from anaphora_core.model.resolution import Mention
from anaphora_core.model.text import Sentence, Token

Node = tuple[int, int]
"""A word's ID and 0, or the two halves of an empty node's ID. Nodes sort in the order of the lines."""

COREFERENCE = re.compile(r"(?:^|\|)(?:Entity|SplitAnte|Split|Bridge)=[^|]*")


class Sheet:
    """It starts with the lines that were read, less coreference and our own nodes, with DEPS filled in."""

    def __init__(self, sentence: Sentence) -> None:
        self.tokens = sentence.tokens
        self.comments: list[str] = []
        self.words: list[Row] = []
        self.ranges: dict[int, str] = {}
        self.empty_nodes: dict[int, list[Row]] = defaultdict(list)
        self._subjects: dict[int, Node] = {}
        for line in sentence.source:
            if line[0] == "#":
                self.comments.append(line)
                continue
            row = line.split("\t")
            if row[MISC] != "_" and row[MISC] != "SpaceAfter=No":
                row[MISC] = COREFERENCE.sub("", row[MISC]).lstrip("|") or "_"
            if row[ID].isdigit():
                if row[DEPS] == "_" and row[HEAD] != "_" and row[DEPREL] != "_":
                    row[DEPS] = f"{row[HEAD]}:{row[DEPREL].lower()}"
                self.words.append(row)
            elif "-" in row[ID]:
                self.ranges[len(self.words) + 1] = "\t".join(row)
            elif row[XPOS] != INFERRED:
                node = self._append(len(self.words), row)
                self._subjects.update(dict.fromkeys(subject_of(row), node))
        for token in self.tokens if self._subjects else ():
            if token.word in self._subjects and not token.fused:
                self._subjects.setdefault(predicate_of(token, self.tokens).word, self._subjects[token.word])

    def _append(self, word: int, row: Row) -> Node:
        self.empty_nodes[word].append(row)
        row[ID] = f"{word}.{len(self.empty_nodes[word])}"
        return word, len(self.empty_nodes[word])

    def subject_node(self, omitted: Mention) -> Node:
        """The empty node of an omitted subject, which is added unless its verb has one."""
        verb = self.tokens[omitted.head].word
        if verb not in self._subjects:
            # With no tree, only its place tells that a copula is this clause's.
            chunk = self.tokens[omitted.first : omitted.head]
            finite = next((token for token in chunk if token.morphology.verb_form == "finite"), None)
            if finite and finite.head is None and finite.word in self._subjects:
                return self._subjects[finite.word]
            before = (
                self.tokens[omitted.first].word - 1 if omitted.first < len(self.tokens) else len(self.words)
            )
            self._subjects[verb] = self._append(before, _empty_node("_", f"{verb}:nsubj"))
        return self._subjects[verb]

    def token_node(self, index: int) -> Node:
        """The line that stands for a token. A clitic inside an unsplit word gets an empty node."""
        token = self.tokens[index]
        if not is_fused_clitic(token):
            return token.word, 0
        for place, row in enumerate(self.empty_nodes[token.word], 1):
            if row[FORM] == token.form:
                return token.word, place
        return self._append(token.word, _empty_node(token.form, f"{token.word}:{token.relation or 'obj'}"))

    def nodes(self) -> list[Node]:
        words = [(word, 0) for word in range(1, len(self.words) + 1)]
        empty = [(word, place + 1) for word, rows in self.empty_nodes.items() for place in range(len(rows))]
        return sorted(words + empty) if empty else words

    def annotate(self, node: Node, attribute: str) -> None:
        word, place = node
        row = self.empty_nodes[word][place - 1] if place else self.words[word - 1]
        row[MISC] = attribute if row[MISC] == "_" else f"{row[MISC]}|{attribute}"

    def lines(self) -> Iterator[str]:
        yield from self.comments
        yield from map("\t".join, self.empty_nodes.get(0, ()))
        for word, row in enumerate(self.words, 1):
            if word in self.ranges:
                yield self.ranges[word]
            yield "\t".join(row)
            if word in self.empty_nodes:
                yield from map("\t".join, self.empty_nodes[word])


def is_fused_clitic(token: Token) -> bool:
    return token.fused and token.pos == "PRON"


def _empty_node(form: str, deps: str) -> Row:
    return ["_", form, "_", "PRON", INFERRED, "_", "_", "_", deps, "_"]
