import bz2
import gzip
import lzma
import os
from pathlib import Path

import pytest

from anaphora_adapters import InputError, InputWarning, from_json, resolve_files, to_json, to_text
from anaphora_adapters.sources.inputs import find_files, read_documents
from support import EXAMPLES, needs_spacy_model

STORY = (EXAMPLES / "cuento.conllu").read_bytes()
LATIN_1_NAME = os.fsdecode(b"a\xf1o")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.conllu", gzip.compress(STORY), "this is gzip data"),
        ("a.txt", gzip.compress(STORY), "this is gzip data"),
        ("a.conllu.bz2", bz2.compress(STORY), "this is bzip2 data"),
        ("a.conllu.xz", lzma.compress(STORY), "this is xz data"),
        ("a.out", b"El el DA0MS0 1\nperro perro NCMS000 1\ncome comer VMIP3S0 0.9\n", "tagger's own columns"),
        ("a.out", b"Ana vino.\nTrajo unas flores.\nLas puso en agua.\n", "name the file .txt"),
        ("a.conllu", STORY.replace(b"\n2\t", b"\nstray\n2\t", 1), "it has no tabs$"),
        ("a.conllu", STORY.replace(b"taller", b"tal\0ler"), "has a NUL byte"),
    ],
    ids=range(8),
)
def test_a_message_names_the_true_cause(name: str, data: bytes, cause: str, tmp_path: Path) -> None:
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        list(read_documents(tmp_path / name))


@pytest.mark.parametrize("suffix", [".conllu", pytest.param(".txt", marks=needs_spacy_model)])
def test_a_file_name_need_not_be_utf_8(suffix: str, tmp_path: Path) -> None:
    path = tmp_path / (LATIN_1_NAME + suffix)
    path.write_bytes((EXAMPLES / f"cuento{suffix}").read_bytes().replace(b"# newdoc", b"# note"))
    assert [document.id for document in read_documents(path)] == ["a\\xf1o"]


@needs_spacy_model
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_offsets_slice_a_text_with_its_own_line_ends(end: str, tmp_path: Path) -> None:
    text = "Marta abrió\nla puerta.\n\nDespués la cerró.\n".replace("\n", end)
    (tmp_path / "a.txt").write_bytes(text.encode())
    (result,) = resolve_files(tmp_path / "a.txt")
    assert result.text == text
    assert to_text(result) == text.replace("la cerró", "[Marta] la [la puerta] cerró")


def test_json_may_have_a_byte_order_mark() -> None:
    (result,) = resolve_files(EXAMPLES / "cuento.conllu")
    assert from_json(f"\ufeff{to_json(result)}\r\n") == result


def test_the_texts_that_a_folder_skips_are_told_of(tmp_path: Path) -> None:
    for name in ("a.txt", "b.md", "c.text", "d.png"):
        (tmp_path / name).touch()
    with pytest.warns(InputWarning, match="skipped b.md and 1 more"):
        assert find_files([tmp_path]) == [tmp_path / "a.txt"]
