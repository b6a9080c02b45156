import re
import textwrap
import time

import pytest

from anaphora_adapters import InputWarning, parse_conllu, resolve_text, to_conllu
from anaphora_adapters.raw_text.cleaning import clean
from anaphora_adapters.raw_text.paragraphs import paragraphs
from anaphora_adapters.raw_text.parsing import parse_text
from anaphora_core import Result
from support import needs_spacy_model

CLEANED = [
    ("**Eva Gil** y _Luis_ usan `git`.", "Eva Gil y Luis usan git."),
    ("Suma 2 * 3 en mi_archivo.", "Suma 2 * 3 en mi_archivo."),
    ("Vio a [Eva](https://a.example/b_(c)) ![foto](e.png) ayer.", "Vio a Eva ayer."),
    ("## La casa", "La casa"),
    ("=== La casa ===", "La casa"),
    ("> Vino <b>Eva</b>", "Vino Eva"),
    ("* Vino Eva", "Vino Eva"),
    ("2. Vino Eva", "Vino Eva"),
    ("---", ""),
    ("Murió.[12]\u200b[nota 3] Vivió¹ en 3 m².", "Murió. Vivió en 3 m²."),
    ("-Ven -dijo-. Es franco-belga, a -3.", "— Ven — dijo — . Es franco-belga, a -3."),
    ("--Ven--dijo.―Ya", "— Ven — dijo. — Ya"),
    ("¿Vino?Lo vi.Era él,sí.", "¿Vino? Lo vi. Era él, sí."),
    ("una ven-\r\ntana y una puer\xadta", "una ventana y una puerta"),
    ("Vino 👩\u200d🚀 y rió :)", "Vino y rió"),
    ("\x1b[32mVino Eva\x1b[0m", "Vino Eva"),
    ("Fué á casa", "Fue a casa"),
]


@pytest.mark.parametrize(("text", "cleaned"), CLEANED)
def test_cleaning(text: str, cleaned: str) -> None:
    assert clean(text, 0, len(text)).text == cleaned


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Primeros años", "Eva nació en Soria."],
        ["—¿Vienes?", "—No puedo", "-Pues adiós."],
        ["EVA: no sé", "LUIS: yo tampoco"],
        ["# Uso", "se abre así:", "* con la llave", "* con la mano"],
    ],
)
def test_a_single_line_break_opens_a_paragraph(lines: list[str], newline: str) -> None:
    text = newline.join(lines)
    assert [text[start:end].strip() for start, end in paragraphs(text)] == lines


@pytest.mark.parametrize("width", range(28, 80, 3))
def test_wrapped_prose_is_one_paragraph(width: int) -> None:
    prose = (
        "Ayer por la tarde llegó Eva Gil con el Dr. Ruiz. Traían noticias de Soria y de Lugo. Nadie las "
        "esperaba —dijo Luis— tan pronto. Después cenaron todos juntos en casa de Marta Soler."
    )
    assert len(list(paragraphs(textwrap.fill(prose, width)))) == 1


@needs_spacy_model
@pytest.mark.parametrize(
    "sentences",
    [
        ["La Dra. Paz vio a D. Luis A. Gil en EE. UU. ayer.", "Volvió."],
        ["Compró peras, uvas, etc.", "Las lavó."],
        ["—¿Vienes? —preguntó Eva—.", "—No."],
        ["ROSA:", "Dentro de una hora."],
        ["Vino Eva 😀", "La vi."],
    ],
)
def test_sentences(sentences: list[str]) -> None:
    document = parse_text(" ".join(sentences))
    assert (
        re.findall("# text = (.*)", "\n".join(x for s in document.sentences for x in s.source)) == sentences
    )


@needs_spacy_model
def test_the_output_holds_every_character_and_the_rules_see_only_words() -> None:
    text = "\n\n".join(text for text, _ in CLEANED)
    document = parse_text(text)
    output = to_conllu(document, Result("", "", "", (), ()))
    assert document.text == text
    assert "".join(re.findall(r"(?m)^\d+\t([^\t]*)", output)) == re.sub(r"[\s\u200b]", "", text)
    tokens = [token for sentence in document.sentences for token in sentence.tokens]
    assert [token.form for token in tokens[:6]] == ["Eva", "Gil", "y", "Luis", "usan", "git"]
    assert [text[t.start : t.end] for t in tokens if t.form == "ventana"] == ["ven-\r\ntana"]
    assert parse_conllu(output)[0].sentences[0].tokens == document.sentences[0].tokens


@needs_spacy_model
@pytest.mark.parametrize("sign", ["=", "!", "-", "*", "[", "!?", "a=", " ", "#", "_", "\n"])
def test_a_long_run_of_one_sign_takes_no_time(sign: str) -> None:
    parse_text("Hola.")
    text = f"Eva vino. {sign * 10_000} Luego se fue."
    started = time.process_time()
    assert parse_text(text).text == text
    assert time.process_time() - started < 3


@needs_spacy_model
@pytest.mark.parametrize(
    ("text", "reason"),
    [("Eva llego tarde y despues se fue.", "no accents"), ("Eva llegÃ³ tarde y se fue.", "garbled")],
)
def test_damaged_accents_get_a_warning(text: str, reason: str) -> None:
    with pytest.warns(InputWarning, match=reason):
        resolve_text(text)
