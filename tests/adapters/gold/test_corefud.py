"""Reading gold, in CorefUD's conventions and in those of UD_Spanish-AnCora."""

import gzip
from pathlib import Path
from unicodedata import normalize

import pytest

from anaphora_adapters import InputError, load_strategy
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_core.evaluation.counts import Count
from anaphora_core.evaluation.gold import Annotation
from anaphora_core.model.resolution import PAPER_KINDS
from sketches import gold_file, sketched
from support import conllu

PAST = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
# A made-up text, written as that treebank writes its own.
OFFICIAL = f"""\
# newdoc id = made-up
# global.Entity = eid-etype-head-other
# sent_id = made-up-s1
# text = La dueña del bar compró un piano.
1 La el DET da0fs0 Gender=Fem|Number=Sing|PronType=Art 2 det 2:det Entity=(Mc1-person-2-gstype:gen,HomoDD
2 dueña dueño NOUN ncfs000 Gender=Fem|Number=Sing 6 nsubj 6:nsubj ArgTem=arg0:agt
3-4 del _ _ _ _ _ _ _ _
3 de de ADP spcms _ 5 case 5:case _
4 el el DET _ Gender=Masc|Number=Sing|PronType=Art 5 det 5:det Entity=(NOCOREF:Gen--2-gstype:gen
5 bar bar NOUN ncms000 Gender=Masc|Number=Sing 2 nmod 2:nmod Entity=NOCOREF:Gen)Mc1)
6 compró comprar VERB vmis3s0 {PAST} 0 root 0:root _
7 un uno DET di0ms0 Gender=Masc|Number=Sing|PronType=Art 8 det 8:det Entity=(Mc2--2-gstype:gen
8 piano piano NOUN ncms000 Gender=Masc|Number=Sing 6 obj 6:obj Entity=Mc2)|SpaceAfter=No
9 . . PUNCT fp PunctType=Peri 6 punct 6:punct _

# sent_id = made-up-s2
# text = Quiso afinarlo ayer.
0.1 _ _ PRON p _ _ _ 1:nsubj|2:nsubj:xsubj ArgTem=arg0:agt|Entity=(Mc1--1-CorefType:ident)|wordform=__EMPTY__
1 Quiso querer VERB vmis3s0 {PAST} 0 root 0:root _
2-3 afinarlo _ _ _ _ _ _ _ _
2 afinar afinar VERB vmn0000 VerbForm=Inf 1 xcomp 1:xcomp _
3 lo él PRON _ Gender=Masc|Number=Sing|Person=3|PronType=Prs 2 obj 2:obj Bridge=Mc1<Mc2|Entity=(Mc2--1)
4 ayer ayer ADV rg _ 2 advmod 2:advmod Entity=(NOCOREF:Gen--1-gstype:gen)|SpaceAfter=No
5 . . PUNCT fp PunctType=Peri 1 punct 1:punct _

"""
HE = "Luis>2:nsubj=a llegó. Él>2:nsubj=a cantó"


def saved(folder: Path, text: str, name: str = "gold.conllu") -> Path:
    (folder / name).write_bytes(text.encode())
    return folder / name


@pytest.fixture
def official(tmp_path: Path) -> Path:
    lines = [line if line[:1] == "#" else line.replace(" ", "\t") for line in OFFICIAL.split("\n")]
    return saved(tmp_path, "\n".join(lines))


def heads(annotation: Annotation) -> list[list[str]]:
    return [[annotation.nodes[m.head].form for m in chain] for chain in annotation.chains.values()]


def score(gold: Path, parse: Path | None = None) -> Count:
    (key,) = read_keys(gold, parse)
    return run(load_strategy("proximity"), key).count(PAPER_KINDS)


def test_the_official_conventions_are_read_and_scored(official: Path) -> None:
    (gold,) = read_gold(official)
    assert heads(gold.annotation) == [["dueña", "_"], ["bar"], ["piano", "lo"], ["ayer"]]
    assert gold.annotation.types["Mc1"] == "person"
    (key,) = read_keys(official)
    assert run(load_strategy("palomar"), key).count(PAPER_KINDS) == Count(2, 2, 2)


def test_the_document_holds_no_answer(official: Path) -> None:
    (gold,) = read_gold(official)
    source = "\n".join(line for sentence in gold.document.sentences for line in sentence.source)
    assert [word for word in ("Entity", "Bridge", "0.1", "xsubj") if word in source] == []
    assert [sentence.omitted_subjects for sentence in gold.document.sentences] == [(), ()]


