"""Noun phrases in their places: the one walk from a tree, whole or partial, to a `Parse`."""

from collections.abc import Mapping, Sequence

from attrs import define, evolve, field

from anaphora_core.model.lexicon import SemanticType, likeliest
from anaphora_core.model.syntax import Category, Clause, NounPhrase, Role
from anaphora_core.model.text import ROOT, Gender, Number, Person, Sentence, Token
from anaphora_core.spanish.names import TITLES
from anaphora_core.spanish.nouns import PARTITIVES
from anaphora_core.spanish.pronouns import ACCUSATIVES, ARTICLES, PRONOUNS
from anaphora_core.spanish.verbs import COPULAS, PLACE_VERBS, SPEECH_VERBS
from anaphora_core.syntax import nominals, spans
from anaphora_core.syntax.clauses import make_clause
from anaphora_core.syntax.known_names import Match, as_known
from anaphora_core.syntax.names import Names
from anaphora_core.syntax.tree import Tree

_NOMINAL_RELATIONS = frozenset(
    {"det", "amod", "nmod", "nummod", "appos", "flat", "compound", "acl", "fixed", "goeswith"}
)
_OUTSIDE = frozenset({"case", "mark", "cc", "punct", "cop", "aux", "conj"})
_CONJOINABLE = frozenset({"common", "proper", "headless", "pronoun"})
_WIDE = frozenset({"common", "proper", "headless"})
_NO_PHRASE = frozenset({"ADP", "PUNCT", "VERB", "AUX", "ADV", "CCONJ"})


