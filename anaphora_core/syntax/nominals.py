"""What a noun phrase says of itself: its category, name, agreement and semantic type."""

from collections.abc import Sequence

from anaphora_core.model.lexicon import Lexicon, SemanticType, unaccented
from anaphora_core.model.syntax import Category, Determiner
from anaphora_core.model.text import Gender, Number, Token
from anaphora_core.spanish import pronouns
from anaphora_core.spanish.names import TITLES, is_initialism
from anaphora_core.spanish.nouns import ABSTRACT_SUFFIXES, ADVERBIAL_TIMES, MONTHS, PERSON_SUFFIXES
from anaphora_core.syntax.tree import Tree

VERBAL = frozenset({"VERB", "AUX"})
_BOUND = frozenset({"flat", "fixed", "compound", "goeswith", "case", "mark", "cc", "punct", "aux", "cop"})
_ARGUMENTS = frozenset({"nsubj", "obj", "iobj", "obl", "nmod", "appos"})


def is_clitic(tokens: Sequence[Token], token: Token) -> bool:
    """Whether a word leans on a verb. *La*, *los* and *lo* are articles elsewhere, as in *lo que*."""
    if token.lower not in pronouns.CLITICS or token.pos != "PRON":
        return False
    if token.lower not in pronouns.ARTICLES:
        return True
    before = tokens[token.index - 1] if token.index else None
    after = tokens[token.index + 1] if token.index + 1 < len(tokens) else None
    if before and (before.lower in pronouns.CLITICS or (before.end >= token.start and before.pos != "PUNCT")):
        return True
    if after and after.pos in VERBAL:
        return after.morphology.verb_form != "participle"
    if after and (after.lower in pronouns.AFTER_ARTICLE or after.pos in ("ADJ", "ADV")):
        return False
    return token.relation in ("obj", "iobj") or (before is not None and before.pos in VERBAL)


def is_close_apposition(tree: Tree, index: int) -> bool:
    """A name straight after its noun, as in *la juez Suárez*, is part of one phrase."""
    tokens, head = tree.tokens, tree.heads[index]
    if tree.relations[index] != "appos" or not 0 <= head < index or tokens[head].pos not in ("NOUN", "PROPN"):
        return False
    first = tree.left[index]
    return tokens[index].pos == "PROPN" and first == index and tokens[first - 1].pos != "PUNCT"


def is_bracketed(tokens: Sequence[Token], index: int) -> bool:
    return index > 0 and tokens[index - 1].form == "("


def category_of(tree: Tree, token: Token) -> Category | None:
    """The category of the noun phrase that this word heads, if it heads one."""
    pos, index, lower = token.pos, token.index, token.lower
    relation = tree.relations[index]
    if pos == "NOUN":
        return None if relation in _BOUND else "common"
    if pos == "PROPN":
        if relation in _BOUND:
            return "proper" if relation == "flat" and is_bracketed(tree.tokens, index) else None
        return None if is_close_apposition(tree, index) else "proper"
    if lower in pronouns.POSSESSIVES and pos in ("DET", "PRON", "ADJ"):
        return "possessive"
    if pos == "PRON":
        if is_clitic(tree.tokens, token):
            return "clitic"
        if lower in pronouns.RELATIVES and relation != "fixed":
            return "relative"
        if (
            relation in _BOUND
            or relation == "det"
            or lower == "lo"
            or lower in pronouns.INTERROGATIVE_ADVERBS
        ):
            return None
        if lower in pronouns.ARTICLES:
            return "headless"
        return "pronoun" if lower in pronouns.PRONOUNS or lower in pronouns.NEUTERS else "headless"
    if lower == "que" and relation == "nsubj":
        return "relative"
    if pos in ("NUM", "SYM", "DET"):
        return "headless" if relation in _ARGUMENTS or (relation == "conj" and pos != "DET") else None
    if pos == "ADJ" and relation != "amod" and relation not in _BOUND:
        article = tree.child(index, "det")
        return None if article is None or tree.tokens[article].lower == "lo" else "headless"
    return None


def name_at(tree: Tree, index: int) -> tuple[tuple[str, ...], int]:
    """The words of the proper name that a phrase holds, if any, and where that name or else the head ends."""
    tokens, relations, head = tree.tokens, tree.relations, index
    if tokens[index].pos != "PROPN":
        for child in tree.children[index]:
            if relations[child] == "appos" and is_close_apposition(tree, child):
                head = child
                break
        else:
            return (), index
    last = head
    pending = list(tree.children[head])
    for child in pending:
        if child > head and (relations[child] in ("flat", "compound") or is_close_apposition(tree, child)):
            last = max(last, child)
            pending += tree.children[child]
    if last == head:
        return _name_words(tokens[head]), head
    last = next((at - 1 for at in range(head + 1, last) if tokens[at].form in ("(", ",")), last)
    return tuple([word for t in tokens[head : last + 1] if t.pos != "PUNCT" for word in _name_words(t)]), last


