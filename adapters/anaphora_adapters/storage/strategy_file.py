"""Ordered pipelines as TOML files that a person can read and edit."""

import json
import re
import tomllib
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from attrs import Factory, asdict, evolve, fields_dict, frozen
from cattrs import BaseValidationError, Converter, transform_error

from anaphora_adapters.errors import InputError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import check_decoded, display_name, open_input, plain_name
from anaphora_adapters.storage.provenance import Provenance
from anaphora_core import Pipeline, PipelineStrategy, Rule
from anaphora_core.rules.registry import RULES
from anaphora_core.rules.registry.entries import Negation
from anaphora_core.scoring.weighing import NOT
from anaphora_core.strategies.palomar import PALOMAR
from anaphora_core.strategies.pipeline import name_of

FORMAT = 1

_MOST_CHARACTERS = 1_000_000


@frozen
class _Lists:
    constraints: list[str] | None = None
    preferences: list[str] | None = None
    tie_breakers: list[str] | None = None


@frozen
class _Stored:
    format: int
    name: str = ""
    provenance: Provenance | None = None
    pipelines: dict[str, _Lists] = Factory(dict)


def _names(value: object, _: object) -> list[str]:
    # Left alone, cattrs would take a single name for a list of its letters.
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise TypeError
    return value


_CONVERTER = Converter(forbid_extra_keys=True)
_CONVERTER.register_structure_hook_func(lambda wanted: wanted == list[str], _names)


@frozen
class _Source:
    file: str
    text: str

    def refuse(self, path: Sequence[str], cause: str) -> NoReturn:
        """Raise an error at the last word of a path of keys. `tomllib` keeps no lines, so they are sought."""
        lines, at = self.text.split("\n"), 0
        for word in path:
            pattern = re.compile(rf"[^#]*(?<!\w){re.escape(word)}(?!\w)")
            at = next((i for i in range(at, len(lines)) if pattern.match(lines[i])), at)
        raise InputError(self.file, at + 1, cause)

    def check(self, path: Sequence[str], what: str, known: Collection[str], otherwise: str = "") -> None:
        if (word := path[-1]) not in known:
            nearest = get_close_matches(word, known, n=1)
            hint = f"did you mean {nearest[0]}?" if nearest else otherwise or f"use {', '.join(known)}"
            self.refuse(path, f"unknown {what} {word[:60]!r}; {hint}")

    def stored(self) -> _Stored:
        try:
            data = tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise InputError(self.file, int(line[1]) if line else None, f"not valid TOML: {error}") from None
        if "format" not in data:
            raise InputError(self.file, None, f"not a strategy file: it must start with `format = {FORMAT}`")
        if type(data["format"]) is not int:
            self.refuse(["format"], f"the format is a number with no quotes, as in `format = {FORMAT}`")
        if data["format"] != FORMAT:
            self.refuse(["format"], f"the file has format {data['format']}; this version reads {FORMAT}")
        for key in data:
            self.check([key], "key", fields_dict(_Stored))
        pipelines = data.get("pipelines")
        for kind, lists in pipelines.items() if isinstance(pipelines, dict) else ():
            self.check(["pipelines", kind], "kind of anaphor", PALOMAR)
            for key in lists if isinstance(lists, dict) else ():
                self.check(["pipelines", kind, key], "key", fields_dict(_Lists))
        try:
            return _CONVERTER.structure(data, _Stored)
        except BaseValidationError as error:
            cause, _, place = transform_error(error, "")[0].partition(" @ ")
            path = re.findall(r"\w+", place)
            is_list = path[-1] in fields_dict(_Lists)
            cause = 'expected a list of rule names, as in ["is_subject"]' if is_list else cause
            self.refuse(path, f"{'.'.join(path)}: {cause}")

    def rule(self, kind: str, stage: str, name: str) -> Rule:
        path = "pipelines", kind, stage, name
        known = [NOT + rule for rule in RULES] if name.startswith(NOT) else RULES
        self.check(path, "rule", known, "`anaphora rules` lists them")
        if RULES.entry(name).use == "comparison" and stage != "tie_breakers":
            self.refuse(path, f"{name} compares the candidates that are left, so it belongs in tie_breakers")
        return RULES[name]


def load_pipelines(path: Path) -> PipelineStrategy:
    """The strategy in a file. Any kind or list that the file leaves out is the paper's."""
    with open_input(path) as stream:
        source = _Source(display_name(path), stream.read(_MOST_CHARACTERS + 1))
    if len(source.text) > _MOST_CHARACTERS:
        raise InputError(source.file, None, "too long for a strategy file")
    try:
        check_decoded(source.text, source.file)
    except InputError as error:
        raise InputError(source.file, error.line, "a strategy file must be saved as UTF-8") from None
    stored = source.stored()
    pipelines = dict(PALOMAR)
    for kind, paper in PALOMAR.items():
        given = asdict(stored.pipelines.get(kind, _Lists()), filter=lambda _, names: names is not None)
        rules = {stage: tuple([source.rule(kind, stage, name) for name in given[stage]]) for stage in given}
        pipelines[kind] = evolve(paper, **rules)
    return PipelineStrategy(stored.name or plain_name(path).stem, pipelines, load_lexicon())


def pipelines_to_toml(strategy: PipelineStrategy, provenance: Provenance) -> str:
    """The text of a strategy file, with each rule's description beside it."""
    lines = [f"format = {FORMAT}", f"name = {_quoted(strategy.name)}", "", "[provenance]"]
    lines += [f"{key} = {_quoted(value)}" for key, value in asdict(provenance).items()]
    for kind, pipeline in strategy.pipelines.items():
        lines += ["", f"[pipelines.{kind}]", *_lists(pipeline)]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _description(rule: Rule) -> str:
    if isinstance(rule, Negation):
        return f"NOT: {_description(rule.of)}"
    return (rule.__doc__ or "").partition("\n")[0]


def _lists(pipeline: Pipeline) -> Iterator[str]:
    for stage, rules in asdict(pipeline, recurse=False).items():
        yield f"{stage} = ["
        for rule in rules:
            yield f"    {_quoted(name_of(rule)) + ',':38} # {_description(rule)}"
        yield "]"
