"""Which words are inside quotation marks or a line of dialogue."""

from collections.abc import Iterator, Sequence

from attrs import define, evolve

from anaphora_core.model.lexicon import Lexicon, unaccented
from anaphora_core.model.syntax import REACH
from anaphora_core.model.text import Sentence, Token
from anaphora_core.spanish.address import ADDRESS_NOUNS, DASHES, GREETINGS, TAG_VERBS
from anaphora_core.spanish.names import TITLES
from anaphora_core.spanish.pronouns import CLITICS
from anaphora_core.syntax.tree import Tree

_OPENING = frozenset("«“")
_CLOSING = frozenset("»”")
_MARKS = _OPENING | _CLOSING | {'"'}
_ALL_MARKS = _MARKS | DASHES
_PAUSES = frozenset({",", "?", "!", "...", "…"})
# A quotation that runs on for longer has more likely lost its closing mark.
_LONGEST = 6
_LONGEST_TURN = 30
_LONGEST_LABEL = 4


def label_stop(sentence: Sentence, lexicon: Lexicon) -> int:
    """How many tokens name a speaker before a turn, as in *DOÑA ROSA:*, with their colon."""
    tokens = sentence.tokens
    stop = next((t.index + 1 for t in tokens[1 : _LONGEST_LABEL + 1] if t.form == ":"), 0)
    if not stop or not all(t.form[0].isupper() or t.form.isdigit() for t in tokens[: stop - 1]):
        return 0
    first = tokens[0]
    if first.lower in GREETINGS:
        return 0
    is_person = (
        first.lower in TITLES
        or first.lower in ADDRESS_NOUNS
        or unaccented(first.lower) in lexicon.first_names
        or lexicon.nouns.get(first.lower, ())[:1] == ("person",)
    )
    return stop if is_person or (first.pos == "PROPN" and first.lower not in lexicon.nouns) else 0


def _opens(token: Token, tokens: Sequence[Token], inside: bool) -> bool:
    """A straight mark opens or closes by the side on which it touches a word."""
    if token.form != '"':
        return token.form in _OPENING
    at = token.index
    touches_left = at > 0 and tokens[at - 1].end == token.start
    touches_right = at + 1 < len(tokens) and tokens[at + 1].start == token.end
    return not inside if touches_left == touches_right else touches_right


def _starts_tag(tokens: Sequence[Token], at: int) -> bool:
    """Whether a verb of saying in the past comes next, as in *¿Vienes? preguntó Ana*."""
    verb = next((token for token in tokens[at : at + 3] if token.lower not in CLITICS), None)
    if verb is None or verb.lemma not in TAG_VERBS or verb.morphology.tense != "past":
        return False
    after = tokens[verb.index + 1].lower if verb.index + 1 < len(tokens) else ""
    if verb.morphology.person == 1 and after not in (".", ":", ",", "yo"):
        return False
    return verb.morphology.person != 2 and after not in ("que", "si") and tokens[at].lower not in ("me", "te")


@define
class _Scanner:
    count: int = 0
    turn: int = 0
    """The number of the line of dialogue that the paragraph is, or 0."""
    quoted: int = 0
    """The number of the open quotation marks, or 0."""
    in_aside: bool = False
    """Whether the narrator has interrupted the turn."""
    opened: int = 0

    @property
    def current(self) -> int:
        return self.quoted or (0 if self.in_aside else self.turn)

    def open_turn(self, index: int) -> None:
        self.count += 1
        self.turn, self.quoted, self.in_aside, self.opened = self.count, 0, False, index

    def dash(self, index: int, tokens: Sequence[Token], at: int) -> None:
        if at:
            self.in_aside = not self.in_aside
        elif self.turn and _starts_tag(tokens, 1):
            self.in_aside = True
        elif self.turn and self.in_aside and not any(token.form in DASHES for token in tokens[1:]):
            self.in_aside = False
        else:
            self.open_turn(index)

    def scan(self, index: int, tokens: Sequence[Token], label: int) -> Iterator[int]:
        is_unmarked = False  # Whether the aside has no dash, and so ends with its sentence.
        if self.in_aside and tokens[0].form not in DASHES and _is_spoken(tokens):
            self.in_aside = False  # The dash that ends an aside is often left out.
        for at, token in enumerate(tokens):
            form = token.form
            if at < label:
                yield 0
                continue
            if form in _MARKS:
                if _opens(token, tokens, self.quoted > 0):
                    self.count += 1
                    self.quoted, self.opened = self.count, index
                else:
                    self.quoted = 0
            elif form in DASHES and (at == 0 or self.turn) and not is_unmarked:
                self.dash(index, tokens, at)
            elif self.turn and not self.quoted:
                follows_pause = at == 0 or tokens[at - 1].form in (*_PAUSES, "(")
                if not self.in_aside and follows_pause and _starts_tag(tokens, at):
                    self.in_aside = is_unmarked = not any(t.form in DASHES for t in tokens[at : at + REACH])
                elif is_unmarked and _resumes(tokens, at):
                    self.in_aside = is_unmarked = False
            yield self.current
        self.in_aside &= not is_unmarked


def _is_spoken(tokens: Sequence[Token]) -> bool:
    verbs = (token.morphology for token in tokens if token.morphology.verb_form == "finite")
    is_live = any(verb.person in (1, 2) and verb.tense in ("present", "future") for verb in verbs)
    return (is_live or tokens[0].form in ("¿", "¡")) and all(token.form not in DASHES for token in tokens)


def _resumes(tokens: Sequence[Token], at: int) -> bool:
    """After *dijo Ana,* the turn goes on, unless a gerund or a relative says more of her."""
    token = tokens[at]
    is_more = token.morphology.verb_form in ("gerund", "participle") or token.pos in ("ADP", "ADJ")
    return tokens[at - 1].form in (",", ";", ")") and not is_more and token.lower not in ("que", "y")


def number_quotations(sentences: Sequence[Sentence], labels: Sequence[int] = ()) -> Iterator[tuple[int, ...]]:
    """For each token of each sentence, the number of its quotation, or 0. `labels` has each `label_stop`."""
    state, labels = _Scanner(), labels or [0] * len(sentences)
    has_paragraphs = any(sentence.opens_paragraph for sentence in sentences)
    for index, (sentence, label) in enumerate(zip(sentences, labels, strict=True)):
        tokens = sentence.tokens
        # A label may stand on a line of its own, above its turn.
        is_labelled = index > 0 and 0 < labels[index - 1] == len(sentences[index - 1].tokens)
        longest = _LONGEST_TURN if has_paragraphs and state.turn and not state.quoted else _LONGEST
        if (sentence.opens_paragraph and not is_labelled) or index - state.opened > longest:
            state.turn = state.quoted = 0
        if label:
            state.open_turn(index)
        if state.turn or not _ALL_MARKS.isdisjoint([token.form for token in tokens]):
            start = label or int(is_labelled and tokens[0].form in DASHES)
            yield tuple(state.scan(index, tokens, start))
        else:
            yield (state.current,) * len(tokens)


def apart_from_speech(tree: Tree, quotations: Sequence[int]) -> Tree:
    """The tree with no subject across a dash of dialogue: in *—Hola —dijo Luis*, it is not *Hola*."""
    if not any(quotations):
        return tree
    relations = list(tree.relations)
    for index, head in enumerate(tree.heads):
        if (
            relations[index] in ("nsubj", "csubj")
            and index < head
            and quotations[index]
            and not quotations[head]
        ):
            between = tree.tokens[max(index, head - REACH) : head]
            if any(token.form in DASHES for token in between):
                relations[index] = "ccomp"
    return evolve(tree, relations=relations)
