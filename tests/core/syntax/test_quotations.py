"""Which words are quoted."""

import re

import pytest

from anaphora_core import Morphology, Sentence, Token
from anaphora_core.syntax.quotations import number_quotations


def quoted(*texts: str) -> str:
    """Each word's number, with `|` between sentences. A text that starts with ¶ opens a paragraph."""
    sentences = []
    for text in texts:
        found = enumerate(re.finditer(r"\w+|[^\s¶]", text))
        tokens = [Token(i, m[0], m[0], m[0], "X", Morphology(), None, "", *m.span(), i + 1) for i, m in found]
        sentences.append(Sentence(tuple(tokens), opens_paragraph=text.startswith("¶")))
    return "|".join(
        "".join(str(n) for n, token in zip(numbers, sentence.tokens, strict=True) if token.form.isalpha())
        for sentence, numbers in zip(sentences, number_quotations(sentences), strict=True)
    )


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["Dijo «no voy» y “nunca” ayer"], "011020"),
        (['Dijo "no voy" ayer'], "0110"),
        (['Dijo " no voy " ayer'], "0110"),
        (['"No voy" dijo'], "110"),
        (['voy" dijo y "sí'], "0001"),
        (['Dijo "no y "sí" ayer'], "01120"),
        (["«No voy", "Llueve", "Nieva» dijo"], "11|1|10"),
        (["«No voy", "¶Llueve"], "11|0"),
        (["Dijo", "«No", *["voy"] * 7], "0|1|1|1|1|1|1|1|0"),
        (["—No voy —dijo Ana— nunca", "Jamás"], "11001|1"),
        (["—Ven", "—No", "¶Ana —la jefa— calló"], "1|2|0000"),
    ],
)
def test_the_quotation_of_each_word(texts: list[str], numbers: str) -> None:
    assert quoted(*texts) == numbers
