"""The text with its anaphors replaced by names."""

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core.model.resolution import Result
from anaphora_core.model.rewriting import Rewriting
from anaphora_core.rewriting.rewriter import rewrite_document


def rewrite(result: Result) -> Rewriting:
    """`Después la cerró` as `Después Marta cerró la puerta`, with the edits that were made.

    Where a sentence does not name an entity, its first anaphor for it is replaced. All else is kept.
    """
    if result.document is None:
        raise AnaphoraError(
            "this result has no tagged document, which JSON does not store; "
            "rewrite it before storing it, or store it with to_json(result, rewriting=True)"
        )
    return rewrite_document(result.document, result, load_lexicon())
