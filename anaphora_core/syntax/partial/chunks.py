"""Tags to chunks: bare noun phrases with their prepositions, verb chunks, conjunctions and commas."""

from collections.abc import Sequence
from typing import Literal

from attrs import define, field

from anaphora_core.model import words
from anaphora_core.model.lexicon import Lexicon, SemanticType
from anaphora_core.model.text import ROOT, Number, Person, Token
from anaphora_core.syntax import nominals
from anaphora_core.syntax.nominals import VERBAL

ChunkKind = Literal[
    "noun",
    "finite",
    "nonfinite",
    "adjective",
    "conjunction",
    "subordinator",
    "relative",
    "comma",
    "stop",
    "other",
]


def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


_COMPLEX_PREPOSITIONS = _phrases(
    """a pesar de, a través de, a partir de, a causa de, a favor de, a raíz de, a cambio de, a base de,
    a cargo de, a lo largo de, en contra de, en favor de, en vez de, en lugar de, en torno a, en cuanto a,
    en medio de, en caso de, en relación con, en virtud de, por parte de, por medio de, con respecto a,
    con motivo de, de acuerdo con, de cara a, respecto a, respecto de, frente a, junto a, junto con, pese a,
    gracias a, debido a, después de, antes de, dentro de, fuera de, además de, acerca de, delante de,
    detrás de, encima de, debajo de, a el margen de, a el frente de"""
)
_ADVERBIALS = _phrases(
    """sin embargo, no obstante, por ejemplo, por tanto, por lo tanto, de hecho, a el menos, por lo menos,
    en cambio, de nuevo, sobre todo, es decir, o sea, tal vez, a veces, a la vez, de momento, por supuesto,
    sin duda, en realidad, por último, a el parecer, cada vez, una vez, más de, menos de, cerca de,
    alrededor de, a cabo, en cuenta, en marcha, de acuerdo, por ciento, a el mismo tiempo"""
)
_SUBORDINATORS = _phrases(
    "ya que, puesto que, dado que, así que, mientras que, una vez que, si bien, sino que"
)
_FIXED = _COMPLEX_PREPOSITIONS | _ADVERBIALS | _SUBORDINATORS
_FIXED_OPENINGS = frozenset(phrase[:2] for phrase in _FIXED)
_PERIPHRASES = _phrases(
    """ir a, volver a, empezar a, comenzar a, llegar a, venir a, pasar a, acabar de, dejar de, tratar de,
    haber de, deber de, tener que, haber que"""
)
_OPENING_MARKS = frozenset('"«“¿¡.:-—–')
_STOPS = frozenset({";", ":", ".", "?", "!", "...", "…"})
_NOUNS = frozenset({"NOUN", "PROPN"})
_NUMBERS = frozenset({"NUM", "SYM"})


@define
class Arcs:
    """The attachments made so far."""

    heads: list[int]
    relations: list[str]

    @classmethod
    def empty(cls, length: int) -> "Arcs":
        return cls([ROOT] * length, ["dep"] * length)

    def add(self, dependent: int, head: int, relation: str) -> None:
        self.heads[dependent], self.relations[dependent] = head, relation


@define(eq=False)
class Chunk:
    kind: ChunkKind
    head: Token
    preposition: str = ""
    person: Person | None = None
    number: Number | None = None
    type: SemanticType | None = None
    is_determined: bool = False
    is_name: bool = False
    clitics: list[str] = field(factory=list)
    last_verb: Token | None = None
    """The verb of a periphrasis that takes the objects: *ver* in *quería ver*."""
    is_passive: bool = False
    governor: "Chunk | None" = None
    """The noun chunk that this one modifies."""

    @property
    def is_bare_noun(self) -> bool:
        return self.kind == "noun" and not self.preposition

    def agrees_with(self, verb: "Chunk") -> bool:
        same_number = self.number is None or verb.number in (None, self.number)
        return same_number and verb.person in (None, self.person)


