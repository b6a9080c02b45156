"""Which anaphors are replaced: in each sentence, the first for each entity that it does not name."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.resolution import Mention, NotReferring, Resolution, Resolved, Result
from anaphora_core.model.rewriting import Edit, Rewriting
from anaphora_core.model.syntax import FULL_CATEGORIES, Parse
from anaphora_core.model.text import Document
from anaphora_core.rewriting.clitics import name_accusative, name_dative, remove_clitic
from anaphora_core.rewriting.draft import Change, Draft
from anaphora_core.rewriting.names import Name, Naming, referent
from anaphora_core.rewriting.noun_groups import word_at
from anaphora_core.rewriting.possessives import name_owner
from anaphora_core.rewriting.pronouns import name_pronoun
from anaphora_core.rewriting.subjects import name_subject
from anaphora_core.rewriting.verb_groups import host, main_verb
from anaphora_core.spanish.inflection import Number
from anaphora_core.spanish.pronouns import ACCUSATIVES
from anaphora_core.syntax import analyse

# A doubled pronoun stands this near to its clitic: *le* dio el libro a *él*.
_DOUBLING_REACH = 6


def rewrite_document(document: Document, result: Result, lexicon: Lexicon) -> Rewriting:
    """The document's text, with the answers of its result put in."""
    parses = analyse(document, lexicon)
    naming = Naming.of(result, parses, lexicon)
    resolutions: list[list[Resolution]] = [[] for _ in parses]
    for resolution in result:
        resolutions[resolution.anaphor.sentence].append(resolution)
    changes = [
        change
        for parse, own in zip(parses, resolutions, strict=True)
        if any(resolution.anaphor in naming.answers for resolution in own)
        for change in _Sentence(parse, own, naming, Draft.of(document.text, parse.tokens)).changes()
    ]
    return _applied(document.text, changes)


def _applied(text: str, changes: Iterable[Change]) -> Rewriting:
    pieces: list[str] = []
    edits = []
    done = shift = 0
    for start, end, new in changes:
        pieces += (text[done:start], new)
        edits.append(Edit(start, end, start + shift, start + shift + len(new), new))
        done, shift = end, shift + len(new) - (end - start)
    return Rewriting("".join(pieces) + text[done:], tuple(edits))


@frozen
class _Sentence:
    parse: Parse
    resolutions: Sequence[Resolution]
    naming: Naming
    draft: Draft

    def changes(self) -> list[Change]:
        """A name after a subject left as it was would read as someone else, so only an owner is passed by."""
        settled = self._named()
        for resolution in self.resolutions:
            anaphor = resolution.anaphor
            if anaphor not in self.naming.answers or resolution.kind in ("participant", "reflexive"):
                continue
            entity = self._entity(anaphor)
            if entity in settled:
                continue
            names = list(self.naming.names(anaphor))
            is_named = bool(names) and self._holds(names[0])
            if (
                is_named
                or any(self._replace(resolution, n) for n in names)
                or resolution.kind != "possessive"
            ):
                settled.add(entity)
        return self.draft.changes()

    def _entity(self, anaphor: Mention) -> Mention:
        """The first mention of an anaphor's entity stands for it."""
        chain = self.naming.chains.get(anaphor)
        return chain.mentions[0] if chain else referent(self.naming.answers[anaphor])

    def _named(self) -> set[Mention]:
        """A predicate names nobody: *era el médico* does not say who was."""
        chains = self.naming.chains
        named = {
            chains[phrase.mention].mentions[0]
            for phrase in self.parse.phrases
            if phrase.mention in chains and phrase.role != "predicate" and phrase.category in FULL_CATEGORIES
        }
        for resolution in self.resolutions:
            answer = self.naming.answers.get(resolution.anaphor)
            is_split = isinstance(answer, Resolved) and answer.split_with
            if answer and not is_split and referent(answer).sentence == self.parse.index:
                named.add(self._entity(resolution.anaphor))
        return named

    def _holds(self, name: Name) -> bool:
        """Whether the sentence has these very words, though the strategy did not link them."""
        if name.is_proper and any(token.form == name.text for token in self.parse.tokens):
            return True
        return any(phrase.label.lower() == name.text.lower() for phrase in self.parse.phrases)

    def _replace(self, resolution: Resolution, name: Name) -> bool:
        parse, draft, index = self.parse, self.draft, resolution.anaphor.head
        if resolution.kind == "omitted":
            return name_subject(draft, parse.tokens, resolution, name)
        if resolution.kind == "possessive":
            return name_owner(draft, parse, index, name)
        if resolution.kind != "clitic":
            return name_pronoun(draft, parse, index, name)
        is_accusative = parse.tokens[index].lower in ACCUSATIVES
        if (double := self._double(resolution.anaphor)) is not None:
            is_replaced = name_pronoun(draft, parse, double, name)
            if is_replaced and is_accusative:
                remove_clitic(draft, parse.tokens, index, self._recipients(index))
            return is_replaced
        if is_accusative:
            return name_accusative(draft, parse, index, name, self._recipients(index))
        return name_dative(draft, parse, index, name)

    def _double(self, clitic: Mention) -> int | None:
        """The stressed pronoun that repeats a clitic: lo vio a *él*."""
        tokens, leaned_on = self.parse.tokens, host(self.parse.tokens, clitic.head)
        if leaned_on is None:
            return None
        verb = main_verb(tokens, leaned_on)
        for other in self.resolutions:
            at = other.anaphor.head
            if (
                other.kind == "personal_in_pp"
                and 0 < at - verb <= _DOUBLING_REACH
                and word_at(tokens, at - 1) == "a"
                and tokens[at].head in (None, verb, leaned_on)
                and other.anaphor in self.naming.answers
                and self._entity(other.anaphor) == self._entity(clitic)
            ):
                return at
        return None

    def _recipients(self, accusative: int) -> Number | None:
        """The number of the *se* in *se lo*, where it stands for *le* or *les* and is no reflexive."""
        if word_at(self.parse.tokens, accusative - 1) != "se":
            return None
        se = next(
            (r for r in self.resolutions if r.anaphor.first == r.anaphor.stop - 1 == accusative - 1), None
        )
        if se is None or se.kind != "clitic" or isinstance(se.outcome, NotReferring):
            return None
        if se.anaphor not in self.naming.answers:
            return "singular"
        if self._is_reflexive(se.anaphor):
            return None
        name = next(self.naming.names(se.anaphor), None)
        return (name.number if name else None) or "singular"

    def _is_reflexive(self, se: Mention) -> bool:
        """Whether the *se* of *se lo* was resolved to its own subject: se lo compró."""
        phrases = self.parse.phrases
        clause = next((phrase.clause for phrase in phrases if phrase.head.index == se.head), None)
        if clause is None:
            return False
        subjects = [
            r.anaphor for r in self.resolutions if r.kind == "omitted" and r.anaphor.head == clause.head.index
        ]
        subjects += [] if clause.subject is None else [phrases[clause.subject].mention]
        chains = self.naming.chains
        return se in chains and any(chains.get(subject) is chains[se] for subject in subjects)
