"""The words that name an entity again, away from the place where the text named it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from anaphora_core.model.lexicon import Lexicon, SemanticType, unaccented
from anaphora_core.model.resolution import Cataphoric, Chain, Mention, Resolved, Result
from anaphora_core.model.syntax import FULL_CATEGORIES, NounPhrase, Parse
from anaphora_core.model.text import Token
from anaphora_core.rewriting.draft import coordinator, is_fused
from anaphora_core.rewriting.noun_groups import (
    NOUNS,
    after_adjectives,
    after_name,
    article,
    gender_of,
    pos_at,
    word_at,
)
from anaphora_core.spanish.determiners import (
    ARTICLED_TITLES,
    BARE_TITLES,
    DEFINITE_ARTICLES,
    DEGREE_ADVERBS,
    FEMININE_PEOPLE,
    NEGATIVE_DETERMINERS,
    POINTING_ADJECTIVES,
    REPLACED_DETERMINERS,
)
from anaphora_core.spanish.inflection import Gender, Number
from anaphora_core.spanish.nouns import PARTITIVES
from anaphora_core.spanish.pronouns import ARTICLES, POSSESSIVES
from anaphora_core.spanish.word_order import JOINTS

Answer = Resolved | Cataphoric

# A tokenizer may leave a dash or a bracket in a word, which no name should carry away.
_WORDS = re.compile(r"\w+(?:(?:\.? | & |[-.,'’/&])\w+)*\.?")
_MOST_WORDS = 9
_MOST_OWNERS = 2
_MOST_TRIED = 8


@frozen
class Name:
    """A definite noun phrase, spelled for the middle of a sentence."""

    text: str
    gender: Gender | None
    number: Number | None
    type: SemanticType | None
    is_proper: bool

    def after(self, preposition: str) -> str:
        if preposition in ("a", "de") and self.text.startswith("el "):
            return f"{preposition}l {self.text[3:]}"
        return f"{preposition} {self.text}"


def referent(answer: Answer) -> Mention:
    return answer.antecedent if isinstance(answer, Resolved) else answer.postcedent


def _spelled(tokens: Sequence[Token]) -> str:
    """Their own forms, so that no line break or markup of the source comes with them."""
    text = ""
    for at, token in enumerate(tokens):
        if at and is_fused(tokens[at - 1], token) and token.lower == "el":
            text += "l"
        else:
            text += f" {token.form}" if at and tokens[at - 1].end < token.start else token.form
    return text


def _opens_sentence(tokens: Sequence[Token], index: int) -> bool:
    return index == 0 or (tokens[index - 1].pos == "PUNCT" and tokens[index - 1].form != ",")


def _listed(names: Sequence[Name], joint: str) -> Name:
    texts = [name.text for name in names]
    text = f"{', '.join(texts[:-1])} {coordinator(joint, texts[-1])} {texts[-1]}"
    genders = {name.gender for name in names}
    gender = "masculine" if "masculine" in genders else genders.pop() if len(genders) == 1 else None
    return Name(text, gender, "plural", names[0].type, all(name.is_proper for name in names))


def _given_name(chain: Chain) -> Name:
    """The user's name for an entity, with the article that the text gives it, as in *el Betis*."""
    text, lower = chain.name, chain.name.lower()
    for mention in chain.mentions[:_MOST_TRIED] if chain.type != "person" else ():
        opening, _, rest = mention.text.lower().partition(" ")
        opening = "el" if opening in ("al", "del") else opening
        if rest == lower and opening in ARTICLES:
            text = f"{opening} {chain.name}"
    return Name(text, chain.gender, chain.number, chain.type, text != text.lower())


