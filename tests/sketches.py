"""Short annotated texts for tests. Their tags, trees and coreference are model-labelled.

A sketch is a sentence whose words are written `form>head:relation`, with `=entity` after the head of a
mention. The root has no `>`. `Ø>head` is an omitted subject, and takes no number.
"""

import re
from pathlib import Path

from anaphora_adapters import load_strategy, parse_conllu
from anaphora_core import Resolution, Resolved, Step, Strategy, resolve

_WORD = re.compile(r"([^>=]+)(?:>(\d+)(?::([a-z:]+))?)?(?:=(\w+))?")
_FINITE = "Mood={}|Number={}|Person={}|Tense={}|VerbForm=Fin"
_CLASSES = {
    ("NOUN", "Gender=Fem|Number=Sing"): "hermana vecina carta puerta casa mesa verdad reunión prisa gente",
    ("NOUN", "Gender=Masc|Number=Sing"): "gato libro jardín informe valle lugar médico teléfono",
    ("DET", "Definite=Def|Gender=Fem|Number=Sing|PronType=Art"): "la/el",
    ("DET", "Definite=Def|Gender=Masc|Number=Sing|PronType=Art"): "el",
    ("DET", "Definite=Ind|Gender=Fem|Number=Sing|PronType=Art"): "una/uno",
    ("DET", "Definite=Ind|Gender=Masc|Number=Sing|PronType=Art"): "un/uno",
    ("DET", "Number=Sing|Person=3|Poss=Yes|PronType=Prs"): "su",
    ("PRON", "Gender=Fem|Number=Sing|Person=3|PronType=Prs"): "ella/él",
    ("PRON", "Gender=Masc|Number=Sing|Person=3|PronType=Prs"): "él lo/él",
    ("PRON", "Case=Dat|Number=Sing|Person=3|PronType=Prs"): "le/él",
    ("PRON", "PronType=Int"): "quién",
    ("ADP", "_"): "a de con en",
    ("SCONJ", "_"): "que porque cuando",
    ("CCONJ", "_"): "y",
    ("PUNCT", "_"): "« » ,",
    ("AUX", _FINITE.format("Ind", "Sing", 3, "Pres")): "es/ser",
    ("VERB", _FINITE.format("Ind", "Sing", 3, "Pres")): "hay/haber trabaja/trabajar",
    ("VERB", _FINITE.format("Ind", "Sing", 3, "Imp")): "sonreía/sonreír llovía/llover trabajaba/trabajar",
    ("VERB", _FINITE.format("Sub", "Sing", 3, "Imp")): "cantara/cantar",
    ("VERB", _FINITE.format("Ind", "Plur", 3, "Past")): "cantaron/cantar",
    ("VERB", _FINITE.format("Ind", "Sing", 1, "Past")): "hablé/hablar vi/ver",
    ("VERB", _FINITE.format("Ind", "Sing", 3, "Past")): """llamó/llamar llegó/llegar saludó/saludar
        cerró/cerrar leyó/leer dijo/decir añadió/añadir pidió/pedir cantó/cantar habló/hablar dio/dar
        visitó/visitar empezó/empezar""",
}
_TAGS = {
    entry.partition("/")[0]: (entry.rpartition("/")[2], upos, feats)
    for (upos, feats), entries in _CLASSES.items()
    for entry in entries.split()
}


def _sentence(sketch: str) -> str:
    lines, number, root = [], 0, 0
    for word in sketch.split():
        match = _WORD.fullmatch(word)
        assert match, word
        form, head, relation, entity = match.groups()
        misc = f"Entity=({entity}--1)" if entity else "_"
        if form == "Ø":
            lines.append(f"{number}.1\t_\t_\tPRON\t_\t_\t_\t_\t{head}:nsubj\t{misc}")
            continue
        number += 1
        root = root if head else number
        lemma, upos, feats = _TAGS.get(form.lower(), (form, "PROPN", "_"))
        assert upos != "PROPN" or form.istitle(), f"{form} is not in the vocabulary"
        edge = head or "0", relation or "root"
        lines.append("\t".join((str(number), form, lemma, upos, "_", feats, *edge, ":".join(edge), misc)))
    return "\n".join([*lines, f"{number + 1}\t.\t.\tPUNCT\t_\t_\t{root}\tpunct\t{root}:punct\t_", "", ""])


def sketched(*texts: str) -> str:
    """CorefUD with one document for each text. A full stop and a space part its sentences."""
    return "".join(
        f"# newdoc id = d{number}\n# global.Entity = eid-etype-head-other\n"
        + "".join(map(_sentence, text.replace("=", f"=d{number}").split(". ")))
        for number, text in enumerate(texts, 1)
    )


def gold_file(folder: Path, *texts: str, name: str = "gold.conllu") -> Path:
    (folder / name).write_text(sketched(*texts), encoding="utf-8")
    return folder / name


def last_resolution(text: str, strategy: str | Strategy) -> Resolution:
    """That of the last anaphor for which an antecedent was sought."""
    (document,) = parse_conllu(sketched(text))
    result = resolve(document, load_strategy(strategy) if isinstance(strategy, str) else strategy)
    return [resolution for resolution in result if resolution.steps][-1]


def answer(text: str, strategy: str | Strategy) -> str | None:
    outcome = last_resolution(text, strategy).outcome
    return outcome.antecedent.text if isinstance(outcome, Resolved) else None


def ranking(text: str, strategy: str) -> Step:
    step = last_resolution(text, strategy).steps[-1]
    assert step.stage == "ranking"
    return step