def _name_words(token: Token) -> tuple[str, ...]:
    """Some taggers make one token of a name: *María_García*, or the same with a space."""
    return tuple(token.lower.replace("_", " ").split()) or (token.lower,)


def determiner_of(determiner: Token) -> Determiner:
    if determiner.lower in pronouns.ARTICLES:
        return "definite"
    if determiner.lower in pronouns.POSSESSIVES:
        return "possessive"
    is_demonstrative = determiner.lower in pronouns.DEMONSTRATIVES or determiner.lemma in ("dicho", "tal")
    return "demonstrative" if is_demonstrative else "indefinite"


def inflection(head: Token, determiner: Token | None) -> tuple[Gender | None, Number | None]:
    """The determiner settles *la juez* and *las crisis*, but not *el agua*."""
    own = head.morphology
    if determiner is None:
        return own.gender, own.number
    shown = determiner.morphology
    if shown.gender == "feminine" or own.gender is None:
        return shown.gender, shown.number or own.number
    return own.gender, shown.number or own.number


def gender_of_name(name: Sequence[str], lexicon: Lexicon) -> Gender | None:
    """The gender of a person's name, by its first name or its title."""
    if name[0] in TITLES:
        return "feminine" if name[0].rstrip(".").endswith("a") else "masculine"
    return lexicon.first_names.get(unaccented(name[0]))


def key_of_name(name: Sequence[str], is_person: bool, lexicon: Lexicon) -> str:
    """A person is repeated by the first surname; anything else by its whole name."""
    if not is_person:
        return " ".join(name)
    rest = [word for word in name[1:] if len(word) > 2]
    if len(rest) > 1 and unaccented(rest[0]) in lexicon.first_names:
        return rest[1]
    return rest[0] if rest else name[0]


def types_of_name(
    head: Token, name: Sequence[str], has_article: bool, preposition: str, lexicon: Lexicon
) -> tuple[SemanticType, ...]:
    known = lexicon.names.get(" ".join(name))
    is_first_name = gender_of_name(name, lexicon) is not None and (not has_article or name[0] in TITLES)
    if is_first_name and not known:
        return ("person",)
    noun = lexicon.nouns.get(name[0], ()) if has_article else ()
    if noun and len(name) == 1 and (not known or (known == "address" and noun[0] in ("company", "address"))):
        return noun
    if known == "address" and has_article:
        # El Valencia is a club.
        return ("address", "company") if preposition == "en" else ("company", "address")
    if known:
        return (known, "person") if is_first_name else (known,)
    if has_article:
        # El Fondo Monetario is no fund, but la Copa Davis is an event.
        return noun if noun and noun[0] not in ("abstract", "quantity", "animal") else ("company",)
    if is_initialism(head.lower) and len(name) == 1:
        return ("company",)
    return ("address",) if preposition == "en" else ()


def type_in_clause(head: Token, types: Sequence[SemanticType]) -> SemanticType | None:
    """The likeliest type. Only some times can be adverbials: *el lunes*, but not *el plazo*."""
    if not types:
        return None
    if types[0] == "time" and head.form.isalpha() and head.pos != "NUM" and head.lemma not in ADVERBIAL_TIMES:
        return "abstract"
    return types[0]


def types_of_whole(tree: Tree, index: int, lexicon: Lexicon) -> tuple[SemanticType, ...]:
    """*Dos de los vecinos* are people, and no quantity."""
    whole = tree.child(index, "nmod")
    if whole is None or tree.tokens[whole].pos != "NOUN" or tree.tokens[tree.left[whole]].lower != "de":
        return ()
    return types_of_word(tree.tokens, tree.tokens[whole], lexicon)


def types_of_word(tokens: Sequence[Token], head: Token, lexicon: Lexicon) -> tuple[SemanticType, ...]:
    """The types of a head that is no name."""
    if head.pos in ("NUM", "SYM") or head.form[:1].isdigit():
        following = [token.lower for token in tokens[head.index + 1 : head.index + 3]]
        is_date = len(following) == 2 and following[0] == "de" and following[1] in MONTHS
        return ("time",) if is_date or (len(head.form) == 4 and head.form.isdigit()) else ("quantity",)
    if head.pos in ("NOUN", "ADJ"):
        if known := lexicon.nouns.get(head.lemma) or lexicon.nouns.get(head.lower):
            return known
        if head.lemma.endswith(PERSON_SUFFIXES):
            return ("person",)
        return ("abstract",) if head.pos == "NOUN" and head.lemma.endswith(ABSTRACT_SUFFIXES) else ()
    if head.lower in pronouns.INDEFINITE_THINGS:
        return ("abstract",)
    return ("person",) if head.lower in pronouns.INDEFINITE_PEOPLE else ()
