import unicodedata
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import pytest

from anaphora_adapters import (
    AnaphoraError,
    InputError,
    InputWarning,
    load_strategy,
    resolve_files,
    resolve_text,
    to_conllu,
    to_text,
)
from anaphora_adapters.raw_text.parsing import parse_text, parse_texts
from anaphora_core import Resolved, Result
from support import EXAMPLES, needs_spacy_model, run_cli

STORY = (EXAMPLES / "cuento.txt").read_text(encoding="utf-8")


def answers(result: Result) -> list[str]:
    """Each anaphor and its antecedent, as the offsets find them."""
    spans = [(r.anaphor, r.outcome.antecedent) for r in result if isinstance(r.outcome, Resolved)]
    texts = (f"{result.text[a.start : a.end]} > {result.text[b.start : b.end]}" for a, b in spans)
    return [" ".join(unicodedata.normalize("NFC", text).lower().split()) for text in texts]


@needs_spacy_model
def test_the_command_reads_a_txt_file() -> None:
    run = run_cli("resolve", EXAMPLES / "cuento.txt", "--format", "text", "--strategy", "palomar")
    assert (run.returncode, run.stderr) == (0, "")
    assert "[Marta] la [la puerta] cerró" in run.stdout


@needs_spacy_model
@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff \n" + text.replace(" y ", "\r\n  y\xa0") + "\n\n",
        lambda text: text.replace(". ", ".\n\n"),
        lambda text: unicodedata.normalize("NFD", text),
        str.upper,
    ],
)
def test_layout_changes_no_link_and_offsets_index_the_text_as_given(save: Callable[[str], str]) -> None:
    result = resolve_text(save(STORY))
    assert result.text == save(STORY)
    assert "la > la puerta" in answers(resolve_text(save(STORY), load_strategy("palomar")))
    assert answers(result) == answers(resolve_text(STORY))


@needs_spacy_model
def test_a_long_paragraph_is_cut_between_sentences() -> None:
    text = "La puerta del taller estaba abierta. " * 300
    document = parse_text(text)
    assert document.text == text
    assert {len(sentence.tokens) for sentence in document.sentences} == {8}


@needs_spacy_model
def test_text_that_looks_like_markup_stays_text() -> None:
    text = "# Título\n\n_ | a\\s\tb = 1.1\x1b\x85fin.Otra"
    document = parse_text(text)
    assert document.text == text
    assert "\t#\t" in to_conllu(document, Result("", "", "", (), ()))


@needs_spacy_model
@pytest.mark.parametrize(
    ("text", "reason"), [(" \n", "no sentences"), ("She saw the dog and it ran.", "Spanish")]
)
def test_text_with_nothing_to_resolve(text: str, reason: str) -> None:
    with pytest.warns(InputWarning, match=reason):
        assert resolve_text(text).text == text
    with pytest.warns(InputWarning):
        assert to_text(resolve_text("")) == ""


@pytest.mark.skipif(not find_spec("spacy"), reason="needs spaCy")
def test_a_missing_model_gives_the_command() -> None:
    with pytest.raises(AnaphoraError, match=r"python -m spacy download es_no_such_model$"):
        resolve_text(STORY, model="es_no_such_model")


def test_conllu_is_not_taken_for_raw_text() -> None:
    with pytest.raises(InputError, match=":4: this is CoNLL-U"):
        resolve_text((EXAMPLES / "cuento.conllu").read_text(encoding="utf-8"))


@needs_spacy_model
def test_texts_with_one_file_name_get_different_ids(tmp_path: Path) -> None:
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "cuento.txt").write_text("Ana llegó.", encoding="utf-8")
    assert [result.document_id for result in resolve_files(tmp_path)] == ["cuento", "cuento-2"]


@needs_spacy_model
def test_texts_that_share_a_batch_are_analysed_as_they_are_alone() -> None:
    texts = ["Marta abrió la puerta.\n\nDespués la cerró.", "", " \n", "Luis llegó. " * 1000, "—Ven —dijo."]
    together = parse_texts([(text, "<text>", "a/b") for text in texts], "es_core_news_md")
    assert list(together) == [parse_text(text, name="a/b") for text in texts]
    assert "# sent_id = a_b-s1" in parse_text("Hola.", name="a/b").sentences[0].source
