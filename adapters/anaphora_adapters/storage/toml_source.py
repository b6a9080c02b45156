"""A TOML file that a person typed, with errors that name the line."""

import re
import tomllib
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn, Self

from attrs import frozen

from anaphora_adapters.errors import InputError
from anaphora_adapters.sources.files import PathName, check_decoded, display_name, open_input


@frozen
class TomlSource:
    file: str
    text: str

    @classmethod
    def read(cls, path: PathName, kind: str, most_characters: int) -> Self:
        """`kind` names the file in messages, as *a strategy file*."""
        with open_input(path) as stream:
            source = cls(display_name(path), stream.read(most_characters + 1))
        if len(source.text) > most_characters:
            raise InputError(source.file, None, f"too long for {kind}")
        try:
            check_decoded(source.text, source.file)
        except InputError as error:
            raise InputError(source.file, error.line, f"{kind} must be saved as UTF-8") from None
        return source

    def data(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise InputError(self.file, int(line[1]) if line else None, f"not valid TOML: {error}") from None

    def refuse(self, path: Sequence[str], cause: str, start: int = 0) -> NoReturn:
        """Raise an error at the last word of a path of keys. `tomllib` keeps no lines, so they are sought."""
        lines, at = self.text.split("\n"), start
        for word in path:
            pattern = re.compile(rf"[^#]*(?<!\w){re.escape(word)}(?!\w)")
            at = next((i for i in range(at, len(lines)) if pattern.match(lines[i])), at)
        raise InputError(self.file, at + 1, cause)

    def check(
        self, path: Sequence[str], what: str, known: Collection[str], otherwise: str = "", start: int = 0
    ) -> None:
        if (word := path[-1]) not in known:
            nearest = get_close_matches(word, known, n=1)
            hint = f"did you mean {nearest[0]}?" if nearest else otherwise or f"use {', '.join(known)}"
            self.refuse(path, f"unknown {what} {word[:60]!r}; {hint}", start)

    def check_format(self, found: object, wanted: int) -> None:
        if type(found) is not int:
            self.refuse(["format"], f"the format is a number with no quotes, as in `format = {wanted}`")
        if found != wanted:
            self.refuse(["format"], f"the file has format {found}; this version reads {wanted}")
