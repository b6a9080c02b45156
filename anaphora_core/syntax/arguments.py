"""A first look at a phrase, enough to judge whether it can be the subject of a verb."""

from attrs import define

from anaphora_core.model.lexicon import AGENTS, Lexicon, SemanticType
from anaphora_core.model.text import Number, Person, Token
from anaphora_core.spanish.nouns import PARTITIVES
from anaphora_core.spanish.pronouns import PRONOUNS, USTED
from anaphora_core.syntax import nominals
from anaphora_core.syntax.tree import Tree

_NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM", "DET", "ADJ", "SYM"})


@define
class Argument:
    head: Token
    person: Person
    number: Number | None
    """Unknown too where the verb may take either: a coordination, *la mayoría de los vecinos*."""
    type: SemanticType | None
    is_determined: bool

    @property
    def is_agent(self) -> bool:
        """A person who is an object takes *a*, so one without it is a subject."""
        if self.type is None:
            return self.head.pos == "PROPN"
        return self.type in AGENTS and (self.is_determined or self.number == "plural")

    def agrees_with(self, verb: Token) -> bool:
        shown = verb.morphology
        return shown.person in (None, self.person) and (
            self.number is None or shown.number in (None, self.number)
        )


def has_preposition(tree: Tree, index: int) -> bool:
    for child in tree.children[index]:
        if child > index:
            break
        token = tree.tokens[child]
        if token.pos == "ADP" or token.lower == "como" or tree.relations[child] == "case":
            return True
    return False


def argument_at(tree: Tree, index: int, lexicon: Lexicon) -> Argument | None:
    """The phrase that a word heads, unless it is a clitic, a relative or no phrase at all."""
    tokens, head = tree.tokens, tree.tokens[index]
    if head.pos not in _NOMINAL or nominals.category_of(tree, head) in (
        None,
        "clitic",
        "possessive",
        "relative",
    ):
        return None
    if head.pos == "PRON" and head.lower in PRONOUNS:
        person, _, own = PRONOUNS[head.lower]
        own = own if tree.child(index, "conj") is None else None
        return Argument(head, 3 if head.lower in USTED else person, own, "person", True)
    article = tree.child(index, "det")
    number = nominals.inflection(head, None if article is None else tokens[article])[1]
    if head.pos == "PROPN":
        name = nominals.name_at(tree, index)[0]
        types = nominals.types_of_name(head, name, article is not None, "", lexicon)
        number = number or (None if head.lower.endswith("s") else "singular")
    else:
        types = nominals.types_of_word(tokens, head, lexicon)
    if tree.child(index, "conj") is not None or head.lemma in PARTITIVES or head.pos in ("NUM", "SYM"):
        number = None
    is_determined = article is not None or head.pos != "NOUN" or tree.child(index, "nummod") is not None
    return Argument(head, 3, number, nominals.type_in_clause(head, types), is_determined)


def bare_arguments(tree: Tree, heads: list[int], lexicon: Lexicon) -> list[Argument]:
    """The phrases among these that have no preposition and tell no time."""
    found = [argument_at(tree, index, lexicon) for index in heads if not has_preposition(tree, index)]
    return [argument for argument in found if argument and argument.type != "time"]
