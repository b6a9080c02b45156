"""Subjects that neither analyser can be trusted with: late ones, relative *que* and clauses.

The partial parser looks only left of the verb, and a statistical parser often takes these for objects.
"""

from collections.abc import Mapping

from attrs import define, evolve

from anaphora_core.model import words
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import ROOT, Number, Token
from anaphora_core.syntax.arguments import AGENTS, Argument, argument_at, bare_arguments, has_preposition
from anaphora_core.syntax.nominals import VERBAL
from anaphora_core.syntax.predicates import Predicate, predicate_at
from anaphora_core.syntax.tree import Tree

_LOOSE = frozenset({"obj", "obl", "iobj", "dep"})
# A person can be their object, or their predicate, without *a*.
_TAKE_PERSONS = frozenset(
    "tener haber ser parecer buscar necesitar nombrar elegir considerar llamar formar crear incluir".split()
)
_INTRANSITIVE = words.UNACCUSATIVE_VERBS | words.EXPERIENCER_VERBS
_TAKE_CLAUSES = words.EXPERIENCER_VERBS | {"resultar", "valer", "caber", "poder", "suceder", "urgir"}


@define
class _Judge:
    tree: Tree
    relations: list[str]
    """Those of `tree`, which this class rewrites."""
    lexicon: Lexicon
    is_guess: bool
    """Whether the labels come from the partial parser. A given label yields only to firm evidence."""

    def settle(self, head: int, verb: Token) -> None:
        tree, relations = self.tree, self.relations
        subjects = [child for child in tree.children[head] if relations[child] in ("nsubj", "csubj")]
        subject = subjects[0] if subjects else None
        if subject is not None and not self.is_guess:
            subject = self._checked(subjects, head, verb)
        if verb.morphology.person != 3 or (subject is not None and tree.tokens[subject].lower != "que"):
            return
        predicate = predicate_at(tree, head, verb)
        if subject is None and any(relations[index] in ("nsubj", "csubj") for index in predicate.dependents):
            return
        relative = self._relative(predicate)
        if relative is not None and self._is_subject(relative, predicate):
            relations[relative] = "nsubj"
        elif relative is not None or subject is None:
            if relative is not None and relations[relative] == "nsubj":
                relations[relative] = "obj"
            self._seek(predicate, relative is not None)

    def _checked(self, subjects: list[int], head: int, verb: Token) -> int | None:
        """Demote the given subjects that cannot be, and return the first that is left."""
        tree, relations = self.tree, self.relations
        for subject in subjects:
            token = tree.tokens[subject]
            if token.lower == "que" and token.pos == "SCONJ" and relations[head] not in ("acl", "conj"):
                relations[subject] = "mark"
            is_doubtful = subject > head or token.morphology.number not in (None, verb.morphology.number)
            if is_doubtful and token.pos == "NOUN" and relations[subject] == "nsubj":
                noun = argument_at(tree, subject, self.lexicon)
                if noun and self._is_no_subject(noun, predicate_at(tree, head, verb), len(subjects) > 1):
                    relations[subject] = "obl" if noun.type == "time" else "obj"
        return next((subject for subject in subjects if relations[subject].endswith("subj")), None)

    def _is_no_subject(self, noun: Argument, predicate: Predicate, has_rival: bool) -> bool:
        is_late = noun.head.index > predicate.head
        is_doubled = any(clitic in words.ACCUSATIVES for clitic in predicate.clitics)
        if noun.number not in (None, predicate.verb.morphology.number):
            # A verb may agree with its predicate, with a complement of its subject, or with a body of people.
            if predicate.is_copular or noun.type == "company":
                return False
            return is_late or is_doubled or has_rival or noun.type == "time"
        if not is_late or predicate.is_passive or predicate.lemma in _INTRANSITIVE or is_doubled:
            return False
        if not noun.is_determined:
            return noun.number == "singular" and "se" not in predicate.clitics
        if noun.is_agent or predicate.clitics or predicate.lemma not in words.TRANSITIVE_VERBS - {"decir"}:
            return False
        tokens = self.tree.tokens
        return not any(
            self.relations[i] in ("obj", "ccomp", "xcomp", "compound") or tokens[i].lower == "que"
            for i in predicate.dependents
        )

    def _relative(self, predicate: Predicate) -> int | None:
        """The relative *que* of a clause, if it has one with no preposition."""
        tree, tokens = self.tree, self.tree.tokens
        for index in predicate.dependents:
            if index < predicate.verb.index and tokens[index].lower == "que" and index:
                if has_preposition(tree, index) or tokens[index - 1].pos in ("ADP", "SCONJ"):
                    return None
                if self.relations[index] != "mark":
                    return index
                # UD_Spanish-GSD makes a conjunction of it.
                return index if tokens[predicate.head].relation == "acl:relcl" else None
        return None

    def _host(self, relative: int, predicate: Predicate) -> Argument | None:
        tree, clause = self.tree, predicate.head
        article = tree.tokens[relative - 1]
        if article.lower in words.ARTICLES:
            number: Number = "plural" if article.lower.endswith("s") else "singular"
            return Argument(article, 3, number, "abstract" if article.lower == "lo" else None, True)
        if self.relations[clause] == "conj":
            clause = tree.heads[clause]
        return argument_at(tree, tree.heads[clause], self.lexicon) if tree.heads[clause] != ROOT else None

    def _is_subject(self, relative: int, predicate: Predicate) -> bool:
        host, verb, lemma = self._host(relative, predicate), predicate.verb, predicate.lemma
        given = self.relations[relative]
        if predicate.is_copular or predicate.is_passive:
            return given != "obl"
        if host and not host.agrees_with(verb):
            # The clause may only hang from the wrong noun.
            if given != "nsubj" or host.head.lower in words.ARTICLES:
                return False
            if not self.is_guess:
                return True
            if any(noun.is_determined and noun.agrees_with(verb) for noun in self._late(predicate)[:1]):
                return False
            return lemma not in words.TRANSITIVE_VERBS or self._has_complement(predicate)
        if lemma == "haber" or predicate.verb.lower == "hay":
            return given == "nsubj"
        if given == "obl" or (host and host.type == "time" and given != "nsubj"):
            return False
        late = self._late(predicate)
        is_intransitive = lemma in words.UNACCUSATIVE_VERBS
        if is_intransitive or any(clitic in words.ACCUSATIVES for clitic in predicate.clitics):
            return True
        if given == "obj":
            is_doable = lemma in words.TRANSITIVE_VERBS and host is not None and not host.is_agent
            return (
                bool(late)
                and late[0].is_determined
                and not (late[0].agrees_with(verb) and (late[0].is_agent or is_doable))
            )
        if "se" in predicate.clitics or lemma in words.EXPERIENCER_VERBS:
            return True
        host_acts = host is not None and (host.type in AGENTS or host.is_agent)
        if late:
            noun = late[0]
            if not noun.agrees_with(verb) or not noun.is_agent:
                return True
            is_person = noun.type == "person" and noun.is_determined and lemma not in _TAKE_PERSONS
            return not is_person and (host_acts or not self.is_guess)
        if host_acts or lemma not in words.TRANSITIVE_VERBS or (given == "nsubj" and not self.is_guess):
            return True
        return host is None or host.type is None or self._has_complement(predicate)

    def _has_complement(self, predicate: Predicate) -> bool:
        """Whether a clause, an infinitive or a phrase with *a* may be the verb's object."""
        return any(
            self.relations[index] in ("obj", "ccomp", "xcomp")
            for index in predicate.dependents
            if index > predicate.head
        )

    def _late(self, predicate: Predicate) -> list[Argument]:
        after = [
            i for i in predicate.dependents if i > predicate.head and self.relations[i] in ("obj", "iobj")
        ]
        return bare_arguments(self.tree, after, self.lexicon)

    def _seek(self, predicate: Predicate, has_object: bool) -> None:
        if predicate.lemma == "haber" or predicate.verb.morphology.mood == "imperative":
            return
        noun = (None if self.is_guess else self._early(predicate)) or self._inverted(predicate, has_object)
        if noun:
            self.relations[noun.head.index] = "nsubj"
        elif (clause := self._clausal(predicate)) is not None:
            self.relations[clause] = "csubj"

    def _early(self, predicate: Predicate) -> Argument | None:
        """A fronted object is doubled by a clitic, so a phrase that is not is the subject."""
        if any(clitic in words.ACCUSATIVES for clitic in predicate.clitics):
            return None
        verb = predicate.verb
        before = [i for i in predicate.dependents if i < verb.index and self.relations[i] in _LOOSE]
        for noun in bare_arguments(self.tree, before, self.lexicon):
            if noun.head.pos in ("NOUN", "PROPN") and noun.is_determined and noun.agrees_with(verb):
                return noun
        return None

    def _inverted(self, predicate: Predicate, has_object: bool) -> Argument | None:
        verb, lemma, clitics = predicate.verb, predicate.lemma, predicate.clitics
        late = self._late(predicate)
        agreeing = [noun for noun in late if noun.agrees_with(verb)]
        if not agreeing:
            return None
        noun = agreeing[0]
        if lemma in ("ser", "parecer") and not predicate.is_passive:
            return self._after_copula(predicate, late, agreeing)
        agent = next((other for other in agreeing if other.is_agent), None)
        if agent and (agent is not late[0] or lemma not in _TAKE_PERSONS):
            article = self.tree.child(agent.head.index, "det")
            is_definite = article is None or self.tree.tokens[article].lemma != "uno"
            is_person = agent.type == "person" and agent.is_determined and is_definite
            if self.is_guess or is_person or lemma in words.SPEECH_VERBS:
                return agent
        if "se" in clitics:
            if lemma == "tratar":
                return None
            return (
                noun
                if lemma not in words.PRONOMINAL_VERBS
                or (self.is_guess and noun.is_determined and self._is_fronted(predicate))
                else None
            )
        if noun.type == "quantity" and not self.is_guess:
            return None
        takes_no_object = (
            predicate.is_passive
            or (lemma in words.UNACCUSATIVE_VERBS and lemma not in words.SPEECH_VERBS)
            or (bool(clitics) and lemma in words.EXPERIENCER_VERBS)
        )
        if takes_no_object:
            return noun if noun.is_determined or noun.number == "plural" else None
        if not noun.is_determined:
            return None
        if lemma in words.SPEECH_VERBS and self._reports(predicate):
            return noun
        if not self.is_guess:
            return None
        if has_object or any(clitic in words.ACCUSATIVES for clitic in clitics):
            return noun
        if noun is not late[0] and not late[0].is_determined:
            return noun
        is_coordinate = self.relations[predicate.head] == "conj"
        return noun if lemma in words.ERGATIVE_VERBS and not is_coordinate else None

    def _is_fronted(self, predicate: Predicate) -> bool:
        """Whether a prepositional phrase opens the clause, which draws the subject after the verb."""
        return any(i < predicate.head and self.relations[i] in ("obl", "obj") for i in predicate.dependents)

    def _after_copula(
        self, predicate: Predicate, late: list[Argument], agreeing: list[Argument]
    ) -> Argument | None:
        """*Es urgente la reforma*, *fue Ana quien llamó*. Alone, the phrase is the predicate."""
        tree, noun = self.tree, agreeing[-1]
        if tree.tokens[predicate.head].pos not in VERBAL:
            return noun if noun.is_determined else None
        index = noun.head.index
        has_predicate = noun is not late[0] or any(
            predicate.head < i < index and tree.tokens[i].pos == "ADJ" for i in predicate.dependents
        )
        clause = tree.child(index, "acl")
        opening = "" if clause is None else tree.tokens[tree.left[clause]].lower
        is_cleft = opening in words.ARTICLES or opening.startswith("quien")
        return noun if (has_predicate or is_cleft) and noun.is_determined else None

    def _reports(self, predicate: Predicate) -> bool:
        """Whether what was said stands elsewhere, so that the verb needs no other object."""
        tokens, at = self.tree.tokens, predicate.verb.index
        while at and tokens[at - 1].lower in words.CLITICS:
            at -= 1
        before = tokens[at - 1] if at else None
        if before and before.lower in ("según", "como"):
            return True
        if self.tree.child(predicate.head, "ccomp") is not None:
            return True
        is_set_off = before is not None and before.form in (",", "-", "—", "–")
        return is_set_off and self.relations[predicate.head] in ("parataxis", "conj")

    def _clausal(self, predicate: Predicate) -> int | None:
        """*Le gusta leer*, *es posible que venga*."""
        tree, lemma = self.tree, predicate.lemma
        if predicate.verb.morphology.number == "plural":
            return None
        tokens = tree.tokens
        has_attribute = tokens[predicate.head].pos not in VERBAL
        for index in predicate.dependents:
            if index <= predicate.head:
                continue
            token, relation = tokens[index], self.relations[index]
            is_infinitive = token.morphology.verb_form == "infinitive" and relation in ("xcomp", "advcl")
            if (relation == "ccomp" or is_infinitive) and not has_preposition(tree, index):
                if predicate.is_copular and has_attribute:
                    return index
                if "se" in predicate.clitics:
                    return index if relation == "ccomp" and lemma not in words.PRONOMINAL_VERBS else None
                if is_infinitive and lemma in ("parecer", "resultar", "poder") and not has_attribute:
                    return None
                return index if lemma in _TAKE_CLAUSES else None
            has_attribute = has_attribute or (
                token.pos in ("ADJ", "NOUN") and not has_preposition(tree, index)
            )
        return None


def settle_subjects(tree: Tree, finite: Mapping[int, Token], lexicon: Lexicon, is_guess: bool) -> Tree:
    """The same attachments, with each finite verb's subject labelled as agreement and the verb allow."""
    relations = list(tree.relations)
    judge = _Judge(evolve(tree, relations=relations), relations, lexicon, is_guess)
    for head, verb in finite.items():
        judge.settle(head, verb)
    return judge.tree
