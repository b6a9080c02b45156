"""Gold in either format."""

from collections.abc import Iterator

from anaphora_adapters.errors import InputError
from anaphora_adapters.gold import corefud
from anaphora_adapters.gold.label_files import is_label_file, read_labelled, to_gold
from anaphora_adapters.gold.labels import LABEL
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL
from anaphora_adapters.sources.files import DEFAULT_ENCODING, PathName, display_name, open_input
from anaphora_core.evaluation.gold import Gold


def read_gold(
    path: PathName, *, encoding: str = DEFAULT_ENCODING, model: str = DEFAULT_MODEL
) -> Iterator[Gold]:
    """The documents of a gold file, one at a time, each with its answers set apart.

    A `.txt`, `.text`, `.md` or `.jsonl` file is labelled text, which spaCy parses. Any other is CorefUD.
    """
    if not is_label_file(path) or _is_conllu(path, encoding):
        yield from corefud.read_gold(path, encoding=encoding)
        return
    has_labels = False
    for labelled in read_labelled(path, encoding):
        has_labels |= bool(LABEL.search(labelled.marked))
        if has_labels or labelled.line:
            yield to_gold(labelled, model)
    if not has_labels:
        raise InputError(
            display_name(path), None, "no coreference is marked: gold needs labels, as in Ana{1}"
        )


def _is_conllu(path: PathName, encoding: str) -> bool:
    """CorefUD is gold under any name."""
    with open_input(path, encoding) as stream:
        return any(line.count("\t") == 9 for line in stream.read(100_000).splitlines())
