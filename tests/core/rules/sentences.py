"""The stored parse of each sentence of the examples. Run as a module, it adds the missing ones with spaCy."""

import re
from functools import cache
from pathlib import Path

from attrs import evolve

from anaphora_adapters import parse_conllu
from anaphora_adapters.raw_text.parsing import DEFAULT_MODEL, load_model
from anaphora_core import Document
from core.rules.notation import REGISTRIES, Case, cases_of

PATH = Path(__file__).with_name("sentences.conllu")
_TREE = re.compile(r"^((?:[^\t\n]+\t){6})[^\t]+\t[^\t]+", re.MULTILINE)


@cache
def _stored() -> dict[str, str]:
    blocks = PATH.read_text("utf-8").split("\n\n")
    return {block.partition("\n")[0].removeprefix("# text = "): block for block in blocks if block}


def document_of(case: Case) -> Document:
    missing = set(case.sentences) - _stored().keys()
    assert not missing, f"{missing} has no stored parse; in tests/, run: python -m core.rules.sentences"
    conllu = "".join(_stored()[sentence] + "\n\n" for sentence in case.sentences)
    (document,) = parse_conllu(_TREE.sub(r"\1_\t_", conllu) if case.from_tags else conllu)
    assert document.text.replace("\n", " ").strip() == case.text
    # A line of dialogue opens a paragraph.
    sentences = [evolve(one, opens_paragraph=one.tokens[0].form == "—") for one in document.sentences]
    return evolve(document, sentences=tuple(sentences))


def _parsed(sentence: str) -> str:
    nlp = load_model(DEFAULT_MODEL)
    words = nlp.make_doc(sentence)
    for word in words[1:]:
        word.is_sent_start = False
    lines = [f"# text = {sentence}"]
    for t in nlp(words):
        arc = ("0", "root") if t.head.i == t.i else (str(t.head.i + 1), t.dep_)
        misc = "_" if t.whitespace_ or t.i == len(words) - 1 else "SpaceAfter=No"
        lines.append(
            "\t".join((str(t.i + 1), t.text, t.lemma_, t.pos_, "_", str(t.morph) or "_", *arc, "_", misc))
        )
    return "\n".join(lines)


def main() -> None:
    cases = [case for kind, names in REGISTRIES.items() for name in names for case in cases_of(kind, name)]
    sentences = sorted({*_stored(), *(sentence for case in cases for sentence in case.sentences)})
    blocks = [_stored().get(sentence) or _parsed(sentence) for sentence in sentences]
    PATH.write_text("".join(block + "\n\n" for block in blocks), "utf-8")


if __name__ == "__main__":
    main()
