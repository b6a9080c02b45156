import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from anaphora_adapters import AnaphoraError, InputWarning, from_json
from anaphora_adapters.sources import records
from anaphora_adapters.sources.records import Fields, Record, read_records
from support import COMMAND, needs_spacy_model, run_cli

GOOD = '{"id": 7, "text": "Marta llegó. Su hermano dormía."}\n'


def read(tmp_path: Path, content: bytes, fields: Fields = records.USUAL_FIELDS) -> list[Record]:
    (tmp_path / "in.jsonl").write_bytes(content)
    return list(read_records(tmp_path / "in.jsonl", "utf-8-sig", fields))


def test_marks_line_ends_and_blank_lines_change_nothing(tmp_path: Path) -> None:
    content = '\ufeff{"n": "a b", "t": "Sí\u2028"}\r\n\r\n\ufeff{"n": 2.5, "t": ""}'.encode()
    found = read(tmp_path, content, Fields("n", "t"))
    assert [(r.line, r.id, r.text, r.fault) for r in found] == [(1, "a b", "Sí\u2028", ""), (3, 2.5, "", "")]


def test_a_line_with_no_id_takes_its_number(tmp_path: Path) -> None:
    with pytest.warns(InputWarning, match="--id-field"):
        assert read(tmp_path, b'\n{"text": "Hola"}')[0].id == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"id": 1, "text": "Hola', "one whole JSON object"),
        (b"[" * 5000, "one whole JSON object"),
        (b"[", "a JSON array"),
        (b'[{"text": "Hola"}]', "found a list"),
        (b'{"id": 1, "body": "Hola"}', "--text-field (found 'id', 'body')"),
        (b'{"id": 1, "text": null}', "not null"),
        (b'{"id": 1, "text": NaN}', "not NaN"),
        (b'{"id": 1, "text": "\\ud800"}', "surrogate"),
        (b'{"id": true, "text": "Hola"}', '"id" must be a string or a number'),
        (b'{"id": 1, "text": "lleg\xf3"}', "--encoding"),
        (b"x" * 20_000, "more than 6,000 characters"),
    ],
)
def test_a_bad_line_names_its_cause_and_spares_the_next(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, line: bytes, cause: str
) -> None:
    monkeypatch.setattr(records, "_LINE_CHARACTERS", 6000)
    bad, good = read(tmp_path, line + b"\n" + GOOD.encode())
    assert cause in bad.fault
    assert (good.line, good.id, good.fault) == (2, 7, "")


@needs_spacy_model
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_each_line_of_standard_input_is_answered_at_once(jobs: str) -> None:
    options = f"resolve - --input-format jsonl --format json --rewriting --keep-going --jobs {jobs}"
    pipe = subprocess.PIPE
    with (
        ThreadPoolExecutor(1) as reader,
        subprocess.Popen([*COMMAND, *options.split()], stdin=pipe, stdout=pipe, stderr=pipe) as process,
    ):

        def ask(line: str) -> str:
            assert process.stdin and process.stdout
            process.stdin.write(line.encode())
            process.stdin.flush()
            try:
                return reader.submit(process.stdout.readline).result(timeout=200).decode()
            except TimeoutError:
                process.kill()
                raise

        first = json.loads(ask(GOOD))
        error = ask('{"id": "x", "text": 3}\n')
        empty = json.loads(ask('{"id": "a b", "text": ""}\n'))
        again = json.loads(ask(GOOD))
    assert (first["id"], first["document_id"]) == (7, "7")
    assert first["rewriting"]["text"] == "Marta llegó. El hermano de Marta dormía."
    assert (json.loads(error)["id"], json.loads(error)["line"]) == ("x", 2)
    with pytest.raises(AnaphoraError, match=r"line 2 .* must be a string"):
        from_json(error)
    assert (empty["id"], empty["document_id"], empty["resolutions"]) == ("a b", "a b", [])
    assert again == first
    assert process.returncode == 1


@needs_spacy_model
def test_other_field_names_in_a_folder_and_ids_in_conllu(tmp_path: Path) -> None:
    (tmp_path / "a.jsonl").write_text('{"n": "a b", "t": "Hola."}\n' * 2, encoding="utf-8")
    run = run_cli("resolve", tmp_path, "--input-format", "jsonl", "--id-field", "n", "--text-field", "t")
    names = [line for line in run.stdout.splitlines() if line.startswith("# newdoc")]
    assert names == ["# newdoc id = a_b", "# newdoc id = a_b-2"]


@pytest.mark.parametrize(("format", "start"), [("rewrite", "[error: "), ("conllu", "# error = ")])
def test_every_format_has_an_error_line(tmp_path: Path, format: str, start: str) -> None:
    (tmp_path / "a.jsonl").write_text("Hola\n", encoding="utf-8")
    run = run_cli("resolve", "a.jsonl", "--format", format, "--keep-going", cwd=tmp_path)
    assert run.stdout.startswith(f"{start}a.jsonl:1: expected one whole JSON object")


def test_a_bad_line_stops_the_run_and_no_file_is_lost(tmp_path: Path) -> None:
    (tmp_path / "a.jsonl").write_text("\nHola\n", encoding="utf-8")
    (tmp_path / "old.jsonl").write_text("old", encoding="utf-8")
    for options in ([], ["--keep-going"]):
        run = run_cli("resolve", "a.jsonl", "--format", "json", "-o", "old.jsonl", *options, cwd=tmp_path)
        assert (run.returncode, run.stderr[:10]) == (1, "a.jsonl:2:")
        assert (tmp_path / "old.jsonl").read_text(encoding="utf-8") == "old"
    assert "would replace" in run_cli("resolve", "a.jsonl", "-o", "a.jsonl", cwd=tmp_path).stderr
    assert "--input-format jsonl" in run_cli("resolve", "-", stdin=GOOD).stderr
