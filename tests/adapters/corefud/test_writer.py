import gzip
import subprocess
import sys
from pathlib import Path

import pytest
import udapi

from anaphora_adapters import AnaphoraError, load_strategy, parse_conllu, to_conllu
from anaphora_core import Cataphoric, Chain, Exophoric, Mention, Resolution, Result, resolve
from support import EXAMPLES, SHARED, conllu, needs_shared, needs_spacy_model, run_cli

UNSPLIT = "# sent_id = 1\n# text = Habló del plan de dárselo\n" + conllu("""
    Habló hablar VERB VerbForm=Fin 0 root
    del del ADP _ 3 case
    plan plan NOUN _ 1 obl Note=a=b
    de de ADP _ 5 mark
    dárselo dar~él~él VERB VerbForm=Inf 3 acl
""")  # The tokens: Habló de el plan de dar se lo.


def at(first: int, stop: int, head: int) -> Mention:
    return Mention(0, first, stop, head, 0, 0, "")


def written(text: str, *chains: Chain, resolutions: tuple[Resolution, ...] = ()) -> str:
    return to_conllu(parse_conllu(text)[0], Result("", "", "", resolutions, chains), number=7)


def rows(output: str) -> list[tuple[str, ...]]:
    """ID, FORM, DEPS and MISC."""
    lines = (line.split("\t") for line in output.splitlines() if "\t" in line)
    return [(row[0], row[1], row[8], row[9]) for row in lines]


def assert_valid(output: str, folder: Path) -> udapi.Document:
    path = folder / "output.conllu"
    path.write_text(output, encoding="utf-8")
    judge = [sys.executable, "-c", "import sys, udtools.cli; sys.exit(udtools.cli.main())"]
    options = ["--lang", "es", "--level", "2", "--coref", str(path)]
    verdict = subprocess.run([*judge, *options], capture_output=True, text=True, check=False)
    assert "PASSED" in verdict.stderr, verdict.stderr
    document = udapi.Document()
    document.from_conllu_string(output)
    assert document.coref_entities
    return document


def test_omitted_subjects_and_fused_words(tmp_path: Path) -> None:
    output = written(
        UNSPLIT,
        Chain("", "company", (at(0, 0, 0), at(6, 7, 6))),
        Chain("", None, (at(2, 8, 3), at(7, 8, 7))),
    )
    assert output.startswith("# newdoc id = text\n# global.Entity = eid-etype-head-other\n# sent_id = 1\n")
    assert rows(output) == [
        ("0.1", "_", "1:nsubj", "Entity=(d7e1-organization-1)"),
        ("1", "Habló", "0:root", "_"),
        ("2", "del", "3:case", "Entity=(d7e2--2"),
        ("3", "plan", "1:obl", "Note=a=b"),
        ("4", "de", "5:mark", "_"),
        ("5", "dárselo", "3:acl", "_"),
        ("5.1", "se", "5:iobj", "Entity=(d7e1-organization-1)"),
        ("5.2", "lo", "5:obj", "Entity=(d7e2--1)d7e2)"),
    ]
    assert_valid(output, tmp_path)


def test_mentions_that_meet_in_one_word_stay_valid(tmp_path: Path) -> None:
    same_span = Chain("", None, (at(1, 4, 3),)), Chain("", None, (at(2, 4, 3),))
    output = written(UNSPLIT, Chain("", None, (at(0, 2, 0),)), *same_span)
    assert [row[3] for row in rows(output)[:3]] == [
        "Entity=(d7e1--1",
        "Entity=d7e1)",
        "Note=a=b|Entity=(d7e2--1)",
    ]
    assert_valid(output, tmp_path)


def test_the_head_index_counts_empty_nodes(tmp_path: Path) -> None:
    unlinked = Resolution(at(3, 3, 5), "omitted", Exophoric())
    output = written(UNSPLIT, Chain("", None, (at(2, 4, 3),)), resolutions=(unlinked,))
    assert rows(output)[1:3] == [("2", "del", "3:case", "Entity=(d7e1--3"), ("2.1", "_", "5:nsubj", "_")]
    assert assert_valid(output, tmp_path).coref_mentions[0].head.form == "plan"


def test_an_inverted_subject_gets_no_node() -> None:
    inverted = Resolution(at(0, 0, 0), "omitted", Cataphoric(at(2, 4, 3), "", inverted=True))
    assert [row[0] for row in rows(written(UNSPLIT, resolutions=(inverted,)))] == ["1", "2", "3", "4", "5"]


