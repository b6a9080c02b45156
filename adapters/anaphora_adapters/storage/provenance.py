"""Where a report or a trained file came from."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from attrs import evolve, frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.sources.files import STANDARD_STREAM, PathName, as_unicode, display_name


@frozen
class Provenance:
    """The corpus, the release and the day. All are text, so that any format can store them."""

    corpus: str
    """The file's name, without its folder."""
    sha256: str
    """The checksum of the file as it is stored."""
    version: str
    date: str


def provenance_of(corpus: PathName) -> Provenance:
    """The provenance of what is computed today from this file."""
    # Loading a strategy needs only the class above, and these are slow to import.
    import hashlib
    from importlib.metadata import version

    path = Path(corpus)
    if path == Path(STANDARD_STREAM) or path.is_fifo():
        raise InputError(display_name(corpus), None, "a corpus must be a file, so that it has a checksum")
    try:
        with path.open("rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(display_name(corpus), None, error.strerror or str(error)) from None
    return Provenance(as_unicode(path.name), checksum, version("anaphora-es"), date.today().isoformat())


def joint_provenance(corpora: Sequence[PathName]) -> Provenance:
    """For several files, their names and their checksums in the same order, with commas between."""
    each = [provenance_of(corpus) for corpus in corpora]
    names, checksums = ", ".join(one.corpus for one in each), ", ".join(one.sha256 for one in each)
    return evolve(each[0], corpus=names, sha256=checksums)
