"""The shipped weights on the real encoder. The answers are model-labelled."""

import json
import os
import subprocess

import pytest

from anaphora_adapters import (
    AnaphoraError,
    InputError,
    load_strategy,
    read_conllu,
    resolve_text,
    resolve_texts,
    to_text,
)
from anaphora_adapters.storage.neural_file import SHIPPED_PATH
from anaphora_core import resolve
from support import COMMAND, EXAMPLES, needs_encoder, needs_spacy_model, run_cli

pytestmark = needs_encoder
STORY = EXAMPLES / "cuento.conllu"
TEXTS = {
    "—Tengo hambre —dijo Paula.": "[Paula] Tengo",
    "Rosa heredó un piano. Afinarlo fue caro.": "Afinarlo [un piano]",
    "Rosa compró una bicicleta. Quiere arreglarla.": "arreglarla [una bicicleta]",
    "El museo cerró en mayo. Sus cuadros viajaron a Lima.": "Sus [el museo]",
    "Varón de 60 años con fiebre. La radiografía fue normal. Recibió antibióticos.": "[Varón] Recibió",
}


@pytest.fixture(scope="module")
def neural():
    return load_strategy("neural")


def test_it_resolves_the_example(neural):
    (document,) = read_conllu(STORY)
    assert "traerla [una llave nueva]" in to_text(resolve(document, neural))


def test_a_word_after_a_dash_is_cut_as_after_a_space():
    from anaphora_adapters.encoder.running import load_base

    glued, spaced = map(load_base(None, "cpu").cut, ["—Tengo sed —dijo.", "— Tengo sed — dijo."])
    assert (glued.ids, glued.starts[:2]) == (spaced.ids, [0, 1])


@needs_spacy_model
def test_raw_texts_get_the_same_answers_alone_and_in_a_batch(neural):
    batch = list(resolve_texts([*TEXTS, "Sí.", "No."], neural))
    for (text, wanted), result in zip(TEXTS.items(), batch, strict=False):
        assert wanted in to_text(result)
        assert resolve_text(text, neural).resolutions == result.resolutions
    assert [result.resolutions for result in batch[-2:]] == [(), ()]


@needs_spacy_model
def test_a_chain_holds_across_windows_on_any_number_of_threads(neural):
    import torch

    filler = "En el puerto hay grúas, almacenes y barcos de muchos países. " * 110
    text = f"Casilda Orbe llegó al puerto. {filler}Casilda Orbe bajó del tren. Estaba cansada."
    before, results = torch.get_num_threads(), []
    for threads in (1, 2):
        torch.set_num_threads(threads)
        results.append(resolve_text(text, neural))
        assert torch.get_num_threads() == threads
    torch.set_num_threads(before)
    assert results[0] == results[1]
    (chain,) = [chain for chain in results[0].chains if chain.name == "Casilda Orbe"]
    assert [mention.text for mention in chain.mentions] == ["Casilda Orbe", "Casilda Orbe", ""]


@needs_spacy_model
def test_it_is_a_spacy_component():
    import spacy

    nlp = spacy.load("es_core_news_md")
    nlp.add_pipe("anaphora_es", config={"strategy": "neural"})
    links = nlp("Rosa compró una bicicleta. Quiere arreglarla.")._.anaphora
    assert [link.referent.text for link in links if link.anaphor.text == "arreglarla"] == ["una bicicleta"]


def test_workers_give_the_same_output_and_need_no_network(neural, monkeypatch):
    (document,) = read_conllu(STORY)
    expected = to_text(resolve(document, neural))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    done = run_cli("resolve", STORY, "--strategy", "neural", "--format", "text", "--jobs", "2")
    assert (done.stdout.strip(), done.stderr) == (expected.strip(), "")


def test_with_no_network_and_no_copy_one_line_says_what_to_do(tmp_path):
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    command = [*COMMAND, "resolve", STORY, "--strategy", "neural"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith("cannot download"), "--encoder" in line) == (1, True, True)


def failure(**options):
    (document,) = read_conllu(STORY)
    with pytest.raises(AnaphoraError) as caught:
        resolve(document, load_strategy(options.pop("file", "neural"), **options))
    (line,) = str(caught.value).splitlines()
    return line


def test_a_folder_that_is_not_the_encoder_is_refused(tmp_path):
    assert "no tokenizer.json or model.safetensors here" in failure(encoder=tmp_path)
    for name in ("tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    assert "this is not FacebookAI/xlm-roberta-base" in failure(encoder=tmp_path)


def test_a_folder_may_hold_a_tokenizer_that_was_saved_to_truncate(tmp_path, neural):
    from tokenizers import Tokenizer

    from anaphora_adapters.encoder.hub import BASE, locate

    tokenizer, weights = locate(BASE, None)
    truncating = Tokenizer.from_file(str(tokenizer))
    truncating.enable_truncation(8)
    truncating.save(str(tmp_path / tokenizer.name))
    (tmp_path / weights.name).symlink_to(weights)
    (document,) = read_conllu(STORY)
    assert resolve(document, load_strategy("neural", encoder=tmp_path)) == resolve(document, neural)


def test_an_unknown_device_is_refused():
    assert "cannot use the device 'abacus'" in failure(device="abacus")


def edited(path, **changes):
    from safetensors import safe_open
    from safetensors.numpy import load_file, save_file

    with safe_open(SHIPPED_PATH, "numpy") as file:
        record = json.loads(file.metadata()["anaphora-es"])
    save_file(load_file(SHIPPED_PATH), path, {"anaphora-es": json.dumps(record | changes)})
    return path


def test_weights_for_another_base_are_refused(tmp_path):
    assert "fitted to another encoder" in failure(file=edited(tmp_path / "x.safetensors", fingerprint="0"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 2; this release reads 1"),
        ({"base": "other"}, "it fits other"),
        ({"mixture": {"preferences": [{"rules": ["is_nice"], "value": 1}]}}, "unknown rule 'is_nice'"),
        ({"mixture": {"trust": float("nan")}}, "a number of its mixture"),
        ({"mixture": {"trust": "much"}}, "not a neural file"),
    ],
)
def test_a_bad_record_is_named(tmp_path, changes, cause):
    with pytest.raises(InputError, match=cause):
        load_strategy(edited(tmp_path / "x.safetensors", **changes))


def test_a_cut_file_is_named(tmp_path):
    (tmp_path / "x.safetensors").write_bytes(SHIPPED_PATH.read_bytes()[:100_000])
    with pytest.raises(InputError, match="not a whole neural file"):
        load_strategy(tmp_path / "x.safetensors")


def test_the_shipped_weights_are_small():
    assert SHIPPED_PATH.stat().st_size < 15_000_000
