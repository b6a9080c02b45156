"""Tokens to constituents and clauses, from a dependency tree or from tags alone."""

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Document
from anaphora_core.syntax.clauses import finite_verbs
from anaphora_core.syntax.constituents import build_parse
from anaphora_core.syntax.known_names import find_known
from anaphora_core.syntax.names import Names
from anaphora_core.syntax.partial import partial_tree
from anaphora_core.syntax.quotations import number_quotations
from anaphora_core.syntax.subjects import settle_subjects
from anaphora_core.syntax.tree import given_tree


def analyse(document: Document, lexicon: Lexicon) -> tuple[Parse, ...]:
    """Analyse each sentence by its tree if it has one, and with the partial parser if not."""
    parses = []
    names = Names(lexicon)
    quotations = number_quotations(document.sentences)
    for index, (sentence, quoted) in enumerate(zip(document.sentences, quotations, strict=True)):
        sentence, known = find_known(sentence, lexicon.known)
        tree = given_tree(sentence.tokens) if sentence.has_tree else partial_tree(sentence.tokens, lexicon)
        finite = finite_verbs(tree)
        # An input that marks an omitted subject has said that no phrase is that verb's subject.
        marked = sentence.omitted_subjects
        unmarked = {h: v for h, v in finite.items() if h not in marked and v.index not in marked}
        tree = settle_subjects(tree, unmarked, lexicon, is_guess=not sentence.has_tree)
        parses.append(build_parse(index, sentence, tree, finite, quoted, document.text, names, known))
    return tuple(parses)
