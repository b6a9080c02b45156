import warnings

import pytest

from anaphora_adapters import InputWarning, parse_conllu
from support import EXAMPLES, conllu


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("She _ PRON/closed _ VERB/the _ DET/door _ NOUN", "does not look like Spanish"),
        ("Ela _ PRON/não _ ADV/fechou _ VERB/uma _ DET/porta _ NOUN", "does not look like Spanish"),
        ("Ana/cerró/la/puerta", "no parts of speech"),
        ("El _ DET/gato _ NOUN/vio _ VERB/la _ DET/luna _ NOUN", "no gender or number"),
    ],
)
def test_one_warning_says_why(words: str, reason: str) -> None:
    with pytest.warns(InputWarning, match=reason) as caught:
        parse_conllu(("# newdoc\n" + conllu(words.replace("/", "\n"))) * 3)
    assert len(caught) == 1


def test_good_input_gives_no_warning() -> None:
    with warnings.catch_warnings(action="error"):
        assert parse_conllu((EXAMPLES / "cuento.conllu").read_text(encoding="utf-8"))