@define
class _Walk:
    """Scratch tables of one sentence, filled from the root down."""

    index: int
    tree: Tree
    quotations: tuple[int, ...]
    text: str
    names: Names
    categories: dict[int, Category]
    finite: dict[int, Token]
    predicates: set[int]
    """The words that have a copula."""
    known: Mapping[int, Match]
    conjuncts: dict[int, list[int]] = field(factory=dict)
    phrase_at: dict[int, int] = field(factory=dict)
    places: dict[int, int] = field(factory=dict)

    def role(self, token: Token, category: Category, preposition: str, is_top_level: bool) -> Role:
        tree, index = self.tree, token.index
        relation = tree.relations[index]
        if category == "possessive" and relation in ("det", "amod", "nmod"):
            return "possessor"
        if category == "clitic":
            return "object" if token.lower in ACCUSATIVES else "indirect"
        if index in self.predicates:
            return "oblique" if preposition else "predicate"
        if relation == "nsubj":
            return "subject"
        if relation in ("appos", "flat"):
            return "appositive"
        if relation in ("obj", "xcomp") and not preposition:
            return "predicate" if tree.tokens[tree.heads[index]].lemma in COPULAS else "object"
        if relation == "iobj" or (relation == "obj" and preposition == "a"):
            return "indirect"
        return "oblique" if is_top_level else "modifier"

    def phrase(
        self,
        token: Token,
        members: Sequence[int],
        clause: Clause,
        verb: Token | None,
        parent: NounPhrase | None,
        coordination: NounPhrase | None,
    ) -> NounPhrase:
        tree, lexicon, index = self.tree, self.names.lexicon, token.index
        tokens, category = tree.tokens, self.categories[index]
        is_top_level = parent is None or parent.clause is not clause
        preposition = spans.preposition(tree, index, index in self.finite) or (
            coordination.preposition if coordination else ""
        )
        role = coordination.role if coordination else self.role(token, category, preposition, is_top_level)
        mention = spans.mention(tree, index, members, self.index, self.text)
        determiner = None
        for member in members:
            if member < index and tree.relations[member] == "det" and tokens[member].lemma != "todo":
                determiner = tokens[member]
                break
        gender, number = nominals.inflection(token, determiner)
        person: Person = 3
        key, last = token.lemma, index
        name: tuple[str, ...] = ()
        types: tuple[SemanticType, ...] = ()
        if category == "common":
            types = lexicon.nouns.get(key) or nominals.types_of_word(tokens, token, lexicon)
            if token.lower in TITLES:
                types = ("person",)
            elif key in PARTITIVES:
                types = nominals.types_of_whole(tree, index, lexicon) or types
            # Only a word to its right can be a noun's name.
            if mention.stop > index + 1:
                name, last = nominals.name_at(tree, index)
                while last + 1 < mention.stop and tokens[last + 1].pos == "ADJ" and last < index + 2:
                    last += 1
            if name:
                types = self.names.describe_noun(name, gender, types)
        elif category == "proper":
            name, last = nominals.name_at(tree, index)
            number = number or self._number_of_name(role, clause, coordination)
            types = nominals.types_of_name(token, name, determiner is not None, preposition, lexicon)
            if determiner:
                if role == "subject" and clause.lemma in PLACE_VERBS and self._is_unknown(name):
                    types = ("address", "company")
                has_epithet = tokens[index - 1].pos == "ADJ"
                types = self.names.describe_with_article(name, gender, types, has_epithet)
            else:
                speaks = role == "subject" and clause.lemma in SPEECH_VERBS
                host = parent if role == "appositive" else None
                gender, types = self.names.describe_bare(name, gender, types, host, speaks)
        elif category == "headless":
            types = nominals.types_of_word(tokens, token, lexicon)
            if token.pos != "ADJ" and types != ("time",):
                types = nominals.types_of_whole(tree, index, lexicon) or types
            last = min(mention.stop - 1, index + 4)
        elif token.lower in PRONOUNS:
            person, gender, number = PRONOUNS[token.lower]
        if name:
            key = nominals.key_of_name(name, likeliest(types) == "person", lexicon)
        phrase = NounPhrase(
            mention=mention,
            category=category,
            head=token,
            key=key,
            label=token.form if mention.first == last else spans.label(tokens, mention.first, index, last),
            name=name,
            person=person,
            gender=gender,
            number=number,
            types=types,
            determiner=nominals.determiner_of(determiner) if determiner else "bare",
            preposition=preposition,
            role=role,
            verb=verb,
            precedes_verb=clause.verb is not None and index < clause.verb.index,
            clause=clause,
            parent=parent,
            is_top_level=is_top_level,
            depth=parent.depth + 1 if parent else 0,
            coordination=coordination,
            place=coordination.place if coordination else self.places[index],
            quotation=self.quotations[index],
        )
        if not self.known:
            return phrase
        return as_known(phrase, tokens, self.known.get(nominals.name_at(tree, index)[1]))

    def _is_unknown(self, name: Sequence[str]) -> bool:
        lexicon = self.names.lexicon
        return len(name) == 1 and name[0] not in lexicon.names and name[0] not in lexicon.nouns

    @staticmethod
    def _number_of_name(role: Role, clause: Clause, coordination: NounPhrase | None) -> Number:
        if role == "subject" and clause.verb and coordination is None:
            return clause.verb.morphology.number or "singular"
        return "singular"

    def coordinated(
        self,
        token: Token,
        members: Sequence[int],
        clause: Clause,
        verb: Token | None,
        parent: NounPhrase | None,
    ) -> NounPhrase:
        """The plural phrase that a word and its conjuncts make together."""
        tree, index = self.tree, token.index
        heads = [index, *self.conjuncts[index]]
        first = self.phrase(token, members, clause, verb, parent, None)
        parts = [
            first,
            *(self.phrase(tree.tokens[h], self.members(h), clause, verb, parent, first) for h in heads[1:]),
        ]
        genders = {part.gender for part in parts}
        gender: Gender | None = "masculine" if "masculine" in genders else None
        conjunction = tree.child(heads[-1], "cc")
        joint = "y" if conjunction is None else tree.tokens[conjunction].lower
        return evolve(
            first,
            mention=spans.mention(tree, index, sorted([*members, *heads[1:]]), self.index, self.text),
            category="coordination",
            key="+".join(sorted(part.key for part in parts)),
            label=f"{', '.join(part.label for part in parts[:-1])} {joint} {parts[-1].label}",
            name=(),
            person=min(part.person for part in parts),
            gender="feminine" if genders == {"feminine"} else gender,
            number="plural",
            types=next((part.types for part in parts if part.types), ()),
        )

    def members(self, head: int) -> list[int]:
        """The dependents that are part of a word's phrase. A predicate noun has its clause's too."""
        tree = self.tree
        relations, children = tree.relations, tree.children[head]
        if not children:
            return []
        if self.categories[head] not in _WIDE or head in self.finite or head in self.predicates:
            return [child for child in children if relations[child] in _NOMINAL_RELATIONS]
        members = []
        for child in children:
            if relations[child] in _NOMINAL_RELATIONS or (child > head and relations[child] not in _OUTSIDE):
                members.append(child)
        return members

    def find_conjuncts(self) -> None:
        tree, categories = self.tree, self.categories
        for index in [index for index in categories if tree.relations[index] == "conj"]:
            head, category = tree.heads[index], categories[index]
            if (
                0 <= head < index
                and category in _CONJOINABLE
                and categories.get(head) in _CONJOINABLE
                and tree.relations[head] != "conj"
                and index not in self.finite
            ):
                self.conjuncts.setdefault(head, []).append(index)
        count = 0
        for index in categories:
            self.phrase_at[index] = count
            count += 2 if index in self.conjuncts else 1

    def number_places(self, order: Sequence[int]) -> None:
        """Count the constituents from the left; a phrase inside another takes that one's number."""
        tree, categories = self.tree, self.categories
        outermost = [ROOT] * len(tree.tokens)
        for index in order:
            head = tree.heads[index]
            if head != ROOT and index not in self.finite and head not in self.finite:
                outermost[index] = outermost[head]
            if outermost[index] == ROOT and index in categories:
                outermost[index] = index
        ranks = {head: rank for rank, head in enumerate(sorted({outermost[index] for index in categories}))}
        self.places = {index: ranks[outermost[index]] for index in categories}


