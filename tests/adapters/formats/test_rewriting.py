import json
import pickle
from pathlib import Path

import pytest

from anaphora_adapters import (
    AnaphoraError,
    from_json,
    load_strategy,
    read_conllu,
    resolve_files,
    resolve_text,
    rewrite,
    to_json,
)
from anaphora_core import resolve
from support import EXAMPLES, needs_spacy_model, run_cli

STORY = EXAMPLES / "cuento.conllu"


@needs_spacy_model
@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Marta llegó. ", "Apagó las luces y salió.", "Marta apagó las luces y salió."),
        ("Marta abrió la puerta. ", "Después la cerró.", "Después Marta cerró la puerta."),
        ("Marta llegó. ", "Su hermano dormía.", "El hermano de Marta dormía."),
        ("Luis llegó. ", "Ana lo saludó y le dio un libro.", "Ana saludó a Luis y le dio un libro."),
        ("Ana compró un libro. ", "Quiere leerlo.", "Ana quiere leer el libro."),
        ("Habló el ministro. ", "Nadie se fía de él.", "Nadie se fía del ministro."),
        ("  Luis llegó.\r\n\r\n", "Ana  lo\r\nsaludó.\t\n", "Ana \r\nsaludó a Luis.\t\n"),
        ("Habló el **ministro**. ", "Nadie se fía de él.", "Nadie se fía del ministro."),
        ("Ana compró una casa. ", "Esta\u0301 pinta\u0301ndola.", "Ana esta\u0301 pintando la casa."),
        ("Varón de 45 años ingresó por fiebre. ", "Tenía tos.", "El varón tenía tos."),
        ("Marta llegó. ", "Yo salí y tú entraste.", "Yo salí y tú entraste."),
    ],
)
def test_raw_text_and_its_edits(first: str, second: str, expected: str) -> None:
    text = first + second
    rewriting = rewrite(resolve_text(text))
    assert str(rewriting) == rewriting.text == first + expected
    for edit in reversed(rewriting.edits):
        assert rewriting.text[edit.new_start : edit.new_end] == edit.text
        text = text[: edit.start] + edit.text + text[edit.end :]
    assert text == rewriting.text


def test_a_withheld_answer_is_left_alone() -> None:
    result = resolve(next(read_conllu(STORY)), load_strategy(), min_confidence=1)
    assert rewrite(result).text == result.text
    assert rewrite(result).edits == ()


def test_a_result_from_a_worker_can_be_rewritten_and_one_from_json_says_why_not() -> None:
    (result,) = resolve_files(STORY)
    assert rewrite(pickle.loads(pickle.dumps(result))) == rewrite(result)
    line = to_json(result, rewriting=True)
    assert json.loads(line)["rewriting"]["text"] == rewrite(result).text
    with pytest.raises(AnaphoraError, match="rewriting=True"):
        rewrite(from_json(line))


@needs_spacy_model
def test_the_command_parts_documents_with_a_blank_line(tmp_path: Path) -> None:
    (tmp_path / "a.txt").write_text("Marta llegó. Su hermano dormía.", encoding="utf-8")
    (tmp_path / "b.txt").write_text("Ana compró un libro. Quiere leerlo.\n", encoding="utf-8")
    assert run_cli("resolve", tmp_path, "--format", "rewrite").stdout == (
        "Marta llegó. El hermano de Marta dormía.\n\nAna compró un libro. Ana quiere leer el libro.\n"
    )
