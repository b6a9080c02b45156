import warnings

import pytest

from anaphora_adapters import InputWarning, load_strategy, parse_conllu, to_text
from anaphora_core import resolve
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


def test_a_tree_with_other_labels_gives_way_to_the_partial_parser() -> None:
    freeling = conllu(
        """El el DA0MS0 _ 2 spec
        perro perro NCMS000 _ 3 suj
        come comer VMIP3S0 _ 0 sentence
        una uno DI0FS0 _ 5 spec
        manzana manzana NCFS000 _ 3 cd""",
        """La el DA0FS0 _ 2 spec
        niña niño NCFS000 _ 4 suj
        lo lo PP3MSA0 _ 4 cd
        mira mirar VMIP3S0 _ 0 sentence""",
    )
    with pytest.warns(InputWarning, match="not UD's"):
        (document,) = parse_conllu(freeling)
    glossed = to_text(resolve(document, load_strategy("palomar")))
    assert glossed == "El perro come una manzana La niña lo [el perro] mira"


def test_a_stray_label_does_not_cost_the_tree() -> None:
    words = ["Llegó llegar VERB _ 0 root", *["muy muy ADV _ 1 advmod"] * 9, "tarde tarde ADV _ 1 advmd"]
    (document,) = parse_conllu(conllu("\n".join(words)))
    assert document.sentences[0].has_tree
