"""The forms in which training reads each document."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from attrs import evolve, frozen

from anaphora_adapters.training.counting import Observation, observe, usage_of
from anaphora_adapters.training.damage import excerpt, with_damaged_trees, without_trees
from anaphora_core.evaluation.gold import Gold
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.syntax import Parse
from anaphora_core.model.text import Document
from anaphora_core.rules.anaphor import SHORT_TEXT
from anaphora_core.syntax import analyse

_FOLDS = 10


@frozen(eq=False)
class Sample:
    """One analysis of one document, with its answers."""

    parses: Sequence[Parse]
    key: AnswerKey
    lexicon: Lexicon
    """Its usage was counted on other documents, as it will be on new text."""


@frozen
class Forms:
    """A form that a document is not read in is the clean one again."""

    clean: Sample
    damaged: Sample
    tags: Sample
    short: Sample

    @property
    def all(self) -> tuple[Sample, ...]:
        return tuple(dict.fromkeys((self.clean, self.damaged, self.tags, self.short)))


def sample_of(gold: Gold, document: Document, lexicon: Lexicon) -> Sample:
    return Sample(analyse(document, lexicon), AnswerKey(gold, document), lexicon)


def make_forms(golds: Sequence[Gold], lexicon: Lexicon) -> tuple[list[Forms], Lexicon]:
    """The forms of each document, and the lexicon with the usage of them all."""

    clean = [sample_of(gold, gold.document, lexicon) for gold in golds]
    folds: list[Counter[Observation]] = [Counter() for _ in range(_FOLDS)]
    for at, first in enumerate(clean):
        folds[at % _FOLDS].update(observe(first.parses, first.key))
    total = sum(folds, Counter())
    others = [evolve(lexicon, usage=usage_of(total - fold)) for fold in folds]
    random, forms = Random(0), []
    for at, (gold, first) in enumerate(zip(golds, clean, strict=True)):
        known, document = others[at % _FOLDS], gold.document
        own = evolve(first, lexicon=known)
        # Some documents have each form, which saves time and loses little. spaCy's trees need no damage.
        is_parsed = gold.annotation.is_sparse
        is_damaged = at % 2 == 0 and not is_parsed
        damaged = sample_of(gold, with_damaged_trees(document, random), known) if is_damaged else own
        tags = sample_of(gold, without_trees(document), known) if at % (8 if is_parsed else 2) == 1 else own
        is_long = len(document.sentences) > SHORT_TEXT and not (is_parsed and at % 4)
        short = sample_of(gold, excerpt(document, random), known) if is_long else own
        forms.append(Forms(own, damaged, tags, short))
    return forms, evolve(lexicon, usage=usage_of(total))
