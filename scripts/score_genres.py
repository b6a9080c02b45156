"""Score strategies on the labelled texts of a folder. tests/genres/README.md describes the markup.

python scripts/score_genres.py FOLDER [--strategy NAME]... [--errors]
"""

import argparse
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from anaphora_adapters.errors import AnaphoraError
from anaphora_adapters.raw_text.parsing import parse_text
from anaphora_adapters.storage.strategies import DEFAULT, load_strategy
from anaphora_core import Cataphoric, Document, Mention, Resolution, Resolved, Result, Strategy, resolve

POSSESSIVES = frozenset("su sus suyo suya suyos suyas".split())
PRONOUNS = frozenset(
    """lo la los las le les se sí consigo él ella ellos ellas ello esto eso aquello este esta estos estas
    éste ésta éstos éstas ese esa esos esas ése ésa ésos ésas aquel aquella aquellos aquellas""".split()
)
HEARERS = frozenset({"usted", "ustedes"})

_LABEL = re.compile(r"(?:\[(?P<words>[^\[\]{}]+)\]|Ø)\{(?P<entities>0|[1-9]\d*(?:\+[1-9]\d*)*)\}(?(words)| )")
_BEFORE_VERB = re.compile(r"(?:(?:no|ni|nunca|jamás|tampoco|ya|me|te|se|nos|os|l[aeo]s?)\s+)*", re.IGNORECASE)


@frozen
class Label:
    """A marked stretch of the plain text. A dropped subject is an empty one."""

    start: int
    end: int
    words: str
    entities: frozenset[int]
    """Empty for an anaphor with no antecedent, and several for a split one."""

    @property
    def is_anaphor(self) -> bool:
        return not self.words or self.words.lower() in PRONOUNS | POSSESSIVES


@frozen
class Text:
    genre: str
    number: int
    plain: str
    labels: tuple[Label, ...]


@frozen
class Verdict:
    """How a strategy did on one labelled anaphor."""

    text: Text
    label: Label
    resolution: Resolution | None
    right: bool


def parse_markup(markup: str, genre: str = "text", number: int = 1) -> Text:
    """Raises `ValueError` when the markup is broken or contradicts itself."""
    plain, done = "", 0
    labels = []
    for match in _LABEL.finditer(markup):
        plain += markup[done : match.start()]
        words = match["words"] or ""
        entities = frozenset(map(int, match["entities"].split("+"))) - {0}
        labels.append(Label(len(plain), len(plain) + len(words), words, entities))
        plain += words
        done = match.end()
    text = Text(genre, number, plain + markup[done:], tuple(labels))
    if fault := next(_faults(text), None):
        raise ValueError(f"{genre}, text {number}: {fault}")
    return text


def _faults(text: Text) -> Iterator[str]:
    if stray := re.search(r"[\[\]{}Ø]", text.plain):
        yield f"stray {stray[0]}"
    anaphors = [label for label in text.labels if label.is_anaphor]
    phrases = [label for label in text.labels if not label.is_anaphor]
    if not anaphors:
        yield "no anaphor"
    if any(not label.entities for label in phrases):
        yield "only an anaphor can be labelled 0"
    named = {entity for label in phrases for entity in label.entities}
    wanted = {entity for label in anaphors for entity in label.entities}
    for entity in sorted(wanted - named):
        yield f"entity {entity} has no noun phrase"
    for entity in sorted(named - wanted):
        yield f"entity {entity} has no anaphor"


def read_folder(folder: Path) -> list[Text]:
    return [
        parse_markup(markup, path.stem, number)
        for path in sorted(folder.glob("*.txt"))
        for number, markup in enumerate(re.split(r"\n\s*\n", path.read_text("utf-8").strip()), 1)
    ]


def is_paper_kind(label: Label, text: Text) -> bool:
    """Whether the paper covers the anaphor: no possessive, cataphora, split antecedent or *usted*."""
    phrases = [other for other in text.labels if not other.is_anaphor and other.entities == label.entities]
    return (
        label.words.lower() not in POSSESSIVES
        and any(other.start < label.start for other in phrases)
        and not any(other.words.lower() in HEARERS for other in phrases)
    )


def _answer(resolution: Resolution | None) -> tuple[Mention, ...]:
    match resolution.outcome if resolution else None:
        case Resolved(antecedent=antecedent, split_with=others):
            return (antecedent, *others)
        case Cataphoric(postcedent=postcedent):
            return (postcedent,)
    return ()


