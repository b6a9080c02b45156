from anaphora_adapters import parse_conllu
from support import conllu


def tree(sentence: str) -> list[str]:
    tokens = parse_conllu(conllu(sentence))[0].sentences[0].tokens
    return [
        f"{t.lower} {t.pos} {t.relation} {'-' if t.head == -1 else tokens[t.head or 0].lower}" for t in tokens
    ]


def test_unsplit_words_get_a_place_in_the_tree() -> None:
    sentence = """
        Habló hablar VERB _ 0 ROOT
        del del ADP Gender=Masc 3 case
        plan plan NOUN _ 1 obl
        de de ADP _ 5 mark
        dárselo dar~él~él VERB _ 3 acl
    """
    assert tree(sentence) == [
        *["habló VERB root -", "de ADP case plan", "el DET det plan", "plan NOUN obl habló"],
        *["de ADP mark dar", "dar VERB acl plan", "se PRON iobj dar", "lo PRON obj dar"],
    ]
    (document,) = parse_conllu(conllu(sentence))
    assert [(document.text[t.start : t.end], t.word, t.fused) for t in document.sentences[0].tokens[-3:]] == [
        ("dár", 5, False),
        ("se", 5, True),
        ("lo", 5, True),
    ]


def test_the_article_after_a_fixed_preposition() -> None:
    sentence = """
        Vive vivir VERB _ 0 root
        junto junto ADV _ 4 case
        al al ADP _ 2 fixed
        río río NOUN _ 1 obl
    """
    assert tree(sentence)[2:4] == ["a ADP fixed junto", "el DET det río"]


def test_ud_v1() -> None:
    sentence = """
        Ana Ana PROPN _ 5 nsubjpass
        Gil Gil PROPN _ 1 name
        no no ADV _ 5 neg
        le él PRON _ 5 dobj
        dio dar VERB _ 0 root
        pan pan NOUN _ 5 dobj
        ni ni CONJ _ 6 cc
        sal sal NOUN _ 6 conj
        anoche anoche NOUN _ 5 nmod
    """
    assert tree(sentence) == [
        *["ana PROPN nsubj:pass dio", "gil PROPN flat ana", "no ADV advmod dio", "le PRON iobj dio"],
        *[
            "dio VERB root -",
            "pan NOUN obj dio",
            "ni CCONJ cc sal",
            "sal NOUN conj pan",
            "anoche NOUN obl dio",
        ],
    ]


def test_a_forest_becomes_a_tree() -> None:
    sentence = "Vino venir VERB _ 0 root\n, , PUNCT _ 3 punct\nvio ver VERB _ 0 root"
    assert tree(sentence)[2] == "vio VERB parataxis vino"


def test_an_opening_verb_that_was_taken_for_a_name() -> None:
    assert tree("Soñó Soñó PROPN _ 0 root\ncon con ADP _ 3 case\nAna Ana PROPN _ 1 nmod") == [
        "soñó VERB root -",
        "con ADP case ana",
        "ana PROPN obl soñó",
    ]
    assert tree("Miró Miró PROPN _ 2 nsubj\npintaba pintar VERB _ 0 root")[0] == "miró PROPN nsubj pintaba"
    assert tree("María María PROPN _ 0 root")[0] == "maría PROPN root -"


def test_a_clitic_that_was_taken_for_an_article() -> None:
    assert tree("Las el DET _ 2 obj\nriega regar VERB _ 0 root")[0] == "las PRON obj riega"


def test_a_present_verb_that_was_taken_for_a_noun() -> None:
    sentence = """
        Si si SCONJ _ 2 mark
        nota nota NOUN _ 6 advcl
        un uno DET _ 4 det
        fallo fallo NOUN _ 2 nsubj
        lo él PRON _ 6 obj
        dirá decir VERB _ 0 root
    """
    assert tree(sentence)[1:4] == ["nota VERB advcl dirá", "un DET det fallo", "fallo NOUN obj nota"]
    sentence = "Ana Ana PROPN _ 3 nsubj\nla el DET _ 3 det\nlava lava NOUN _ 0 root"
    assert tree(sentence)[1:] == ["la PRON obj lava", "lava VERB root -"]


def test_a_heading_stays_a_noun() -> None:
    assert (
        tree("Firma firma NOUN _ 0 root\nde de ADP _ 3 case\nAna Ana PROPN _ 1 nmod")[0]
        == "firma NOUN root -"
    )
    assert tree("La el DET _ 2 det\ncena cena NOUN _ 0 root")[1] == "cena NOUN root -"


def test_a_form_that_can_only_be_finite() -> None:
    assert tree("Lloraron lloraron NOUN _ 0 root") == ["lloraron VERB root -"]
    (document,) = parse_conllu(conllu("Duerme duer VERB VerbForm=Inf 0 root"))
    assert [(t.lemma, t.morphology.person) for t in document.sentences[0].tokens] == [("dormir", 3)]
