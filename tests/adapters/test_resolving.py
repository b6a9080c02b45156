from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path

import pytest
from attrs import evolve

from anaphora_adapters import (
    AnaphoraError,
    InputError,
    load_strategy,
    parse_conllu,
    resolve_files,
    resolve_text,
    resolve_texts,
)
from anaphora_core import palomar, resolve
from support import EXAMPLES, needs_spacy_model

STORY = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8")


def processes() -> Executor:
    return ProcessPoolExecutor(1, get_context("spawn"))


def test_results_come_in_order_up_to_the_first_error(tmp_path: Path) -> None:
    for name in ("b", "a"):
        (tmp_path / f"{name}.conllu").write_text(STORY.replace("cuento", name), encoding="utf-8")
    expected = list(resolve_files(tmp_path))
    assert [result.document_id for result in expected] == ["a", "b"]
    (tmp_path / "c.conllu").write_text("1\tbroken\n")
    for executor in (ThreadPoolExecutor(2), processes()):
        with executor:
            results = resolve_files([tmp_path], executor=executor)
            assert [next(results), next(results)] == expected
            with pytest.raises(InputError, match=r"c\.conllu:1: expected 10 columns"):
                next(results)


def test_a_local_rule_works_on_threads_and_is_explained_on_processes() -> None:
    strategy = palomar(load_strategy().lexicon).with_preference(lambda candidate: True)
    story = EXAMPLES / "cuento.conllu"
    with ThreadPoolExecutor(1) as threads:
        assert len(list(resolve_files(story, strategy, executor=threads))) == 1
    with processes() as pool, pytest.raises(AnaphoraError, match="top of a module"):
        list(resolve_files(story, strategy, executor=pool))


def test_the_steps_come_only_on_request() -> None:
    story = EXAMPLES / "cuento.conllu"
    assert not any(one.steps for result in resolve_files(story) for one in result)
    with processes() as pool:
        (result,) = resolve_files(story, executor=pool, steps=True)
    assert result == resolve(parse_conllu(STORY)[0], load_strategy())
    assert any(one.steps for one in result)


@needs_spacy_model
def test_many_texts_keep_their_ids_and_their_answers() -> None:
    texts = ["Marta abrió la puerta. Después la cerró.", "Habló el ministro. Nadie se fía de él."]
    assert list(resolve_texts(texts)) == [
        evolve(resolve_text(t), document_id=str(n)) for n, t in enumerate(texts)
    ]
    for named in ({"a b": texts[0], "7": texts[1]}, zip(["a b", 7], texts, strict=True)):
        assert [result.document_id for result in resolve_texts(named)] == ["a b", "7"]
    assert next(resolve_texts((number, "Hola.") for number in count(5))).document_id == "5"


@needs_spacy_model
def test_a_value_that_is_no_string_is_named_after_the_results_before_it() -> None:
    results = resolve_texts([("a", "Hola."), ("b", float("nan"))])  # type: ignore[arg-type]
    assert next(results).document_id == "a"
    with pytest.raises(InputError, match=r"<text b>: expected a string, found nan \(float\); drop missing"):
        next(results)
    with pytest.raises(InputError, match="expected a string, found None"):
        resolve_text(None)  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="use resolve_text"):
        resolve_texts("Hola.")
