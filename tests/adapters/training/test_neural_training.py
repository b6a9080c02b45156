"""Training `neural`. The texts are model-labelled."""

import json

import pytest
from attrs import evolve

from anaphora_adapters import AnaphoraError, load_strategy, parse_conllu, resolve_text, to_text
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.gold.labels import read_labels
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core import Evidence, Finding, NeuralStrategy, Place
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.syntax import analyse
from core.tagged import tagged
from sketches import gold_file
from support import EXAMPLES, needs_encoder, needs_spacy_model, run_cli

pytestmark = needs_encoder


def told(document, answering):
    from anaphora_adapters.encoder.nodes import find_nodes

    nodes = find_nodes(analyse(document, load_lexicon()))
    return [
        (node.phrase.label if node.phrase else node.token.form, answer.use, *sorted(answer.entities))
        for node, answer in zip(nodes, answering(nodes), strict=True)
        if answer.entities
    ]


def test_labels_reach_their_nodes():
    from anaphora_adapters.training.neural.answers import from_labels

    (document,) = parse_conllu(
        tagged(
            "Ana>4:nsubj y>3:cc Eva>1:conj entraron/V3p"
            " | Vieron/V3p a>4:case el>4:det doctor/Nms>1:obj Gil>4:appos"
            " | Me/PRON>2:obj voy/V1s"
        )
    )
    _, labels = read_labels("Ana{1}{2} y Eva entraron Vieron{z2} a el doctor{3} Gil{3} Me voy{p1}")
    assert told(document, lambda nodes: from_labels(nodes, labels, True)) == [
        ("Ana y Eva", 0, "2"),
        ("Ana", 0, "1"),
        ("Vieron", 1, "2"),
        ("el doctor Gil", 0, "3"),
        ("Me", 3, "1"),
        ("voy", 2, "1"),
    ]


def test_an_empty_node_reaches_its_finite_verb(tmp_path):
    from anaphora_adapters.training.neural.answers import from_corefud

    (gold,) = read_gold(gold_file(tmp_path, "Ana>2:nsubj=e llegó. Ø>3=e Es>3:cop la>3:det vecina"))
    key = AnswerKey(gold, gold.document)
    assert told(gold.document, lambda nodes: from_corefud(nodes, key)) == [
        ("Ana", 0, "d1e"),
        ("Es", 1, "d1e"),
    ]


class StoppedError(Exception):
    pass


def job(folder, name, corpus, start, epochs):
    from anaphora_adapters.training.neural.schedule import Job

    return Job([str(corpus)], "utf-8", folder / f"{name}.safetensors", start, epochs, None, "cpu")


def test_a_run_that_is_cut_short_ends_as_a_whole_one_does(tmp_path, monkeypatch):
    from anaphora_adapters.training.neural import descent, schedule

    corpus = gold_file(tmp_path, "Ana>2:nsubj=e llamó a>4:case Eva>2:obj. Ø>1=e Sonreía")
    monkeypatch.setattr(descent, "_SECONDS_BETWEEN_SAVES", -1)
    steps = []

    def stop_once(doing, done, _):
        if doing == "fitting the network":
            steps.append(done)
            if steps == [1, 2, 3]:
                raise StoppedError

    notes = tmp_path / "whole.safetensors.work" / "notes.txt"
    notes.parent.mkdir()
    notes.touch()
    schedule.train_neural(job(tmp_path, "whole", corpus, None, 4), lambda *_: None)
    with pytest.raises(StoppedError):
        schedule.train_neural(job(tmp_path, "cut", corpus, None, 4), stop_once)
    schedule.train_neural(job(tmp_path, "cut", corpus, None, 4), stop_once)
    assert steps == [1, 2, 3, 3, 4]
    assert (tmp_path / "cut.safetensors").read_bytes() == (tmp_path / "whole.safetensors").read_bytes()
    assert (list(tmp_path.glob("*.work")), list(notes.parent.iterdir())) == ([notes.parent], [notes])
    with pytest.raises(AnaphoraError, match="needs --from"):
        schedule.train_neural(job(tmp_path, "none", corpus, None, 0), stop_once)


@needs_spacy_model
def test_adapting_teaches_what_the_labels_say(tmp_path):
    text = "El barco chocó con el muelle. Quedó destrozado."
    before = to_text(resolve_text(text, load_strategy("neural")))
    other = "el muelle" if "[el barco]" in before else "el barco"
    marked = text.replace(other[3:], f"{other[3:]}{{1}}").replace("Quedó", "Quedó{z1}")
    (tmp_path / "mine.jsonl").write_text(json.dumps({"labelled": marked}))
    output = tmp_path / "mine.safetensors"
    done = run_cli(
        "train",
        tmp_path / "mine.jsonl",
        "--strategy",
        "neural",
        "--from",
        "neural",
        "--epochs",
        "12",
        "-o",
        output,
    )
    assert (done.returncode, "fitting the network: 1 of 12" in done.stderr) == (0, True)
    assert f"[{other}] Quedó" in to_text(resolve_text(text, load_strategy(output)))


def test_a_large_corpus_fits_the_mixture_on_what_it_holds_out(tmp_path, monkeypatch):
    from anaphora_adapters.storage.neural_file import SHIPPED_PATH
    from anaphora_adapters.training import folds
    from anaphora_adapters.training.neural import schedule

    monkeypatch.setattr(schedule, "_LARGE", 0)
    monkeypatch.setattr(folds, "_FOLDS", 1)
    path = gold_file(tmp_path, *["Ana>2:nsubj=e llamó a>4:case Eva>2:obj. Ø>1=e Sonreía"] * 3)
    schedule.train_neural(job(tmp_path, "mine", path, SHIPPED_PATH, 0), lambda *_: None)
    assert load_strategy(tmp_path / "mine.safetensors").mixture != load_strategy("neural").mixture


def test_the_mixture_learns_what_the_evidence_misses(tmp_path):
    from anaphora_adapters.encoder.nodes import find_nodes
    from anaphora_adapters.training.neural.answers import from_corefud
    from anaphora_adapters.training.neural.corpus import Text
    from anaphora_adapters.training.neural.mixing import fit_mixture

    (gold,) = read_gold(gold_file(tmp_path, "Ana>2:nsubj llamó a>4:case Eva>2:obj=e. Ø>1=e Sonreía"))
    nodes = find_nodes(analyse(gold.document, load_lexicon()))
    text = Text(gold.document, nodes, from_corefud(nodes, AnswerKey(gold, gold.document)), None, True)
    evidence = Evidence({Place(1, 0): Finding({Place(0, 0): 0.6, Place(0, 3): 0.4}, omitted_subject=1.0)})
    strategy = NeuralStrategy("mine", lambda *_: evidence, load_lexicon())
    fitted = evolve(strategy, mixture=fit_mixture(strategy, [(text, evidence)] * 60))
    (before,), (after,) = strategy.resolve(gold.document), fitted.resolve(gold.document)
    assert (before.outcome.name, after.outcome.name) == ("Ana", "Eva")
    assert after.outcome.confidence > 0.9


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--strategy", "neural", "-o", "x.json"], ".safetensors"),
        (["-o", "x.safetensors"], ".safetensors"),
        (["--from", "neural", "-o", "x.toml"], "needs --strategy neural"),
    ],
)
def test_options_that_do_not_fit_are_refused(tmp_path, options, cause):
    done = run_cli("train", EXAMPLES / "tutorial.gold.conllu", *options, cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (2, True)