def build_constituents(
    index: int,
    sentence: Sentence,
    tree: Tree,
    finite: dict[int, Token],
    quotations: tuple[int, ...],
    text: str,
    names: Names,
    known: Mapping[int, Match],
) -> tuple[tuple[Clause, ...], tuple[NounPhrase, ...]]:
    tokens = sentence.tokens
    categories = {
        t.index: category
        for t, relation in zip(tokens, tree.relations, strict=True)
        if t.pos not in _NO_PHRASE
        and (relation != "det" or t.lower not in ARTICLES)
        and (category := nominals.category_of(tree, t))
    }
    predicates = {tree.heads[at] for at, relation in enumerate(tree.relations) if relation == "cop"}
    walk = _Walk(index, tree, quotations, text, names, categories, finite, predicates, known)
    walk.find_conjuncts()
    # Most words head nothing and are no phrase, so the walks pass them by.
    heads, order = (
        tree.heads,
        [at for at in tree.order if tree.children[at] or at in categories or at in finite],
    )
    dependents: dict[int, list[int]] = {at: [] for at in (ROOT, *order)}
    for at in order:
        dependents[heads[at]].append(at)
    walk.number_places(order)
    phrases: dict[int, NounPhrase] = {}
    clauses: list[Clause] = []
    slots: dict[NounPhrase, int] = {}
    # What each word inherits: its clause, its verb, the phrase around it, and its coordination.
    pending: list[tuple[int, Clause | None, Token | None, NounPhrase | None, NounPhrase | None]] = [
        (root, None, None, None, None) for root in tree.order if heads[root] == ROOT
    ]
    for at, clause, verb, parent, coordination in pending:
        token, children = tokens[at], dependents.get(at, ())
        if clause is None or at in walk.finite:
            host = slots[parent] if parent else None
            verb = finite.get(at)
            clause = make_clause(tree, at, verb, clause, host, walk.phrase_at, sentence.omitted_subjects)
            clauses.append(clause)
        if token.pos in nominals.VERBAL:
            verb = token
        if at not in categories:
            for child in children:
                pending.append((child, clause, verb, parent, None))
            continue
        members, slot = walk.members(at), walk.phrase_at[at]
        conjuncts = walk.conjuncts.get(at, ())
        if conjuncts:
            coordination = phrases[slot] = walk.coordinated(token, members, clause, verb, parent)
            slot += 1
        phrase = phrases[slot] = walk.phrase(token, members, clause, verb, parent, coordination)
        slots[phrase] = slot
        for child in children:
            around = phrase if child in members else parent
            pending.append((child, clause, verb, around, coordination if child in conjuncts else None))
    ordered = tuple([phrases[slot] for slot in range(len(phrases))])
    return tuple(clauses), ordered
