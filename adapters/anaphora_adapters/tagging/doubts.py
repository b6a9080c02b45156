"""Telling the user when the input lacks what the rules need."""

import re
import warnings
from collections.abc import Iterable
from itertools import islice

from anaphora_adapters.errors import InputWarning
from anaphora_adapters.tagging.relations import foreign_labels
from anaphora_core.model.text import Document, Sentence
from anaphora_core.spanish.spelling import UNACCENTED

_SAMPLE = 400
_SAMPLE_SENTENCES = 20
_DEPREL = 7
# The UTF-8 of an accented letter, read as Latin-1 or Windows-1252; or a letter that was lost altogether.
_MOJIBAKE = re.compile("Ã[¡©\xad³º±¼‰“‘]|Â[¿¡]|â€|\\w\ufffd|\ufffd\\w")
_ACCENT = re.compile("[áéíóú]")
_SPANISH = frozenset(
    "el la los las un una y en del al se lo le les su sus con por es pero más muy como él ella sin cuando "
    "yo fue hay ya".split()
)
# Frequent words of English and of Spanish's neighbours that Spanish does not have.
_FOREIGN = frozenset(
    "the and of to is was she it that with his her in "
    "não uma um do em é ela ele ao com foi "
    "et est il elle une des du dans pas qui au "
    "che è non gli della per "
    "der die das und ist nicht sie "
    "i els amb és però".split()
)


def doubts(document: Document) -> list[str]:
    """Why the answers will be poor, judged from the start of the document."""
    if not document.sentences:
        return ["there are no sentences to resolve"]
    reasons = _doubts_of_words(document)
    treeless = (sentence for sentence in document.sentences if not sentence.has_tree)
    if any(map(_has_foreign_tree, islice(treeless, _SAMPLE_SENTENCES))):
        reasons.append("the labels in DEPREL are not UD's, so the partial parser stands in for those trees")
    return reasons


def _has_foreign_tree(sentence: Sentence) -> bool:
    rows = (line.split("\t") for line in sentence.source)
    return bool(foreign_labels([row[_DEPREL] for row in rows if row[0].isdigit()]))


def _doubts_of_words(document: Document) -> list[str]:
    if _MOJIBAKE.search(document.text, 0, 10 * _SAMPLE):
        return ["the accents are garbled, as in Ã© for é; the text was decoded with the wrong encoding"]
    tokens = list(islice((token for sentence in document.sentences for token in sentence.tokens), _SAMPLE))
    words = [token for token in tokens if token.lower.isalpha()]
    spanish = sum(token.lower in _SPANISH for token in words)
    foreign = sum(token.lower in _FOREIGN for token in words)
    if foreign > max(1, spanish) or (len(words) >= 40 and spanish < len(words) / 25):
        return ["the text does not look like Spanish, which is the only language that the rules know"]
    if len(words) >= 3 and all(token.pos == "X" for token in words):
        return ["there are no parts of speech in UPOS, nor EAGLES tags in XPOS; tag the text first"]
    nominals = [token.morphology for token in words if token.pos in ("NOUN", "DET")]
    if len(nominals) >= 4 and not any(nominal.gender or nominal.number for nominal in nominals):
        return [
            "nouns have no gender or number in FEATS, nor EAGLES tags in XPOS; agreement cannot be checked"
        ]
    if _lacks_accents([token.lower for token in words]):
        return ["the text has no accents, so él looks like el and llegó like llego; restore them first"]
    return []


def _lacks_accents(words: list[str]) -> bool:
    """About one word in ten has an accent."""
    if any(map(_ACCENT.search, words)):
        return False
    return len(words) >= 80 or any(word in UNACCENTED or word.endswith("cion") for word in words)


def warn_once(reasons: Iterable[str], file: str, warned: set[str]) -> None:
    """Warn of each reason that is not yet in `warned`, and add it there."""
    for reason in reasons:
        if reason not in warned:
            warned.add(reason)
            warnings.warn(f"{file}: {reason}", InputWarning, stacklevel=3)