@define
class _Chunker:
    tokens: Sequence[Token]
    lexicon: Lexicon
    arcs: Arcs
    at: int = 0

    def pos(self, at: int) -> str:
        return self.tokens[at].pos if at < len(self.tokens) else ""

    def lower(self, at: int) -> str:
        return self.tokens[at].lower if at < len(self.tokens) else ""

    def fixed(self, at: int) -> tuple[str, ...]:
        """The set expression that starts here, if any."""
        if (self.lower(at), self.lower(at + 1)) in _FIXED_OPENINGS:
            for length in (4, 3, 2):
                if (found := tuple(self.lower(at + step) for step in range(length))) in _FIXED:
                    return found
        return ()

    def next_chunk(self) -> Chunk:
        token = self.tokens[self.at]
        fixed = self.fixed(self.at)
        for step in range(1, len(fixed)):
            self.arcs.add(self.at + step, self.at, "fixed")
        if fixed in _ADVERBIALS or fixed in _SUBORDINATORS:
            self.at += len(fixed)
            return Chunk("subordinator" if fixed in _SUBORDINATORS else "other", token)
        if token.lower == "según" and self.pos(self._clitics(self.at + 1)) in VERBAL:
            self.at += 1
            return Chunk("subordinator", token)
        if token.lower in ("hace", "hacía") and self._tells_time_ago(token):
            return Chunk("other", token)
        if self._opens_surname(token):
            return self._plain()
        if fixed or token.pos == "ADP" or (token.lower in ("como", "según") and self._compares()):
            self.at += len(fixed) or 1
            return self._after_preposition(token, " ".join(fixed) or token.lower)
        return self._plain()

    def _tells_time_ago(self, verb: Token) -> bool:
        """Take in *hace dos años*, an adverbial that must not pass for the verb of its clause."""
        for token in self.tokens[verb.index + 1 : verb.index + 6]:
            if token.pos == "NOUN":
                types = nominals.types_of_word(self.tokens, token, self.lexicon)
                if types[:1] != ("time",) or self.lower(token.index + 1) == "que":
                    break
                for at in range(verb.index + 1, token.index):
                    self.arcs.add(at, token.index, "det" if self.pos(at) == "DET" else "nummod")
                self.arcs.add(token.index, verb.index, "obl")
                self.at = token.index + 1
                return True
            if token.pos not in ("DET", "NUM", "ADV", "ADJ") and token.lower != "de":
                break
        return False

    def _opens_surname(self, token: Token) -> bool:
        """*De la Rúa*: within a sentence, the capital shows that it is no preposition."""
        if token.form != "De" or not token.index or self.tokens[token.index - 1].form in _OPENING_MARKS:
            return False
        name = self.at + 1 + (self.lower(self.at + 1) in words.ARTICLES)
        if self.pos(name) != "PROPN":
            return False
        for at in range(self.at, name):
            self.arcs.add(at, name, "compound")
        self.at = name
        return True

    def _compares(self) -> bool:
        """*Como* and *según* are prepositions, unless they open a clause."""
        if self.pos(self.at - 1) == "CCONJ" or not self.at or self.lower(self.at - 1) in (",", "es", '"'):
            for token in self.tokens[self.at + 1 : self.at + 16]:
                if token.pos == "PUNCT" or token.lower in words.RELATIVES:
                    break
                if token.morphology.verb_form == "finite":
                    return False
        return self.pos(self.at + 1) in ("DET", "NOUN", "PROPN", "NUM") and self.lower(self.at + 1) != "lo"

    def _after_preposition(self, token: Token, preposition: str) -> Chunk:
        skipped = []
        while self.pos(self.at) == "ADP" or self.lower(self.at) in ('"', "«", "“", "casi"):
            skipped.append(self.at)
            self.at += 1
        if self.fixed(self.at) in _ADVERBIALS:
            skipped += range(self.at, self.at + len(self.fixed(self.at)))
            self.at = skipped[-1] + 1
        if self.lower(self.at) == "el" and self.pos(self.at + 1) in VERBAL:
            skipped.append(self.at)
            self.at += 1
        if self.at == len(self.tokens) or self.lower(self.at) in ("hace", "hacía"):
            return Chunk("other", token)
        found = self._plain()
        if found.kind == "finite":
            return found
        found.preposition = preposition
        for at in skipped:
            self.arcs.add(at, found.head.index, "punct" if self.pos(at) == "PUNCT" else "fixed")
        self.arcs.add(token.index, found.head.index, "case" if found.kind in ("noun", "relative") else "mark")
        return found

    def _plain(self) -> Chunk:
        token = self.tokens[self.at]
        if found := self._verb() or self._relative() or self._noun():
            return found
        self.at += 1
        if token.pos == "PUNCT":
            is_comma = token.form in (",", "-", "--", "—", "–", "(", ")")
            return Chunk("comma" if is_comma else "stop" if token.form in _STOPS else "other", token)
        if (
            token.pos == "SCONJ"
            or token.lower in ("mientras", "cuando")
            or token.lower in words.INTERROGATIVE_ADVERBS
        ):
            return Chunk("subordinator", token)
        if token.pos == "CCONJ":
            return Chunk("conjunction", token)
        return Chunk("adjective" if token.pos == "ADJ" else "other", token, number=token.morphology.number)

    def _clitics(self, at: int) -> int:
        while at < len(self.tokens) and nominals.is_clitic(self.tokens, self.tokens[at]):
            at += 1
        return at

    def _verb(self) -> Chunk | None:
        tokens, start = self.tokens, self.at
        at = self._clitics(start + (self.lower(start) == "no"))
        if self.pos(at) not in VERBAL:
            return None
        first = head = tokens[at]
        is_passive = False
        helpers = list(range(start, at))
        while True:
            following = self._clitics(at + 1) if self._takes_enclitics(head) else at + 1
            helpers += range(at + 1, following)
            if head.pos != "AUX" or not self._is_nonfinite(following):
                break
            is_passive = head.lemma == "ser" and tokens[following].morphology.verb_form == "participle"
            helpers.append(at)
            at, head = following, tokens[following]
        for helper in helpers:
            pos = self.pos(helper)
            self.arcs.add(helper, at, "aux" if pos in VERBAL else "expl" if pos == "PRON" else "advmod")
        self.at = following
        return Chunk(
            "finite" if first.morphology.verb_form == "finite" else "nonfinite",
            head,
            person=first.morphology.person,
            number=first.morphology.number,
            clitics=[self.lower(helper) for helper in helpers if self.pos(helper) == "PRON"],
            last_verb=self._periphrasis(head),
            is_passive=is_passive,
        )

    def _takes_enclitics(self, verb: Token) -> bool:
        after = self.tokens[verb.index + 1] if verb.index + 1 < len(self.tokens) else None
        if after is None or after.start <= verb.end:
            return after is not None
        return verb.morphology.verb_form != "finite" and self.pos(self._clitics(after.index)) not in VERBAL

    def _is_nonfinite(self, at: int) -> bool:
        return self.pos(at) in VERBAL and self.tokens[at].morphology.verb_form != "finite"

    def _periphrasis(self, verb: Token) -> Token:
        while True:
            at = self.at + ((verb.lemma, self.lower(self.at)) in _PERIPHRASES)
            if not self._is_nonfinite(at) or verb.lemma == "ser":
                return verb
            if at > self.at:
                self.arcs.add(self.at, at, "mark")
            self.arcs.add(at, verb.index, "xcomp")
            verb = self.tokens[at]
            self.at = self._clitics(at + 1) if self._takes_enclitics(verb) else at + 1
            for clitic in range(at + 1, self.at):
                self.arcs.add(clitic, at, "expl")

    def _relative(self) -> Chunk | None:
        has_article = self.lower(self.at) in words.ARTICLES
        at = self.at + has_article
        if self.lower(at) not in words.RELATIVES or (self.pos(at) != "PRON" and not has_article):
            return None
        article = self.tokens[self.at]
        if has_article:
            self.arcs.add(self.at, at, "det")
        self.at = at + 1
        token = self.tokens[at]
        return Chunk(
            "relative",
            token,
            person=3,
            number=(article if has_article else token).morphology.number,
            type="abstract" if article.lower == "lo" else None,
            is_determined=has_article,
        )

    def _specifies(self, at: int) -> bool:
        pos, lower = self.pos(at), self.lower(at)
        if pos in ("DET", "NUM") or (lower == "lo" and self.pos(at + 1) != "ADP"):
            return True
        # Unos 40 vecinos.
        return pos == "PRON" and lower not in words.PRONOUNS and self.pos(at + 1) == "NUM" and lower != "que"

    def _precedes_noun(self, at: int) -> bool:
        if self.pos(at) == "CCONJ":
            return self.pos(at - 1) == self.pos(at + 1) == "ADJ"
        return self.pos(at) == "ADV" or self.lower(at) in ('"', "«", "“", "'")

    def _noun_head(self) -> int | None:
        """The head of the noun chunk that starts here, past its determiners and adjectives."""
        at = start = self.at
        if self.lower(at) in words.INTERROGATIVE_ADVERBS:
            return None
        while self._specifies(at):
            at += 1
        specifiers = at
        while self.pos(at) == "ADJ" or (at > start and self._precedes_noun(at)):
            if at >= len(self.tokens) or at > start + 8:
                break
            at += 1
        if self.pos(at) in _NOUNS or self.pos(at) in _NUMBERS:
            return at
        if specifiers == start:
            return start if self.pos(start) == "PRON" else None
        if self.pos(specifiers) == "PRON" and self.lower(specifiers) not in words.RELATIVES:
            return specifiers if self.lower(specifiers) not in words.CLITICS else specifiers - 1
        if self.pos(specifiers - 1) == "NUM":
            return specifiers - 1
        return next((word for word in range(specifiers, at) if self.pos(word) == "ADJ"), specifiers - 1)

    def _noun(self) -> Chunk | None:
        index = self._noun_head()
        if index is None:
            return None
        tokens, head = self.tokens, self.tokens[index]
        determiner = None
        for token in tokens[self.at : index]:
            is_determiner = token.pos in ("DET", "PRON")
            self.arcs.add(token.index, index, "det" if is_determiner else _MODIFIERS.get(token.pos, "amod"))
            determiner = determiner or (token if is_determiner else None)
        is_determined = determiner is not None or self.pos(self.at) == "NUM"
        self.at = index + 1
        name = self._complete(head)
        number = nominals.inflection(head, determiner)[1]
        person: Person = 3
        if head.pos == "PROPN":
            types = nominals.types_of_name(head, name, determiner is not None, "", self.lexicon)
        else:
            types = nominals.types_of_word(tokens, head, self.lexicon)
            if head.pos == "PRON" and head.lower in words.PRONOUNS and head.lower not in words.POSSESSIVES:
                person, _, number = words.PRONOUNS[head.lower]
                person = 3 if head.lower in words.USTED else person
                types = ("person",)
        return Chunk(
            "noun",
            head,
            person=person,
            number=number,
            type=nominals.type_in_clause(head, types),
            is_determined=is_determined or head.pos in ("PROPN", "PRON"),
            is_name=bool(name),
        )

    def _complete(self, head: Token) -> list[str]:
        """Take in the adjectives and the name that follow a head; return the name's words."""
        name = [head.lower] if head.pos == "PROPN" else []
        name_head = head.index
        while True:
            at, pos = self.at, self.pos(self.at)
            if pos == "PROPN" and head.pos != "PRON":
                if self._starts_another_name(at, head):
                    return name
                self.arcs.add(at, name_head, "flat" if name else "appos")
                name_head = name_head if name else at
                name.append(self.lower(at))
            elif name and (joined := self._name_goes_on()):
                for word in range(at, joined):
                    self.arcs.add(word, joined, "case")
                    name.append(self.lower(word))
                self.at = joined - 1
            elif pos == "ADJ" or (pos == "PRON" and self.lower(at).startswith("mism")):
                self.arcs.add(at, head.index, "amod" if pos == "ADJ" else "det")
            elif self.pos(at + 1) == "ADJ" and (pos == "ADV" or self._joins_adjectives(at)):
                self.arcs.add(at, at + 1, "advmod")
            elif (
                pos == "NUM" and head.pos in _NOUNS and self.pos(at + 1) not in ("NOUN", "SYM", "NUM", "ADJ")
            ):
                self.arcs.add(at, head.index, "compound")
            elif self.fixed(at) == ("por", "ciento"):
                self.arcs.add(at, head.index, "compound")
                self.arcs.add(at + 1, head.index, "compound")
                self.at += 1
            else:
                return name
            self.at += 1

    def _starts_another_name(self, at: int, head: Token) -> bool:
        """*Dijo a EFE Ana Gil*, *dijo el lunes Ana Gil*."""
        before, token = self.tokens[at - 1], self.tokens[at]
        if head.pos == "NOUN":
            return self.lexicon.nouns.get(head.lemma, ())[:1] == ("time",)
        is_acronym = before.form.isupper() and before.form.isalpha() and len(before.form) > 2
        return is_acronym and before is head and not token.form.isupper() and self.lower(at - 2) == "a"

    def _joins_adjectives(self, at: int) -> bool:
        return self.pos(at) == "CCONJ" and self.pos(at - 1) == "ADJ" and self.pos(at + 2) != "NOUN"

    def _name_goes_on(self) -> int | None:
        """Where a name such as *Banco de España* goes on after its preposition."""
        if self.lower(self.at) != "de" or self.pos(self.at - 1) != "PROPN":
            return None
        at = self.at + 1 + (self.lower(self.at + 1) in words.ARTICLES)
        is_acronym = self.pos(at) == "PROPN" and self.tokens[at].form.isupper()
        return at if self.pos(at) == "PROPN" and not is_acronym else None


_MODIFIERS = {"NUM": "nummod", "PUNCT": "punct"}


def chunk(tokens: Sequence[Token], lexicon: Lexicon, arcs: Arcs) -> list[Chunk]:
    """Cut a sentence into chunks, and attach the words of each to its head."""
    chunker = _Chunker(tokens, lexicon, arcs)
    chunks = []
    while chunker.at < len(tokens):
        chunks.append(chunker.next_chunk())
    return chunks
