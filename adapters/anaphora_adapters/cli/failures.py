"""What `resolve` does with a bad document: stop, or report it and go on."""

from collections.abc import Container, Iterable, Iterator, Sequence

from anaphora_adapters.batch.render import Rendered
from anaphora_adapters.batch.work import Item
from anaphora_adapters.cli.running import report
from anaphora_adapters.errors import InputError
from anaphora_adapters.sources.files import PathName, display_name, first_undecoded
from anaphora_adapters.sources.inputs import record_of
from anaphora_adapters.tagging.doubts import warn_once


class NothingReadError(Exception):
    """Every document failed and left no text, so an older output must stay as it is."""


class Failures:
    """`replaced` indexes the files that the output replaces. With `own_output`, no two share an output."""

    def __init__(
        self, files: Sequence[PathName], keep_going: bool, replaced: Container[int], own_output: bool
    ) -> None:
        self.files = files
        self.keep_going = keep_going
        self.replaced = replaced
        self.own_output = own_output
        self.warned: set[str] = set()
        self.count = 0

    def note(self, error: InputError) -> None:
        if not self.keep_going:
            raise error
        report(error)
        self.count += 1

    def checked(self, answers: Iterable[tuple[Item, Rendered]]) -> Iterator[tuple[Item, str]]:
        """The text to write for each document of one output."""
        earlier_failures = self.count
        is_empty = True
        readable_file = None
        for item, rendered in answers:
            text = rendered.text
            if rendered.error is None:
                readable_file = item.file_index
            else:
                text = self._passed_through(item, text, rendered.error, readable_file == item.file_index)
            warn_once(rendered.doubts, display_name(self.files[item.file_index]), self.warned)
            is_error_line = rendered.error is not None and record_of(item.content) is not None
            is_empty = is_empty and (is_error_line or not text)
            yield item, text
        if is_empty and self.count > earlier_failures:
            raise NothingReadError

    def _passed_through(self, item: Item, text: str, error: InputError, in_readable_file: bool) -> str:
        stops_short = isinstance(item.content, InputError)
        # Stray bytes in a file that is otherwise readable go out as they came. Another encoding cannot.
        is_foreign = "\0" in text or (not in_readable_file and first_undecoded(text) is not None)
        if (stops_short or is_foreign) and item.file_index in self.replaced:
            raise error
        if stops_short and self.own_output:
            raise error
        self.note(error)
        return "" if is_foreign else text