@frozen
class Naming:
    """Finds names in one resolved document."""

    parses: Sequence[Parse]
    answers: Mapping[Mention, Answer]
    chains: Mapping[Mention, Chain]
    samples: Mapping[Mention, Sequence[Mention]]
    """For the first mention of each chain, a few that may name it, since a chain can be very long."""
    lexicon: Lexicon

    @classmethod
    def of(cls, result: Result, parses: Sequence[Parse], lexicon: Lexicon) -> "Naming":
        answers = {
            one.anaphor: outcome
            for one in result
            if isinstance(outcome := one.outcome, Resolved)
            or (isinstance(outcome, Cataphoric) and not outcome.inverted)
        }
        chains = {mention: chain for chain in result.chains for mention in chain.mentions}
        samples = {}
        for chain in result.chains:
            full = [mention for mention in chain.mentions if mention not in answers]
            last_word = chain.name.lower().rpartition(" ")[2]
            alike = [mention for mention in full if last_word in mention.text.lower()]
            samples[chain.mentions[0]] = (*alike[:_MOST_TRIED], *full[:_MOST_TRIED])
        return cls(parses, answers, chains, samples, lexicon)

    def phrase(self, mention: Mention) -> NounPhrase | None:
        phrases = self.parses[mention.sentence].phrases
        headed = [p for p in phrases if p.head.index == mention.head and p.category in FULL_CATEGORIES]
        if mention.is_omitted or not headed:
            return None
        return min(headed, key=lambda phrase: abs(phrase.mention.stop - mention.stop))

    def names(self, anaphor: Mention, owners: int = 0) -> Iterator[Name]:
        """The ways to name what an anaphor stands for, the best first."""
        answer = self.answers[anaphor]
        voice = self.parses[anaphor.sentence].quotations[anaphor.head]
        if isinstance(answer, Resolved) and answer.split_with:
            members = (answer.antecedent, *answer.split_with)
            parts = [next(self._of_entity(member, "", voice, owners), None) for member in members]
            if all(parts):
                yield _listed([part for part in parts if part], "y")
        else:
            yield from self._of_entity(referent(answer), answer.name, voice, owners)

    def _of_entity(self, mention: Mention, label: str, voice: int, owners: int) -> Iterator[Name]:
        chain = self.chains.get(mention)
        label = label or (chain.name if chain else "")
        if chain and chain.is_known:
            yield _given_name(chain)
            return
        tried = dict.fromkeys([mention, *(self.samples[chain.mentions[0]] if chain else ())])
        phrases = [phrase for other in tried if (phrase := self.phrase(other))]
        for phrase in sorted(
            phrases, key=lambda p: (self._is_noun(p), p.label != label, p.mention != mention)
        ):
            if name := self._of_phrase(phrase, chain, voice, owners):
                yield name

    def _is_noun(self, phrase: NounPhrase) -> bool:
        """Whether a name is only a noun that opens its sentence: *Paciente de 67 años*."""
        tokens, head = self.parses[phrase.mention.sentence].tokens, phrase.head
        return (
            phrase.category == "proper"
            and _opens_sentence(tokens, head.index)
            and after_name(tokens, head.index, len(tokens)) == head.index + 1
            and (word_at(tokens, head.index + 1) in ("de", "con") or pos_at(tokens, head.index + 1) == "ADJ")
            and (types := self.lexicon.nouns.get(head.lower)) is not None
            and (types[:1] == ("person",) or unaccented(head.lower) not in self.lexicon.first_names)
        )

    def _of_phrase(self, phrase: NounPhrase, chain: Chain | None, voice: int, owners: int) -> Name | None:
        if phrase.person != 3:
            return None
        if phrase.category == "coordination":
            return self._of_coordination(phrase, voice, owners)
        tokens = self.parses[phrase.mention.sentence].tokens
        is_proper = (
            phrase.category == "proper" and phrase.head.form[:1].isupper() and not self._is_noun(phrase)
        )
        is_bare_person = (
            phrase.category == "common" and phrase.determiner == "bare" and phrase.type == "person"
        )
        if phrase.gender is None and (is_bare_person or self._is_noun(phrase)):
            is_feminine = phrase.head.lower.endswith("a") or phrase.head.lower in FEMININE_PEOPLE
            shown = chain.gender if chain else None
            phrase = evolve(phrase, gender=shown or ("feminine" if is_feminine else "masculine"))
        text = _proper(phrase, tokens) if is_proper else self._description(phrase, tokens, voice, owners)
        type = (chain.type if chain else None) or phrase.type
        if is_proper and type == "company" and len(phrase.name) == 1:  # *El Cheque*, as a law spells it.
            type = self.lexicon.nouns.get(phrase.head.lower, (type,))[0]
        return Name(text, phrase.gender, phrase.number, type, is_proper) if _WORDS.fullmatch(text) else None

    def _of_coordination(self, phrase: NounPhrase, voice: int, owners: int) -> Name | None:
        parse = self.parses[phrase.mention.sentence]
        conjuncts = [other for other in parse.phrases if other.coordination is phrase]
        parts = [self._of_phrase(conjunct, None, voice, owners) for conjunct in conjuncts]
        if len(parts) < 2 or not all(parts):
            return None
        joint = word_at(parse.tokens, conjuncts[-1].mention.first - 1)
        return _listed([part for part in parts if part], joint if joint in JOINTS else "y")

    def _description(self, phrase: NounPhrase, tokens: Sequence[Token], voice: int, owners: int) -> str:
        """*Una llave nueva* is *la llave nueva*, and *su hermano* is *el hermano de Marta*."""
        head, first = phrase.head.index, _first_word(phrase, tokens)
        is_nominal = phrase.head.pos in NOUNS or (phrase.head.pos == "ADJ" and first < head)
        is_nominal = is_nominal and phrase.head.lemma not in POINTING_ADJECTIVES
        opening = [token.lower for token in tokens[first:head]]
        if not is_nominal or not NEGATIVE_DETERMINERS.isdisjoint(opening):
            return ""
        start = first
        while start < head and tokens[start].lower in REPLACED_DETERMINERS:
            start += 1
        body = _spelled(tokens[start : _end_of_description(phrase, tokens)])
        if tokens[start].form.isupper() and len(tokens[start].form) > 4:
            body = body.lower()  # It comes from a heading.
        elif _opens_sentence(tokens, start):
            body = body[0].lower() + body[1:]
        if tokens[start].lower in POSSESSIVES:
            # *Mi madre* is another woman in another mouth.
            return body if phrase.quotation == voice else ""
        if tokens[start].lower in BARE_TITLES:
            return body
        determiner = _article_of(phrase, tokens[first:start], tokens[start])
        if not determiner:
            return ""
        owner = self._owner(phrase, tokens[first:start]) if owners < _MOST_OWNERS else None
        name = next(self.names(owner, owners + 1), None) if owner else None
        return f"{determiner} {body} {name.after('de')}" if name else f"{determiner} {body}"

    def _owner(self, phrase: NounPhrase, determiners: Sequence[Token]) -> Mention | None:
        places = [token.index for token in determiners if token.lower in POSSESSIVES]
        for other in self.parses[phrase.mention.sentence].phrases if places else ():
            if other.head.index in places and other.mention in self.answers:
                return other.mention
        return None


