"""What the command does with one document: parse, resolve, write. It all happens in the worker."""

from typing import Literal

from attrs import frozen

from anaphora_adapters.batch.work import Item
from anaphora_adapters.corefud import Block, to_conllu
from anaphora_adapters.corefud.writer import first_annotated
from anaphora_adapters.errors import InputError
from anaphora_adapters.sources.inputs import Unparsed, parse
from anaphora_adapters.tagging.doubts import doubts
from anaphora_core import Strategy, resolve
from anaphora_core.model.text import Document

OutputFormat = Literal["conllu", "json", "text"]


@frozen
class Rendered:
    text: str
    """For a bad document, the input as it came, if the output's format can hold it."""
    doubts: tuple[str, ...] = ()
    error: InputError | None = None


@frozen
class Renderer:
    strategy: Strategy
    format: OutputFormat
    min_confidence: float
    steps: bool
    overwrite: bool

    def __call__(self, item: Item) -> Rendered:
        content = item.content
        if isinstance(content, InputError):
            return Rendered("", error=content)
        try:
            document = parse(content)
            self._refuse_annotated(content)
        except InputError as error:
            return Rendered(self._unchanged(content), error=error)
        if not document.sentences:
            return Rendered(self._unchanged(content), tuple(doubts(document)))
        return Rendered(self._write(document, item.number), tuple(doubts(document)))

    def _refuse_annotated(self, content: Unparsed) -> None:
        if isinstance(content, Block) and not self.overwrite:
            place = first_annotated(content.lines)
            if place is not None:
                cause = "the input already has coreference (Entity=); give --overwrite to replace it"
                raise InputError(content.file, content.first_line + place, cause)

    def _unchanged(self, content: Unparsed) -> str:
        if not isinstance(content, Block):
            return content.text if self.format == "text" else ""
        if self.format != "conllu" or not content.lines:
            return ""
        # A last blank line keeps it apart from the next file's first sentence.
        return "\n".join(content.lines) + ("\n\n" if content.lines[-1] else "\n")

    def _write(self, document: Document, number: int) -> str:
        result = resolve(document, self.strategy, min_confidence=self.min_confidence)
        if self.format == "conllu":
            return to_conllu(document, result, number=number, overwrite=True)
        if self.format == "json":
            from anaphora_adapters.formats.json_lines import to_json

            return to_json(result, steps=self.steps) + "\n"
        from anaphora_adapters.formats.gloss import to_text

        text = to_text(result)
        return ("\n" if number > 1 else "") + text + ("" if text.endswith("\n") else "\n")
