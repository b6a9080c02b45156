import json
from pathlib import Path

import pytest

from anaphora_adapters import InputError, load_strategy
from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.reports.evaluation import figures
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_adapters.training.cases import link_choices
from anaphora_adapters.training.samples import make_forms
from sketches import gold_file
from support import EXAMPLES, needs_spacy_model, run_cli

pytestmark = needs_spacy_model

STORY = "Eva{1} compró un libro{2}.[3]\u200b Había{z1} querido leerlo{lo2}. Llueve. Salieron{z?}."


def saved(folder: Path, text: str, name: str = "gold.txt") -> Path:
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def counts(path: Path, row: str = "all") -> tuple[int, int, int]:
    rates = figures("", [run(load_strategy("ranked"), key) for key in read_keys(path)]).scores[row]
    return rates.gold, rates.given, rates.right


def test_each_kind_of_label_is_scored_as_it_says(tmp_path: Path) -> None:
    assert counts(saved(tmp_path, STORY)) == (2, 2, 2)
    assert counts(saved(tmp_path, "Eva{1} llegó. Cenó{z0}.")) == (0, 1, 0)
    assert counts(saved(tmp_path, "Eva{1} llegó. Cenó{z?}.")) == (0, 0, 0)
    assert counts(saved(tmp_path, "«Tengo{p1} frío», dijo Eva{1}."), "speakers") == (1, 1, 1)


def test_a_partial_record_scores_only_its_labels(tmp_path: Path) -> None:
    record = {"labelled": "Eva compró un libro{1}. Lo{1} leyó.", "partial": True}
    assert counts(saved(tmp_path, json.dumps(record), "gold.jsonl")) == (1, 1, 1)


def test_a_second_label_on_a_word_is_its_coordination(tmp_path: Path) -> None:
    text = "Eva{1}{3} y Luis{2} salieron. Volvieron{z3} tarde. Ella{1} cenó."
    assert counts(saved(tmp_path, text)) == (2, 2, 2)


def test_unlabelled_phrases_count_as_apart_only_with_no_word_in_common(tmp_path: Path) -> None:
    def cases(text: str) -> int:
        forms, _ = make_forms(list(read_gold(saved(tmp_path, text))), load_lexicon())
        return len(link_choices([forms[0].clean]).sizes)

    assert cases("Vi un perro. El perro ladró. Lo{0} sé.") == 0
    assert cases("Vi un perro. Este gato maulló. Lo{0} sé.") == 1
    assert cases("Vi un perro{1}. El perro{1} ladró. Lo{1} llamé.") == 1


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "Eva llegó.", "no coreference is marked"),
        ("a.txt", "Eva{1} llegó.\nCenó {z1}.", ":2: the label {z1} must follow"),
        ("a.txt", "Eva{1} llegó. Cenó{Z1}.", "{Z1} is not a label"),
        ("a.txt", "Eva{1} quiso verla{lo1}.", "does not hold the clitic lo"),
        ("a.jsonl", '{"labelled": "Eva{1}"}\n{', ":2: the line is not JSON"),
        ("a.jsonl", '{"text": "Eva"}', 'under "labelled"'),
    ],
)
def test_a_slip_is_refused_with_its_line(tmp_path: Path, name: str, text: str, message: str) -> None:
    with pytest.raises(InputError) as error:
        list(read_gold(saved(tmp_path, text, name)))
    assert message in str(error.value)


def test_corefud_is_gold_under_any_name(tmp_path: Path) -> None:
    (gold,) = read_gold(gold_file(tmp_path, "Ana>2:nsubj=e1 llegó. Ø>1=e1 cantó", name="gold.txt"))
    assert not gold.annotation.is_sparse


def test_explain_and_train_take_labels(tmp_path: Path) -> None:
    path = saved(tmp_path, STORY)
    explained = run_cli("explain", path, "--anaphor", "lo")
    assert explained.returncode == 0 and "[right]" in explained.stdout
    trained = run_cli("train", path, EXAMPLES / "tutorial.gold.conllu", "-o", "-")
    assert 'corpus = "gold.txt, tutorial.gold.conllu"' in trained.stdout
