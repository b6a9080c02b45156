"""Running strategies on a gold corpus, or on another parse of its text."""

from collections.abc import Iterator

from anaphora_adapters.corefud import to_conllu
from anaphora_adapters.errors import InputError
from anaphora_adapters.gold.corefud import read_annotation
from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name
from anaphora_adapters.sources.inputs import read_documents
from anaphora_core import Strategy, resolve
from anaphora_core.evaluation.assessment import Assessment, assess
from anaphora_core.evaluation.key import AnswerKey, TextMismatchError


def read_keys(
    gold: PathName, parse: PathName | None = None, encoding: str = DEFAULT_ENCODING
) -> Iterator[AnswerKey]:
    """A key for each document of `parse`, which by default is the gold corpus with its answers hidden."""
    golds = read_gold(gold, encoding=encoding)
    if parse is None:
        yield from (AnswerKey(one, one.document) for one in golds)
        return
    documents, name = read_documents(parse, encoding=encoding), display_name(parse)
    for number, one in enumerate(golds, 1):
        document = next(documents, None)
        if document is None:
            raise InputError(name, None, f"it ends before gold's document {number}, {one.document.id}")
        try:
            yield AnswerKey(one, document)
        except TextMismatchError as error:
            raise InputError(name, None, f"document {number}: {error}") from None
    if extra := next(documents, None):
        raise InputError(name, None, f"it has more documents than gold, from {extra.id} on")


def run(strategy: Strategy, key: AnswerKey, min_confidence: float = 0.0) -> Assessment:
    result = resolve(key.document, strategy, min_confidence=min_confidence)
    written = to_conllu(key.document, result, overwrite=True)
    sentences = [sentence.split("\n") for sentence in written.split("\n\n") if sentence]
    return assess(result, read_annotation(sentences), key)
