from pathlib import Path

import pytest

from anaphora_adapters import AnaphoraError, InputError, load_strategy, with_entities
from anaphora_adapters.storage.entity_file import read_entities
from anaphora_core import KnownEntity
from support import EXAMPLES, run_cli

ANA = '[[entity]]\nname = "Ana"\n'


def test_a_file_as_windows_saves_it(tmp_path: Path) -> None:
    text = (
        '\ufeff[[entity]]\nname = " Río  Seco"\naliases = ["el río"]\ngender = "Masculine"\ntype = "place"\n'
    )
    (tmp_path / "e.toml").write_text(text + 'number = ""', encoding="utf-8", newline="\r\n")
    assert read_entities(tmp_path / "e.toml") == (
        KnownEntity("Río Seco", ["el río"], "masculine", None, "address"),
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format = 2\n", 1, "has format 2"),
        ('[entity]\nname = "Ana"', 1, "double brackets"),
        ('[[entities]]\nname = "Ana"', 1, "unknown key 'entities'"),
        (ANA + ANA.replace("Ana", "Eva") + 'alias = ["Evita"]', 5, "did you mean aliases"),
        (ANA + '[[entity]]\ngender = "feminine"', 3, "needs a name"),
        (ANA + 'aliases = "Anita, Nita"', 3, "a list of names"),
        (ANA + 'gender = "feminine"\n[[entity]]\nname = "Eva"\ngender = "f"', 6, "use masculine, feminine"),
        (ANA + '[[entity]]\nname = "Eva"\naliases = ["Ana"]', 5, "already names the entity 'Ana'"),
        (ANA + "type = person", 3, "not valid TOML"),
        (ANA + "# \udcf1", 3, "UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path: Path, text: str, line: int, cause: str) -> None:
    (tmp_path / "e.toml").write_text(text, encoding="utf-8", errors="surrogateescape")
    with pytest.raises(InputError, match=cause) as caught:
        read_entities(tmp_path / "e.toml")
    assert caught.value.line == line


def test_mistakes_in_python() -> None:
    with pytest.raises(ValueError, match="unknown gender 'f'"):
        KnownEntity("Ana", gender="f")  # type: ignore[arg-type]
    with pytest.raises(AnaphoraError, match="'Ana' names both"):
        with_entities(load_strategy(), [KnownEntity("Ana"), KnownEntity("Eva", ["Ana"])])


def test_the_command_uses_the_file_and_never_writes_over_it(tmp_path: Path) -> None:
    file = tmp_path / "e.toml"
    file.write_text('[[entity]]\nname = "Marta Gil"\naliases = ["Marta"]', encoding="utf-8")
    command = "resolve", EXAMPLES / "cuento.conllu", "--entities", file, "--format", "text"
    assert "[Marta Gil]" in run_cli(*command).stdout
    assert "Marta Gil" in run_cli("explain", *command[1:4]).stdout
    assert "would replace" in run_cli(*command, "-o", file).stderr
