"""Tokens to constituents and clauses, from a dependency tree or from tags alone."""

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Document
from anaphora_core.syntax.constituents import build_parse
from anaphora_core.syntax.partial import partial_tree
from anaphora_core.syntax.quotations import number_quotations
from anaphora_core.syntax.tree import given_tree


def analyse(document: Document, lexicon: Lexicon) -> tuple[Parse, ...]:
    """Analyse each sentence by its tree if it has one, and with the partial parser if not."""
    parses = []
    quotations = number_quotations(document.sentences)
    for index, (sentence, quoted) in enumerate(zip(document.sentences, quotations, strict=True)):
        tree = given_tree(sentence.tokens) if sentence.has_tree else partial_tree(sentence.tokens, lexicon)
        parses.append(build_parse(index, sentence, tree, quoted, document.text, lexicon))
    return tuple(parses)