def marked(*values: str, fields: str = "eid-etype-head-other") -> str:
    """*La casa de Eva*, with these `Entity=` values, from line 2 on."""
    words = "La el DET _ 2 det", "casa casa NOUN _ 0 root", "de de ADP _ 4 case", "Eva Eva PROPN _ 2 nmod"
    rows = (
        f"{word} Entity={value}" if value != "_" else word for word, value in zip(words, values, strict=True)
    )
    return f"# global.Entity = {fields}\n" + conllu("\n".join(rows))


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        (marked("(e1-place-2", "_", "_", "(e2-person-1)e1)"), [(1, (0, 1, 2, 3)), (3, (3,))]),
        (marked("(place-1", "_", "_", "1)", fields="etype-GRP"), [(1, (0, 1, 2, 3))]),
        (marked("(e1[1/2]--2", "e1[1/2])", "_", "(e1[2/2]--2)"), [(1, (0, 1, 3))]),
        (marked("(e1--2", "_", "(e1--2", "e1)e1)"), [(1, (0, 1, 2, 3)), (3, (2, 3))]),
    ],
    ids=["nested", "other fields and no head", "discontinuous", "nested in its own entity"],
)
def test_mentions_have_their_heads_and_words(tmp_path: Path, text: str, mentions: list[object]) -> None:
    (gold,) = read_gold(saved(tmp_path, text))
    assert [(mention.head, mention.nodes) for mention in gold.annotation.mentions] == mentions


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (marked("_", "(e1--1", "_", "_"), 3, "never closes"),
        (marked("_", "_", "_", "e1)"), 5, "none is open"),
        (marked("_", "e1", "_", "_"), 3, "not made of CorefUD's brackets"),
        (marked("(e1--3", "e1)", "_", "_"), 2, "from 1 to 2"),
        (marked("_", "(e1[1/2]--1)", "_", "_"), 3, "lacks its last part"),
        (marked("_", "(e1[2/2]--1)", "_", "_"), 3, "no first part"),
        (marked("_", "(e1)", "_", "_", fields="etype"), 3, "no entity id"),
        (marked("_", "_", "_", "_"), None, "no coreference is marked"),
    ],
)
def test_bad_markup_is_refused_at_its_line(tmp_path: Path, text: str, line: int | None, cause: str) -> None:
    with pytest.raises(InputError, match=cause) as raised:
        list(read_gold(saved(tmp_path, text)))
    assert raised.value.line == line


def test_the_line_is_that_of_the_bad_mention_and_not_of_a_twin(tmp_path: Path) -> None:
    good, bad = marked("(e1--2", "e1)", "_", "_"), marked("_", "e1)", "_", "_")
    with pytest.raises(InputError, match=r":9: a mention of e1 closes"):
        list(read_gold(saved(tmp_path, good + bad)))


def test_the_way_that_a_file_is_saved_changes_no_score(tmp_path: Path) -> None:
    text = sketched(HE)
    for variant in (text, normalize("NFD", text), "\ufeff" + text.replace("\n", "\r\n"), text.rstrip()):
        assert score(saved(tmp_path, variant)) == Count(1, 1, 1)
    (tmp_path / "gold.conllu.gz").write_bytes(gzip.compress(text.encode()))
    assert score(tmp_path / "gold.conllu.gz") == Count(1, 1, 1)


def test_another_parse_may_cut_words_and_sentences_differently(official: Path, tmp_path: Path) -> None:
    parse = conllu(
        f"""La el DET Gender=Fem|Number=Sing
        dueña dueño NOUN Gender=Fem|Number=Sing
        del del ADP
        bar bar NOUN Gender=Masc|Number=Sing
        compró comprar VERB {PAST}
        un uno DET Gender=Masc|Number=Sing
        piano piano NOUN Gender=Masc|Number=Sing
        . . PUNCT
        Quiso querer VERB {PAST}
        afinarlo afinar~él VERB VerbForm=Inf
        ayer ayer ADV""",
        ". . PUNCT",
    )
    (key,) = read_keys(official, saved(tmp_path, parse, "parse.conllu"))
    assert run(load_strategy("palomar"), key).count(["clitic"]) == Count(1, 1, 1)


@pytest.mark.parametrize(
    ("parse", "cause"),
    [
        (sketched(HE.replace("Luis", "Juan")), "the text has 'Juanllegó"),
        (sketched(HE + ". Llovía"), "longer than gold's d1; give both files the same `# newdoc`"),
        (sketched(HE, HE), "more documents than gold, from d2 on"),
        (normalize("NFD", sketched(HE)), "accents are not encoded as in gold's d1"),
    ],
    ids=["another word", "more text", "more documents", "decomposed accents"],
)
def test_a_parse_of_another_text_is_refused(tmp_path: Path, parse: str, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        score(gold_file(tmp_path, HE), saved(tmp_path, parse, "parse.conllu"))
