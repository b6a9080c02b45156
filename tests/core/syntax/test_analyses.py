"""Whole analyses of the sentences in `analyses.txt`, which are model-labelled.

Each has a line in the notation of `core/tagged.py`, then its analysis. There a phrase is `[words]role`, and a
finite verb is followed by its clause's `{kind, verb above, =subject, use of se}`.
"""

from pathlib import Path

import pytest

from anaphora_core import Clause, Parse
from core.tagged import last_parse

_TEXT = Path(__file__).with_name("analyses.txt").read_text("utf-8")
_LINES = [line.strip() for line in _TEXT.splitlines() if line and not line.startswith("#")]
ANALYSES = dict(zip(_LINES[::2], _LINES[1::2], strict=True))


def _described(clause: Clause, parse: Parse) -> str:
    above = clause.parent and (clause.parent.verb or clause.parent.head).form
    subject = "=clause" if clause.has_clausal_subject else ""
    if clause.subject is not None:
        subject = f"={parse.phrases[clause.subject].head.form}"
    return "{" + " ".join(filter(None, (clause.kind[:4], above, subject, clause.se))) + "}"


def shown(parse: Parse) -> str:
    words = [token.form for token in parse.tokens]
    for clause in parse.clauses:
        if clause.verb:
            words[clause.verb.index] += _described(clause, parse)
    for phrase in sorted(parse.phrases, key=lambda phrase: phrase.mention.stop - phrase.mention.first):
        words[phrase.mention.first] = "[" + words[phrase.mention.first]
        words[phrase.mention.stop - 1] += "]" + phrase.role[:4]
    return " ".join(words)


@pytest.mark.parametrize("sentence", ANALYSES)
def test_the_analysis_of_a_sentence(sentence: str) -> None:
    assert shown(last_parse(sentence)) == ANALYSES[sentence]
