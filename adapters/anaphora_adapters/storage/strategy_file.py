"""Ordered pipelines as TOML files that a person can read and edit."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from attrs import Factory, asdict, evolve, fields_dict, frozen
from cattrs import BaseValidationError, Converter, transform_error

from anaphora_adapters.errors import InputError
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.sources.files import plain_name
from anaphora_adapters.storage.provenance import Provenance
from anaphora_adapters.storage.toml_source import TomlSource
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
class _Source(TomlSource):
    def stored(self) -> _Stored:
        data = self.data()
        if "format" not in data:
            raise InputError(self.file, None, f"not a strategy file: it must start with `format = {FORMAT}`")
        self.check_format(data["format"], FORMAT)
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
    source = _Source.read(path, "a strategy file", _MOST_CHARACTERS)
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
