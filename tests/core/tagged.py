"""A short notation for tagged sentences. The tags and trees in these tests are model-labelled.

A word is `form[/TAG[/lemma]][>head:relation]`, and `|` parts sentences. Function words need no tag, nor do
names. With no `>` in a sentence it has only tags; otherwise the word without one is the root.
"""

from anaphora_adapters import parse_conllu
from anaphora_adapters.lexicon import load_lexicon
from anaphora_core import Document
from anaphora_core.model.syntax import Parse
from anaphora_core.syntax import analyse

_GENDERS = {"m": "Masc", "f": "Fem"}
_NUMBERS = {"s": "Sing", "p": "Plur"}
_NOMINALS = {"N": "NOUN", "A": "ADJ", "D": "DET"}
_VERBS = {"V": ("VERB", "Ind"), "X": ("AUX", "Ind"), "S": ("VERB", "Sub"), "I": ("VERB", "Imp")}
_PLAIN = {"Inf": ("VERB", "VerbForm=Inf"), "Part": ("VERB", "VerbForm=Part")}
_FUNCTION_WORDS = {
    "Dms": "el un",
    "Dfs": "la una",
    "Dmp": "los",
    "Dfp": "las",
    "ADP": "a de con en por para según",
    "PRON": "que lo le les se me él ella ellos sí eso éste yo quien uno",
    "CCONJ": "y pero ni",
    "SCONJ": "porque si como",
    "ADV": "no ayer nunca ojalá",
    "NUM": "dos",
    "PUNCT": ', . : ( ) " -',
}
_TAGS = {form: tag for tag, forms in _FUNCTION_WORDS.items() for form in forms.split()}


def _columns(tag: str) -> tuple[str, str]:
    """`Nfs` is a feminine singular noun and `V3p` a verb; `X` auxiliary, `S` subjunctive, `I` imperative."""
    if tag in _PLAIN or tag.isupper():
        return _PLAIN.get(tag, (tag, "_"))
    number = f"Number={_NUMBERS[tag[2]]}"
    if tag[0] in _NOMINALS:
        return _NOMINALS[tag[0]], f"Gender={_GENDERS[tag[1]]}|{number}"
    pos, mood = _VERBS[tag[0]]
    return pos, f"Mood={mood}|{number}|Person={tag[1]}|VerbForm=Fin"


def tagged(text: str, *, trees: bool = True) -> str:
    lines = []
    for sentence in text.split("|"):
        has_tree = trees and ">" in sentence
        for number, word in enumerate(sentence.split(), 1):
            word, _, arc = word.partition(">")
            form, tag, lemma = [*word.split("/"), "", ""][:3]
            pos, feats = _columns(tag or _TAGS.get(form.lower(), "PROPN"))
            head, _, relation = (arc or "0:root").partition(":") if has_tree else ("_", "", "_")
            lines.append(
                "\t".join((str(number), form, lemma or "_", pos, "_", feats, head, relation, "_", "_"))
            )
        lines.append("")
    return "\n".join(lines) + "\n"


def document(text: str, *, trees: bool = True) -> Document:
    (found,) = parse_conllu(tagged(text, trees=trees))
    return found


def last_parse(text: str, *, trees: bool = True) -> Parse:
    return analyse(document(text, trees=trees), load_lexicon())[-1]


def subjects(text: str, *, trees: bool = True) -> str:
    """`verb:subject` for each finite verb, with `-` for none and `clause` for a clause."""
    parse = last_parse(text, trees=trees)
    found = {}
    for clause in parse.clauses:
        if clause.verb:
            subject = "clause" if clause.has_clausal_subject else "-"
            if clause.subject is not None:
                subject = parse.phrases[clause.subject].head.form
            found[clause.verb.index] = f"{clause.verb.form}:{subject}"
    return " ".join(found[index] for index in sorted(found))
