import io

import pytest

from anaphora_adapters import parse_conllu
from anaphora_adapters.corefud import read_blocks
from support import conllu

SENTENCE = conllu("Sonrió sonreír VERB _ 0 root")


@pytest.mark.parametrize(
    ("headers", "documents"),
    [
        (["# doc_id = a", "# doc_id = b"], [("a", 1), ("b", 1)]),
        (["# doc_id = a", "# doc_id = a", "# text = Sonrió\n# doc_id = b", "#"], [("a", 2), ("b", 2)]),
        (["# newdoc id = x\n# doc_id = a", "# doc_id = b\n# newdoc", "# doc_id = b"], [("x", 1), ("b", 2)]),
        (["# newdoc id = x\n\n# doc_id = a", "#"], [("x", 2)]),
    ],
)
def test_a_new_doc_id_starts_a_document(headers: list[str], documents: list[tuple[str, int]]) -> None:
    read = parse_conllu("".join(f"{header}\n{SENTENCE}" for header in headers))
    assert [(document.id, len(document.sentences)) for document in read] == documents


def test_a_run_of_bare_newdoc_lines_opens_one_document() -> None:
    blocks = read_blocks(io.StringIO(SENTENCE + "# newdoc\n" * 200_000 + SENTENCE))
    assert [(block.first_line, len(block.lines)) for block in blocks] == [(1, 2), (3, 200_002)]
