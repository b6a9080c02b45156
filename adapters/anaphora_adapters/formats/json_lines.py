"""A result as one line of JSON, and back."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING

from attrs import fields_dict, frozen

from anaphora_adapters.errors import AnaphoraError, InputError
from anaphora_core.model.resolution import (
    AnaphorKind,
    Chain,
    Mention,
    Outcome,
    Quotation,
    Resolution,
    Result,
    Score,
    Stage,
    Step,
    Stretch,
    Weight,
)
from anaphora_core.spanish.inflection import Gender, Number, Person

if TYPE_CHECKING:
    from cattrs import Converter

VERSION = 1

_FACTS = ("person", "number", "gender", "verb", "chain")
# JSON allows these unescaped, but they drive terminals or pass for line ends, or are no UTF-8.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@frozen
class _Score:
    candidate: int | None
    value: float
    weights: tuple[Weight, ...] = ()


@frozen
class _Step:
    """Steps name the same mentions many times, so they hold indexes into `_Line.candidates`."""

    rule: str
    stage: Stage
    kept: tuple[int, ...]
    dropped: tuple[int, ...] = ()
    satisfied: tuple[int, ...] = ()
    scores: tuple[_Score, ...] = ()


@frozen
class _Resolution:
    kind: AnaphorKind
    anaphor: Mention
    outcome: Outcome
    steps: tuple[_Step, ...] = ()
    person: Person | None = None
    number: Number | None = None
    gender: Gender | None = None
    verb: Stretch | None = None
    chain: int | None = None


@frozen
class _Line:
    version: int
    document_id: str
    strategy: str
    text: str
    resolutions: tuple[_Resolution, ...]
    chains: tuple[Chain, ...]
    candidates: tuple[Mention, ...] = ()
    quotations: tuple[Quotation, ...] = ()


def _stored(resolution: Resolution, steps: tuple[_Step, ...]) -> _Resolution:
    facts = {name: getattr(resolution, name) for name in _FACTS}
    return _Resolution(resolution.kind, resolution.anaphor, resolution.outcome, steps, **facts)


def _loaded(stored: _Resolution, steps: tuple[Step, ...]) -> Resolution:
    facts = {name: getattr(stored, name) for name in _FACTS}
    return Resolution(stored.anaphor, stored.kind, stored.outcome, steps, **facts)


def resolution_to_data(resolution: Resolution) -> dict[str, object]:
    """One of a line's `resolutions`, without its steps."""
    data: dict[str, object] = _converter().unstructure(_stored(resolution, ()))
    return data


def to_json(result: Result, *, steps: bool = False, rewriting: bool = False) -> str:
    """One line, with no line end. The steps and the rewritten text come only on request."""
    return answer_to_json(result, None, steps, rewriting)


def answer_to_json(result: Result, record_id: str | float | None, steps: bool, rewriting: bool) -> str:
    """The line for a result, with the id that its own line of input gave it, if it had one."""
    indexes: dict[Mention, int] = {}
    resolutions = tuple(
        _stored(r, tuple(_pack(s, indexes) for s in r.steps) if steps else ()) for r in result
    )
    line = _Line(
        VERSION,
        result.document_id,
        result.strategy,
        result.text,
        resolutions,
        result.chains,
        tuple(indexes),
        result.quotations,
    )
    data = ({} if record_id is None else {"id": record_id}) | _converter().unstructure(line)
    if rewriting:
        from anaphora_adapters.formats.rewriting import rewrite

        data["rewriting"] = _converter().unstructure(rewrite(result))
    return _dumped(data)


def error_to_json(error: InputError, record_id: str | float) -> str:
    """What stands in the place of a result, for a bad line of input."""
    return _dumped(
        {"id": record_id, "version": VERSION, "error": error.cause, "file": error.file, "line": error.line}
    )


def _dumped(data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def from_json(line: str) -> Result:
    """The result that `to_json` or `--format json` wrote on this line."""
    from cattrs import BaseValidationError, transform_error

    try:
        data = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise AnaphoraError(f"not one line of JSON: {error}") from None
    version = data.get("version") if isinstance(data, dict) else None
    if version != VERSION:
        raise AnaphoraError(f"the result has version {version!r}, and this release reads version {VERSION}")
    if "error" in data:
        raise AnaphoraError(f"not a result: line {data.get('line')} of the input failed: {data['error']}")
    try:
        stored = _converter().structure(data, _Line)
        mentions = dict(enumerate(stored.candidates))
        resolutions = tuple(
            _loaded(r, tuple(_unpack(step, mentions) for step in r.steps)) for r in stored.resolutions
        )
    except BaseValidationError as error:
        raise AnaphoraError(f"not a result: {transform_error(error)[0]}") from None
    except KeyError as error:
        raise AnaphoraError(f"not a result: a step names candidate {error}, which is not listed") from None
    _check_offsets(stored)
    return Result(
        stored.document_id, stored.text, stored.strategy, resolutions, stored.chains, stored.quotations
    )


def _check_offsets(line: _Line) -> None:
    """A tool that normalises or trims the text would silently move every gloss."""
    anaphors = (resolution.anaphor for resolution in line.resolutions)
    for mention in (*anaphors, *(mention for chain in line.chains for mention in chain.mentions)):
        if mention.end > len(line.text) or line.text[mention.start : mention.end] != mention.text:
            cause = f"{mention.text[:40]!r} is not at offset {mention.start}; was the text changed?"
            raise AnaphoraError(f"not a result: {cause}")


def _string(value: object, _: type[str]) -> str:
    """Left alone, cattrs would read `null` as the text *None*."""
    if not isinstance(value, str):
        raise TypeError("expected a string")
    return value


def _pack(step: Step, indexes: dict[Mention, int]) -> _Step:
    def index(mention: Mention) -> int:
        return indexes.setdefault(mention, len(indexes))

    kept, dropped, satisfied = (tuple(map(index, part)) for part in (step.kept, step.dropped, step.satisfied))
    scores = (
        _Score(None if s.candidate is None else index(s.candidate), s.value, tuple(s.weights))
        for s in step.scores
    )
    return _Step(step.rule, step.stage, kept, dropped, satisfied, tuple(scores))


def _unpack(step: _Step, mentions: dict[int, Mention]) -> Step:
    kept, dropped, satisfied = (
        tuple(mentions[index] for index in indexes) for indexes in (step.kept, step.dropped, step.satisfied)
    )
    scores = (
        Score(None if s.candidate is None else mentions[s.candidate], s.value, s.weights) for s in step.scores
    )
    return Step(step.rule, step.stage, kept, dropped, satisfied, tuple(scores))


@cache
def _converter() -> "Converter":
    from cattrs import Converter
    from cattrs.gen import make_dict_unstructure_fn, override
    from cattrs.strategies import configure_tagged_union

    converter = Converter()
    converter.register_structure_hook(str, _string)
    configure_tagged_union(Outcome, converter, tag_name="type", tag_generator=_tag)
    # Inner classes first, since each hook is built from those of its fields.
    for compact in (_Score, _Step, _Resolution, _Line):
        # A fact that is unknown is written as null, so that a reader can count on its key.
        kept = {
            name: override(omit_if_default=False)
            for name in (*_FACTS, "quotations")
            if name in fields_dict(compact)
        }
        hook = make_dict_unstructure_fn(compact, converter, _cattrs_omit_if_default=True, **kept)  # type: ignore[arg-type]
        converter.register_unstructure_hook(compact, hook)
    return converter


def _tag(outcome: type) -> str:
    """`NotReferring` is stored as `not_referring`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", outcome.__name__).lower()
