import gzip
from pathlib import Path

import pytest

from anaphora_adapters import AnaphoraError
from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.sources.files import open_output


def test_a_failure_leaves_the_old_file_and_no_draft(tmp_path: Path) -> None:
    path = tmp_path / "out.txt"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.txt", "old")]


def test_a_link_and_permissions_survive(tmp_path: Path) -> None:
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with open_output(link) as stream:
        stream.write("año")
    assert link.is_symlink()
    assert (real.read_text(encoding="utf-8"), real.stat().st_mode & 0o777) == ("año", 0o600)


def test_a_gz_name_is_compressed(tmp_path: Path) -> None:
    with open_output(tmp_path / "out.gz") as stream:
        stream.write("año")
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()).decode() == "año"


def test_a_missing_folder_is_named(tmp_path: Path) -> None:
    with pytest.raises(AnaphoraError, match="none/out: cannot write"), open_output(tmp_path / "none" / "out"):
        pass


def test_printable() -> None:
    assert printable("año\t\x1b[2J\r\x9b\u202e\n") == "año\t\\x1b[2J\\r\\x9b\\u202e\n"
