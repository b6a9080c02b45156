"""Tokens to constituents and clauses, from a dependency tree or from tags alone."""

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Document
from anaphora_core.syntax.clauses import finite_verbs
from anaphora_core.syntax.constituents import build_constituents
from anaphora_core.syntax.known_names import find_known
from anaphora_core.syntax.names import Names
from anaphora_core.syntax.partial import partial_tree
from anaphora_core.syntax.quotations import apart_from_speech, label_stop, number_quotations
from anaphora_core.syntax.subjects import settle_subjects
from anaphora_core.syntax.tree import given_tree
from anaphora_core.syntax.voices import find_voices


def analyse(document: Document, lexicon: Lexicon) -> tuple[Parse, ...]:
    """Analyse each sentence by its tree if it has one, and with the partial parser if not."""
    parses = []
    names = Names(lexicon)
    labels = [label_stop(sentence, lexicon) for sentence in document.sentences]
    quotations = list(number_quotations(document.sentences, labels))
    voices = find_voices(document.sentences, quotations)
    for index, (sentence, quoted) in enumerate(zip(document.sentences, quotations, strict=True)):
        sentence, known = find_known(sentence, lexicon.known)
        tree = given_tree(sentence.tokens) if sentence.has_tree else partial_tree(sentence.tokens, lexicon)
        finite = finite_verbs(tree)
        # An input that marks an omitted subject has said that no phrase is that verb's subject.
        marked = sentence.omitted_subjects
        unmarked = {h: v for h, v in finite.items() if h not in marked and v.index not in marked}
        tree = settle_subjects(
            apart_from_speech(tree, quoted), unmarked, lexicon, is_guess=not sentence.has_tree
        )
        clauses, phrases = build_constituents(
            index, sentence, tree, finite, quoted, document.text, names, known
        )
        layout = sentence.opens_paragraph, labels[index], voices
        parses.append(Parse(index, sentence.tokens, clauses, phrases, quoted, not sentence.has_tree, *layout))
    return tuple(parses)
