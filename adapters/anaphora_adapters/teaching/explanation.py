"""The library's way to an explanation."""

from attrs import frozen

from anaphora_adapters.raw_text.parsing import parse_text
from anaphora_adapters.sources.files import PathName, open_output
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.page import render_frame, render_page
from anaphora_adapters.teaching.terminal.lines import WIDTH
from anaphora_adapters.teaching.terminal.trace import trace
from anaphora_adapters.teaching.wording import Language, load_wording
from anaphora_core import Document, Strategy
from anaphora_core.evaluation.gold import Gold


@frozen(eq=False, repr=False)
class Explanation:
    """How a document was resolved. `print` gives the steps as text, and a notebook shows the page."""

    _lesson: Lesson

    def save(self, path: PathName) -> None:
        """Write the page as one HTML file, which needs no network."""
        page = render_page(self._lesson)
        with open_output(path) as stream:
            stream.write(page)

    def __str__(self) -> str:
        lesson = self._lesson
        steps = (step for anaphor in lesson.anaphors for step in trace(lesson, anaphor))
        text = "\n".join(line.wrapped(WIDTH) for step in steps for line in step)
        return text.rstrip() or lesson.say("trace.no_anaphors")

    def __repr__(self) -> str:
        strategies = ", ".join(reading.result.strategy for reading in self._lesson.readings)
        return f"<Explanation of {self._lesson.document.id!r} by {strategies}>"

    def _repr_html_(self) -> str:
        return render_frame(self._lesson)


def explain(
    source: str | Document | Gold, *strategies: Strategy, lang: Language = "en", rules: bool = False
) -> Explanation:
    """Resolve raw Spanish text or a document with each strategy, or the default one, and show how.

    The answers to a gold document are marked right or wrong. With `rules`, the totals by theme of `ranked`
    and `neural` come with the rules behind them.
    """
    say = load_wording(lang)
    document = parse_text(source) if isinstance(source, str) else source
    return Explanation(Lesson.of(document, strategies or [load_strategy()], say, rules=rules))
