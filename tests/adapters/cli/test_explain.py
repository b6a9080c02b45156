"""`anaphora explain`, as a user runs it."""

import os
import subprocess
from pathlib import Path

import pytest

from support import COMMAND, EXAMPLES, conllu, needs_spacy_model, run_cli

STORY = EXAMPLES / "cuento.conllu"
GOLD = EXAMPLES / "tutorial.gold.conllu"


def explain(*arguments: str | Path, stdin: str | None = None) -> str:
    run = run_cli("explain", *arguments, stdin=stdin)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_an_example_is_explained_by_the_papers_algorithm_in_80_columns() -> None:
    lines = explain("--example", "24").splitlines()
    assert "== Anaphor 1 of 1: le (clitic pronoun, singular)" in lines
    assert "    2  {S [NP Eva] >>le<< ayuda mucho .}" in lines
    assert (
        lines[lines.index("  Agrees in number. (Palomar et al. 2001, §3.2)") + 1]
        == "    x falls: amigas (2), Ana y Eva (5)"
    )
    assert "=> Answer: Ana" in lines
    assert max(map(len, lines)) <= 80


def test_one_anaphor_is_chosen_by_its_number_or_its_form() -> None:
    by_form = explain(STORY, "--strategy", "palomar", "--anaphor", "él")
    assert by_form.count("== Anaphor") == 1
    assert "== Anaphor 5 of 7: Él" in by_form
    assert explain(STORY, "--strategy", "palomar", "--anaphor", "5") == by_form


def test_why_not_answers_in_spanish() -> None:
    text = explain("--example", "9", "--why-not", "Juan", "--lang", "es")
    assert "¿Por qué no Juan (2), oración 1?\n  Queda excluido: es masculino, y la anáfora" in text


def test_a_gold_document_is_marked_and_its_empty_nodes_are_hidden() -> None:
    text = explain(GOLD, "--document", "tutorial-1", "--strategy", "palomar", "--strategy", "proximity")
    assert "=> Answer: Ana [wrong; gold: Eva]" in text
    assert "=> Answer: Eva [right]" in text
    assert "=> Answer: Rosa [right]" in explain(GOLD, "--document", "5", "--strategy", "palomar")


def test_it_says_when_the_file_has_more_documents() -> None:
    run = run_cli("explain", GOLD, "--strategy", "palomar")
    assert run.returncode == 0
    assert "choose another with --document" in run.stderr


def test_a_text_without_anaphors_says_so() -> None:
    text = conllu("Llueve llover VERB Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root")
    assert explain("-", "--strategy", "palomar", stdin=text) == "The text has no anaphors.\n"
    asked = explain("-", "--strategy", "palomar", "--why-not", "llueve", stdin=text)
    assert "Why no Ø for llueve?\n  It has no omitted subject: it is impersonal.\n" in asked


def test_the_rules_behind_the_totals_come_on_request() -> None:
    assert "  Only " not in explain(STORY, "--strategy", "ranked")
    assert "  Only " in explain(STORY, "--strategy", "ranked", "--rules")


def test_the_input_cannot_drive_the_terminal() -> None:
    text = conllu(
        "[red]Ana\x1b[2J Ana PROPN _ 3 nsubj\n"
        "la él PRON Gender=Fem|Number=Sing|Person=3 3 obj\n"
        "vio ver VERB Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root"
    )
    shown = explain("-", "--strategy", "palomar", stdin=text)
    assert "\x1b" not in shown
    assert "[red]Ana\\x1b[2J" in shown


@needs_spacy_model
def test_raw_text_is_explained() -> None:
    assert "=> Answer: la puerta" in explain(
        EXAMPLES / "cuento.txt", "--strategy", "palomar", "--anaphor", "la"
    )


def test_the_page_is_written_and_never_over_its_input(tmp_path: Path) -> None:
    page, copy = tmp_path / "page.html", tmp_path / "cuento.conllu"
    copy.write_bytes(STORY.read_bytes())
    assert explain(copy, "--html", page, "--lang", "es") == ""
    assert page.read_text(encoding="utf-8").startswith('<!doctype html>\n<html lang="es">')
    assert "would replace this input" in run_cli("explain", copy, "--html", copy).stderr
    assert copy.read_bytes() == STORY.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "give either a file or --example"),
        (("--example", "7"), "there is no example 7: choose from 8 to 26"),
        (("--example", "9", "--anaphor", "3"), "no anaphor '3'"),
        (("--example", "9", "--step"), "needs a terminal"),
        (("missing.conllu",), "missing.conllu: No such file"),
        ((str(GOLD), "--document", "9"), "a number from 1 to 8"),
    ],
)
def test_a_mistake_gets_a_message(arguments: tuple[str, ...], message: str) -> None:
    run = run_cli("explain", *arguments, "--strategy", "palomar")
    assert run.returncode != 0
    assert message in run.stderr
    assert "Traceback" not in run.stderr


def test_a_terminal_steps_with_a_key() -> None:
    pty = pytest.importorskip("pty")
    termios = pytest.importorskip("termios")
    ours, theirs = pty.openpty()
    command = [*COMMAND, "explain", "--example", "9", "--step"]
    environment = {**os.environ, "TERM": "dumb"}

    def read_until(text: str) -> str:
        seen = b""
        while text.encode() not in seen:
            seen += os.read(ours, 4096)
        return seen.decode()

    def press(key: bytes) -> None:
        # Keys typed before the command waits for one are thrown away.
        while termios.tcgetattr(ours)[3] & termios.ICANON:
            assert process.poll() is None
        os.write(ours, key)

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            assert "Candidates" not in read_until(">>Ella<<")
            press(b" ")
            assert "Constraints" not in read_until("(2) Juan")
            press(b"w")
            read_until("which word?")
            os.write(ours, b"Juan\n")
            assert "It is ruled out" in read_until("it is masculine")
            press(b"q")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)


def test_stepping_cannot_share_standard_input_with_the_text() -> None:
    run = run_cli("explain", "-", "--step")
    assert run.returncode == 2
    assert "reads keys from standard input" in run.stderr
