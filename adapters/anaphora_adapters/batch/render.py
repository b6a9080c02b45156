"""What the command does with one document: parse, resolve, write. It all happens in the worker."""

from typing import Literal

from attrs import frozen

from anaphora_adapters.batch.work import Item
from anaphora_adapters.corefud import Block, to_conllu
from anaphora_adapters.corefud.writer import first_annotated
from anaphora_adapters.errors import InputError
from anaphora_adapters.formats.terminal import printable
from anaphora_adapters.sources.inputs import Unparsed, parse, record_of
from anaphora_adapters.sources.records import Record
from anaphora_adapters.tagging.doubts import doubts
from anaphora_core import Strategy, resolve
from anaphora_core.model.text import Document

OutputFormat = Literal["conllu", "json", "text", "rewrite"]


@frozen
class Rendered:
    text: str
    """For a bad document, the input as it came, if the output's format can hold it; or an error line."""
    doubts: tuple[str, ...] = ()
    error: InputError | None = None


@frozen
class Renderer:
    strategy: Strategy
    format: OutputFormat
    min_confidence: float
    steps: bool
    overwrite: bool
    rewriting: bool = False

    def __call__(self, item: Item) -> Rendered:
        content = item.content
        if isinstance(content, InputError):
            return Rendered("", error=content)
        record = record_of(content)
        try:
            document = parse(content)
            self._refuse_annotated(content)
        except InputError as error:
            text = self._error_line(error, record, item.number) if record else self._unchanged(content)
            return Rendered(text, error=error)
        # Even a record with no words is answered, or its sender would wait for ever.
        if not document.sentences and (record is None or self.format == "conllu"):
            return Rendered(self._unchanged(content), tuple(doubts(document)))
        return Rendered(self._write(document, item.number, record), tuple(doubts(document)))

    def _refuse_annotated(self, content: Unparsed) -> None:
        if isinstance(content, Block) and not self.overwrite:
            place = first_annotated(content.lines)
            if place is not None:
                cause = "the input already has coreference (Entity=); give --overwrite to replace it"
                raise InputError(content.file, content.first_line + place, cause)

    def _unchanged(self, content: Unparsed) -> str:
        if not isinstance(content, Block):
            return content.text if self.format in ("text", "rewrite") else ""
        if self.format != "conllu" or not content.lines:
            return ""
        # A last blank line keeps it apart from the next file's first sentence.
        return "\n".join(content.lines) + ("\n\n" if content.lines[-1] else "\n")

    def _error_line(self, error: InputError, record: Record, number: int) -> str:
        if self.format == "json":
            from anaphora_adapters.formats.json_lines import error_to_json

            return error_to_json(error, record.id) + "\n"
        message = " ".join(printable(str(error)).split())
        return (
            f"# error = {message}\n"
            if self.format == "conllu"
            else _as_paragraphs(f"[error: {message}]", number)
        )

    def _write(self, document: Document, number: int, record: Record | None) -> str:
        result = resolve(document, self.strategy, min_confidence=self.min_confidence)
        if self.format == "conllu":
            return to_conllu(document, result, number=number, overwrite=True)
        if self.format == "json":
            from anaphora_adapters.formats.json_lines import answer_to_json

            return answer_to_json(result, record.id if record else None, self.steps, self.rewriting) + "\n"
        if self.format == "rewrite":
            from anaphora_adapters.formats.rewriting import rewrite

            return _as_paragraphs(rewrite(result).text, number)
        from anaphora_adapters.formats.gloss import to_text

        return _as_paragraphs(to_text(result), number)


def _as_paragraphs(text: str, number: int) -> str:
    """A blank line parts a document from the one before it."""
    return ("\n" if number > 1 else "") + text + ("" if text.endswith("\n") else "\n")