def _find(label: Label, plain: str, result: Result) -> Resolution | None:
    def verb(offset: int) -> int:
        # A dropped subject is known by its verb, wherever it stands among the negations and clitics.
        skipped = _BEFORE_VERB.match(plain, offset)
        return skipped.end() if skipped else offset

    for resolution in result:
        anaphor = resolution.anaphor
        if anaphor.is_omitted:
            if not label.words and verb(anaphor.start) == verb(label.start):
                return resolution
        elif label.words and anaphor.start < label.end and label.start < anaphor.end:
            return resolution
    return None


def judge(text: Text, document: Document, result: Result) -> Iterator[Verdict]:
    """A verdict for each labelled anaphor. One that the strategy did not find has no answer."""
    by_anaphor: Mapping[Mention, Resolution] = {resolution.anaphor: resolution for resolution in result}

    def entities(mention: Mention, seen: frozenset[Mention]) -> set[int | None]:
        head = document.sentences[mention.sentence].tokens[mention.head]
        for label in text.labels:
            if not (mention.is_omitted or label.is_anaphor) and label.start <= head.start < label.end:
                return set(label.entities)
        # An answer that is itself an anaphor is as good as the strategy's answer for that one.
        onward = () if mention in seen else _answer(by_anaphor.get(mention))
        return {entity for part in onward for entity in entities(part, seen | {mention})} or {None}

    for label in text.labels:
        if label.is_anaphor:
            resolution = _find(label, text.plain, result)
            answered = {entity for part in _answer(resolution) for entity in entities(part, frozenset())}
            yield Verdict(text, label, resolution, answered == label.entities)


def score(texts: Iterable[Text], strategy: Strategy) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for text in texts:
        # The document is kept, since only its tokens say where a mention's head is.
        document = parse_text(text.plain)
        verdicts += judge(text, document, resolve(document, strategy))
    return verdicts


def _share(verdicts: Sequence[Verdict]) -> str:
    right = sum(verdict.right for verdict in verdicts)
    return f"{right}/{len(verdicts)} {right / len(verdicts):6.1%}" if verdicts else "-"


def table(name: str, verdicts: Sequence[Verdict]) -> Iterator[str]:
    row = "{:<12}{:>18}{:>18}{:>12}{:>16}".format
    yield row(name, "paper's kinds", "all kinds", "not found", "{0} answered")
    genres = dict.fromkeys(verdict.text.genre for verdict in verdicts)
    groups = [(genre, [v for v in verdicts if v.text.genre == genre]) for genre in genres]
    for title, group in (*groups, ("total", verdicts)):
        referring = [v for v in group if v.label.entities]
        empty = [v for v in group if not v.label.entities]
        yield row(
            title,
            _share([v for v in referring if is_paper_kind(v.label, v.text)]),
            _share(referring),
            sum(v.resolution is None for v in referring),
            f"{sum(not v.right for v in empty)}/{len(empty)}",
        )


def describe_error(verdict: Verdict) -> str:
    text, label = verdict.text, verdict.label
    marked = f"{text.plain[: label.start]}⟦{label.words or 'Ø'}⟧{text.plain[label.end :]}"
    wanted = [
        other.words for other in text.labels if not other.is_anaphor and other.entities & label.entities
    ]
    given = " + ".join(mention.text or "Ø" for mention in _answer(verdict.resolution))
    given = given or (repr(verdict.resolution.outcome) if verdict.resolution else "not found")
    return (
        f"{text.genre} {text.number}: {' '.join(marked.split())}\n"
        f"    wanted: {', '.join(wanted) or 'no antecedent'}; given: {given}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Score strategies on the labelled texts of a folder.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--strategy", action="append", metavar="NAME", help=f"repeatable; default {DEFAULT}")
    parser.add_argument("--errors", action="store_true", help="list each wrong answer with its text")
    arguments = parser.parse_args()
    try:
        texts = read_folder(arguments.folder)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not texts:
        parser.error(f"no .txt files in {arguments.folder}")
    for name in arguments.strategy or [DEFAULT]:
        try:
            verdicts = score(texts, load_strategy(name))
        except AnaphoraError as error:
            parser.error(str(error))
        errors = [describe_error(verdict) for verdict in verdicts if arguments.errors and not verdict.right]
        print(*errors, *table(name, verdicts), sep="\n", end="\n\n")


if __name__ == "__main__":
    main()