def _first_word(phrase: NounPhrase, tokens: Sequence[Token]) -> int:
    """Where the words before a head start, short of whatever else a parser hung on it."""
    first = phrase.head.index
    while first > phrase.mention.first:
        before = tokens[first - 1]
        is_degree = before.lower in DEGREE_ADVERBS and tokens[first].pos == "ADJ"
        is_determiner = before.lower in REPLACED_DETERMINERS or before.lower in POSSESSIVES
        if before.pos not in ("DET", "ADJ", "NUM") and not is_degree and not is_determiner:
            break
        first -= 1
        if before.lower in ARTICLES or before.lower in POSSESSIVES:
            break
    return first


def _article_of(phrase: NounPhrase, determiners: Sequence[Token], following: Token) -> str:
    if determiners and determiners[-1].lower in DEFINITE_ARTICLES.values():
        return determiners[-1].lower
    shown = [token.morphology.gender for token in determiners if token.lower not in POSSESSIVES]
    gender = next(filter(None, shown), None) or gender_of(phrase.head) or phrase.gender
    number = phrase.number or ("plural" if phrase.head.lower.endswith("s") else "singular")
    return article(gender, number, following) if gender else ""


def _end_of_description(phrase: NounPhrase, tokens: Sequence[Token]) -> int:
    """A noun keeps its name, its adjectives and one short complement with *de* that holds no anaphor."""
    head, stop = phrase.head.index, phrase.mention.stop
    end = after_adjectives(tokens, head, stop)
    if end < stop and (tokens[end].pos == "PROPN" or tokens[end].form.isdigit()):
        return max(after_name(tokens, end, stop), end + 1)
    noun = end + 1 + (word_at(tokens, end + 1) in DEFINITE_ARTICLES.values())
    if word_at(tokens, end) != "de" or noun >= stop or pos_at(tokens, noun) not in NOUNS:
        return end
    last = max(after_name(tokens, noun, stop), after_adjectives(tokens, noun, stop))
    is_cut_short = last < stop and tokens[last].pos != "PUNCT" and tokens[last].lower != "que"
    is_needed = phrase.head.lemma in PARTITIVES
    return last if is_needed or (not is_cut_short and last - head < _MOST_WORDS) else end


def _proper(phrase: NounPhrase, tokens: Sequence[Token]) -> str:
    head, mention = phrase.head.index, phrase.mention
    start = head
    while start > mention.first and tokens[start - 1].pos == "PROPN":
        start -= 1
    end = after_name(tokens, start, mention.stop)
    if end < mention.stop and tokens[end].form.isdigit():
        end += 1
    body = _spelled(tokens[start : max(end, head + 1)])
    if tokens[start].lower in BARE_TITLES or tokens[start].lower in ARTICLED_TITLES:
        titled = body if tokens[start].form.endswith(".") else body[0].lower() + body[1:]
        return f"{ARTICLED_TITLES.get(tokens[start].lower, '')} {titled}".lstrip()
    first = _first_word(phrase, tokens)
    determiner = tokens[first]
    if first >= start or determiner.pos != "DET":
        return body
    # *La pobre Marta* and *mi Marta* are Marta.
    if phrase.type == "person" and (first + 1 < start or determiner.lower in POSSESSIVES):
        return body
    if determiner.form.istitle() and first + 1 == start and not _opens_sentence(tokens, first):
        return f"{determiner.form} {body}"  # The article of *El Salvador* is part of the name.
    # An epithet stays, since the article may be there only for its sake.
    epithet = [token.form for token in tokens[first + 1 : start] if token.pos == "ADJ"]
    return " ".join([_article_of(phrase, [determiner], tokens[start]), *epithet, body]).lstrip()