def test_a_subject_node_of_the_input_is_reused() -> None:
    text = UNSPLIT.replace("2\tdel", "1.1\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\tOld=1\n2\tdel")
    output = written(text, Chain("", None, (at(0, 0, 0),)))
    assert [row for row in rows(output) if "." in row[0]] == [
        ("1.1", "_", "1:nsubj", "Old=1|Entity=(d7e1--1)")
    ]


def test_a_split_antecedent(tmp_path: Path) -> None:
    parts = Chain("", None, (at(3, 4, 3),)), Chain("", None, (at(7, 8, 7),))
    output = written(UNSPLIT, *parts, Chain("", None, (at(0, 0, 0),), parts=(0, 1)))
    assert rows(output)[0][3] == "Entity=(d7e3--1)|SplitAnte=d7e1<d7e3,d7e2<d7e3"
    group = assert_valid(output, tmp_path).eid_to_entity["d7e3"]
    assert [part.eid for part in group.split_ante] == ["d7e1", "d7e2"]


def test_every_line_is_kept(tmp_path: Path) -> None:
    text = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8").replace("# sent_id", "#bare\n# sent_id")
    (document,) = parse_conllu(text)
    output = to_conllu(document, resolve(document, load_strategy()))
    kept = [line.split("\t")[:8] for line in output.splitlines() if "global" not in line and line[1:2] != "."]
    assert kept == [line.split("\t")[:8] for line in text.splitlines()]
    assert_valid(output, tmp_path)


def test_coreference_is_replaced_only_on_request() -> None:
    old = written(UNSPLIT, Chain("", "person", (at(0, 0, 0), at(7, 8, 7))), Chain("", None, (at(3, 4, 3),)))
    new = Chain("", "thing", (at(0, 0, 0), at(7, 8, 7)))
    (document,) = parse_conllu(old)
    result = Result("", "", "", (), (new,))
    with pytest.raises(AnaphoraError, match="overwrite"):
        to_conllu(document, result)
    assert to_conllu(document, result, number=7, overwrite=True) == written(UNSPLIT, new)


@needs_shared
@pytest.mark.parametrize("name", ["ancora/dev.trees", "treebanks/es_gsd-ud-test", "treebanks/es_pud-ud-test"])
def test_real_treebanks_come_out_valid(name: str, tmp_path: Path) -> None:
    path = SHARED / "data" / f"{name}.conllu.gz"
    run = run_cli("resolve", path)
    assert (run.returncode, run.stderr) == (0, "")
    sentences = gzip.decompress(path.read_bytes()).count(b"# sent_id")
    assert len(assert_valid(run.stdout, tmp_path).bundles) == sentences


@needs_spacy_model
def test_raw_texts_come_out_valid(tmp_path: Path) -> None:
    (tmp_path / "mi diario.txt").write_text(" Ana compró tres\nlibros.\n\nQuería leerlos.", encoding="utf-8")
    run = run_cli("resolve", tmp_path, EXAMPLES / "cuento.txt")
    assert "# text = Ana compró tres libros.\n" in run.stdout
    assert_valid(run.stdout, tmp_path)


def resolved(text: str) -> str:
    (document,) = parse_conllu(text)
    return to_conllu(document, resolve(document, load_strategy()), overwrite=True)


def test_our_own_nodes_are_made_afresh() -> None:
    story = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8")
    once = resolved(story)
    assert "\tinferred\t" in once
    assert parse_conllu(once)[0].sentences[2].omitted_subjects == ()
    assert resolved(once) == once
    stale = once.replace("\n1\tMarta", "\n0.1\t_\t_\tPRON\tinferred\t_\t_\t_\t2:nsubj\t_\n1\tMarta", 1)
    assert resolved(stale) == once != stale


@pytest.mark.parametrize("has_tree", [True, False])
def test_a_subject_that_hangs_from_the_copula_is_not_written_again(has_tree: bool) -> None:
    first, second = ("2 cop", "0 root") if has_tree else ("", "")
    text = "0.1\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\t_\n" + conllu(
        f"""Estaba estar AUX Mood=Ind|Number=Sing|Person=3|VerbForm=Fin {first}
        cansada cansado ADJ Gender=Fem|Number=Sing {second}"""
    )
    assert [row[:3] for row in rows(resolved(text)) if "." in row[0]] == [("0.1", "_", "1:nsubj")]
