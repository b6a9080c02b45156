"""A program written for the first release. It must run unchanged."""

import sys
from typing import assert_never

from anaphora_adapters import from_json, load_strategy, read_conllu, resolve_files, to_conllu, to_json
from anaphora_core import (
    Candidate,
    Cataphoric,
    Exophoric,
    NotReferring,
    Outcome,
    OutOfScope,
    Resolved,
    Strategy,
    resolve,
)


def is_the_door(candidate: Candidate) -> bool:
    return candidate.anaphor.kind == "clitic" and candidate.antecedent.head.lemma == "puerta"


def describe(outcome: Outcome) -> str:
    match outcome:
        case Resolved(name=name) | Cataphoric(name=name):
            return name
        case Exophoric(reason=why) | NotReferring(reason=why) | OutOfScope(reason=why):
            return why
        case _:
            assert_never(outcome)


def main(path: str) -> None:
    show(path, load_strategy().with_preference(is_the_door, weight=50.0))
    show(path, load_strategy("palomar").with_preference(is_the_door, kinds=["clitic"]))


def show(path: str, strategy: Strategy) -> None:
    for document in read_conllu(path):
        result = resolve(document, strategy)
        assert "Entity=" in to_conllu(document, result)
        assert [from_json(to_json(result, steps=True))] == list(resolve_files(path, strategy, steps=True))
        for resolution in result:
            if resolution.kind == "clitic":
                print(resolution.anaphor.text, describe(resolution.outcome))


if __name__ == "__main__":
    main(sys.argv[1])
