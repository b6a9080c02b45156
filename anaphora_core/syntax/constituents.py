"""Noun phrases in their places: the one walk from a tree, whole or partial, to a `Parse`."""

from collections.abc import Sequence

from attrs import define, field

from anaphora_core.model import words
from anaphora_core.model.lexicon import SemanticType
from anaphora_core.model.resolution import Mention
from anaphora_core.model.syntax import Category, Clause, NounPhrase, Parse, Role
from anaphora_core.model.text import ROOT, Gender, Number, Person, Sentence, Token
from anaphora_core.syntax import nominals
from anaphora_core.syntax.clauses import make_clause
from anaphora_core.syntax.names import Description, Names
from anaphora_core.syntax.tree import Tree

_NOMINAL_RELATIONS = frozenset(
    {"det", "amod", "nmod", "nummod", "appos", "flat", "compound", "acl", "fixed", "goeswith"}
)
_OUTSIDE = frozenset({"case", "mark", "cc", "punct", "cop", "aux", "conj"})
_CONJOINABLE = frozenset({"common", "proper", "headless", "pronoun"})
_WIDE = frozenset({"common", "proper", "headless"})
_PAIRED = {")": "(", "»": "«", "”": "“"}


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
    conjuncts: dict[int, list[int]] = field(factory=dict)
    phrase_at: dict[int, int] = field(factory=dict)
    places: dict[int, int] = field(factory=dict)

    def mention(self, head: int, members: Sequence[int]) -> Mention:
        tokens = self.tree.tokens
        first, last = self.tree.stretch(head, members) if members else (head, head)
        while first < head and tokens[first].pos in ("PUNCT", "ADP", "CCONJ"):
            first += 1
        while last > head and tokens[last].pos == "PUNCT" and not self._closes(first, last):
            last -= 1
        # The article of *al* or *del* cannot be cut out of the text.
        start = tokens[first].start
        if first and tokens[first].lower == "el" and tokens[first - 1].end >= start:
            start = tokens[first - 1].start if tokens[first - 1].pos == "ADP" else start
        end = tokens[last].end
        return Mention(self.index, first, last + 1, head, start, end, self.text[start:end])

    def _closes(self, first: int, last: int) -> bool:
        tokens, mark = self.tree.tokens, self.tree.tokens[last].form
        if mark == '"':
            return sum(token.form == mark for token in tokens[first:last]) % 2 == 1
        return mark in _PAIRED and any(token.form == _PAIRED[mark] for token in tokens[first:last])

    def label(self, first: int, head: int, last: int) -> str:
        tokens = self.tree.tokens
        if first == last:
            return tokens[head].form
        forms = [token.form for token in tokens[first : last + 1] if token.pos != "PUNCT"]
        if first < head and tokens[first].pos == "DET":
            forms[0] = forms[0].lower()
        return " ".join(forms).replace(" de el ", " del ").replace(" a el ", " al ")

    def preposition(self, head: int) -> str:
        tree = self.tree
        for child in tree.children[head]:
            if child > head:
                break
            if tree.relations[child] == "case" or (
                tree.relations[child] == "mark"
                and tree.tokens[child].pos == "ADP"
                and head not in self.finite
            ):
                rest = [tree.tokens[word].lower for word in tree.children[child] if word > child]
                return " ".join([tree.tokens[child].lower, *rest])
        return ""

    def role(self, token: Token, category: Category, preposition: str, is_top_level: bool) -> Role:
        tree, index = self.tree, token.index
        relation = tree.relations[index]
        if category == "possessive" and relation in ("det", "amod", "nmod"):
            return "possessor"
        if category == "clitic":
            return "object" if token.lower in words.ACCUSATIVES else "indirect"
        if tree.child(index, "cop") is not None:
            return "oblique" if preposition else "predicate"
        if relation == "nsubj":
            return "subject"
        if relation in ("appos", "flat"):
            return "appositive"
        if relation in ("obj", "xcomp") and not preposition:
            return "predicate" if tree.tokens[tree.heads[index]].lemma in words.COPULAS else "object"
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
        preposition = self.preposition(index) or (coordination.preposition if coordination else "")
        role = coordination.role if coordination else self.role(token, category, preposition, is_top_level)
        mention = self.mention(index, members)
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
        if category in ("common", "proper"):
            if extent := nominals.name_of(tree, index):
                last = extent[1]
                name = tuple([word.lower for word in tokens[extent[0] : last + 1] if word.pos != "PUNCT"])
            if category == "proper":
                types = nominals.types_of_name(token, name, determiner is not None, preposition, lexicon)
                number = number or self._number_of_name(role, clause, coordination)
            else:
                types = nominals.types_of_word(tokens, token, lexicon)
                while last + 1 < mention.stop and tokens[last + 1].pos == "ADJ" and last < index + 2:
                    last += 1
            if name:
                gender, types = self._bearer(token, name, determiner, (gender, types), parent, role, clause)
                key = nominals.key_of_name(name, types[:1] == ("person",), lexicon)
            elif key in words.PARTITIVES:
                types = self._counted(index) or types
        elif category == "headless":
            types = nominals.types_of_word(tokens, token, lexicon)
            if token.pos != "ADJ" and types != ("time",):
                types = self._counted(index) or types
            last = min(mention.stop - 1, index + 4)
        elif token.lower in words.PRONOUNS:
            person, gender, number = words.PRONOUNS[token.lower]
        return NounPhrase(
            mention,
            category,
            token,
            key,
            self.label(mention.first, index, last),
            name,
            person,
            gender,
            number,
            types,
            nominals.determiner_of(determiner),
            preposition,
            role,
            verb,
            clause.verb is not None and index < clause.verb.index,
            clause,
            parent,
            is_top_level,
            parent.depth + 1 if parent else 0,
            coordination,
            coordination.place if coordination else self.places[index],
            self.quotations[index],
        )

    def _counted(self, index: int) -> tuple[SemanticType, ...]:
        """*Dos de los vecinos* are people, and no quantity."""
        whole = self.tree.child(index, "nmod")
        if whole is None or self.tree.tokens[whole].pos != "NOUN" or self.preposition(whole) != "de":
            return ()
        return nominals.types_of_word(self.tree.tokens, self.tree.tokens[whole], self.names.lexicon)

    def _bearer(
        self,
        head: Token,
        name: tuple[str, ...],
        determiner: Token | None,
        own: Description,
        parent: NounPhrase | None,
        role: Role,
        clause: Clause,
    ) -> Description:
        """The gender and types of a phrase with a name, from all that the text has said of that name."""
        names, (gender, types) = self.names, own
        by_first_name = nominals.gender_of_name(name, names.lexicon)
        if head.pos != "PROPN":
            if by_first_name and len(name) > 1 and types[:1] not in (("company",), ("address",)):
                types = ("person",)
        elif determiner is None:
            if (
                role == "appositive"
                and parent
                and parent.types[:1] == ("person",)
                and parent.number != "plural"
                and (not types or types[0] == "person")
            ):
                gender, types = by_first_name or parent.gender, ("person",)
            elif known := names.recall(name):
                return known[0] or gender, known[1]
            elif types[:1] == ("person",):
                gender = by_first_name or gender
            elif role == "appositive" and parent and parent.category == "proper" and head.form.isupper():
                gender, types = parent.gender, parent.types
            elif not types and role == "subject" and clause.lemma in words.SPEECH_VERBS:
                types = ("person",)
        if types and (determiner is None or head.pos != "PROPN" or head.form.isupper()):
            names.learn(name, gender or (by_first_name if types[0] == "person" else None), types)
        return gender, types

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
        return NounPhrase(
            self.mention(index, sorted([*members, *heads[1:]])),
            "coordination",
            token,
            "+".join(sorted(part.key for part in parts)),
            f"{', '.join(part.label for part in parts[:-1])} {joint} {parts[-1].label}",
            (),
            min(part.person for part in parts),
            "feminine" if genders == {"feminine"} else gender,
            "plural",
            next((part.types for part in parts if part.types), ()),
            first.determiner,
            first.preposition,
            first.role,
            verb,
            first.precedes_verb,
            clause,
            parent,
            first.is_top_level,
            first.depth,
            None,
            first.place,
            first.quotation,
        )

    def members(self, head: int) -> list[int]:
        """The dependents that are part of a word's phrase. A predicate noun has its clause's too."""
        tree = self.tree
        relations, children = tree.relations, tree.children[head]
        if not children:
            return []
        if self.categories[head] not in _WIDE or head in self.finite or tree.child(head, "cop") is not None:
            return [child for child in children if relations[child] in _NOMINAL_RELATIONS]
        return [
            child
            for child in children
            if relations[child] not in _OUTSIDE and (child > head or relations[child] in _NOMINAL_RELATIONS)
        ]

    def find_conjuncts(self) -> None:
        tree, categories = self.tree, self.categories
        for index, category in categories.items():
            head = tree.heads[index]
            if (
                tree.relations[index] == "conj"
                and 0 <= head < index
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

    def number_places(self) -> None:
        """Count the constituents from the left; a phrase inside another takes that one's number."""
        tree, categories = self.tree, self.categories
        outermost = [ROOT] * len(tree.tokens)
        for index in tree.order:
            head = tree.heads[index]
            if head != ROOT and index not in self.finite and head not in self.finite:
                outermost[index] = outermost[head]
            if outermost[index] == ROOT and index in categories:
                outermost[index] = index
        ranks = {head: rank for rank, head in enumerate(sorted({outermost[index] for index in categories}))}
        self.places = {index: ranks[outermost[index]] for index in categories}


def build_parse(
    index: int,
    sentence: Sentence,
    tree: Tree,
    finite: dict[int, Token],
    quotations: tuple[int, ...],
    text: str,
    names: Names,
) -> Parse:
    tokens = sentence.tokens
    categories = {t.index: category for t in tokens if (category := nominals.category_of(tree, t))}
    walk = _Walk(index, tree, quotations, text, names, categories, finite)
    walk.find_conjuncts()
    walk.number_places()
    phrases: dict[int, NounPhrase] = {}
    clauses: list[Clause] = []
    slots: dict[NounPhrase, int] = {}
    # What each word inherits: its clause, its verb, the phrase around it, and its coordination.
    pending: list[tuple[int, Clause | None, Token | None, NounPhrase | None, NounPhrase | None]] = [
        (root, None, None, None, None) for root in tree.order if tree.heads[root] == ROOT
    ]
    for at, clause, verb, parent, coordination in pending:
        token, children = tokens[at], tree.children[at]
        if clause is None or at in walk.finite:
            host = slots[parent] if parent else None
            verb = finite.get(at)
            clause = make_clause(tree, at, verb, clause, host, walk.phrase_at, sentence.omitted_subjects)
            clauses.append(clause)
        if token.pos in nominals.VERBAL:
            verb = token
        if at not in categories:
            pending += [(child, clause, verb, parent, None) for child in children if _matters(walk, child)]
            continue
        members, slot = walk.members(at), walk.phrase_at[at]
        conjuncts = walk.conjuncts.get(at, ())
        if conjuncts:
            coordination = phrases[slot] = walk.coordinated(token, members, clause, verb, parent)
            slot += 1
        phrase = phrases[slot] = walk.phrase(token, members, clause, verb, parent, coordination)
        slots[phrase] = slot
        for child in children:
            if _matters(walk, child):
                around = phrase if child in members else parent
                pending.append((child, clause, verb, around, coordination if child in conjuncts else None))
    ordered = tuple([phrases[slot] for slot in range(len(phrases))])
    return Parse(index, tokens, tuple(clauses), ordered, quotations, not sentence.has_tree)


def _matters(walk: _Walk, index: int) -> bool:
    return bool(walk.tree.children[index]) or index in walk.categories or index in walk.finite
