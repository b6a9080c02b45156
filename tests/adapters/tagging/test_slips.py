import pytest

from anaphora_adapters.tagging.conjugation import conjugated
from anaphora_adapters.tagging.slips import mend_slips
from anaphora_adapters.tagging.words import read_word, read_written_word


def mended(tagged: str) -> str:
    """The words that change, with their new parts of speech."""
    pairs = [(*item.split("/"), "PUNCT")[:2] for item in tagged.split()]
    words = [read_word(form, "_", pos, "_", "_") for form, pos in pairs]
    return " ".join(f"{words[index].form}/{words[index].pos}" for index in sorted(mend_slips(words)))


@pytest.mark.parametrize(
    ("tagged", "changes"),
    [
        ("Padecía/PROPN asma/NOUN .", "Padecía/VERB"),
        ("Pinta/PROPN paisajes/NOUN .", "Pinta/VERB"),
        ("Cierre/NOUN la/DET tapa/NOUN .", "Cierre/VERB"),
        ("Me/PRON marcho/ADJ .", "marcho/VERB"),
        ("El/DET amo/NOUN sorbió/NOUN .", "sorbió/VERB"),
        ("Las/DET cuenta/NOUN cada/DET noche/NOUN .", "Las/PRON cuenta/VERB"),
        ("La/DET consulta/NOUN a/ADP diario/NOUN .", "La/PRON consulta/VERB"),
        ("Si/SCONJ la/DET guarda/NOUN bien/ADV , dura/VERB .", "la/PRON guarda/VERB"),
        ("Vive/VERB aquí/ADV y/CCONJ planta/NOUN rosas/NOUN .", "planta/VERB"),
        ("Cuando/SCONJ caves/NOUN , calla/VERB .", "caves/VERB"),
        ("Esteban/VERB la/PRON miró/VERB .", "Esteban/PROPN"),
        ("Eva/PROPN pesca/NOUN .", "pesca/VERB"),
        ("Gana/VERB porque/SCONJ él/PRON ayuda/NOUN .", "ayuda/VERB"),
        ("Abrió/VERB un/DET sobre/ADP .", "sobre/NOUN"),
        ("Cubren/VERB el/DET suelo/NOUN hojas/ADJ secas/ADJ .", "hojas/NOUN"),
        ("Los/DET baña/VERB hoy/ADV .", "Los/PRON"),
        ("Este/DET calló/VERB .", "Este/PRON"),
        ("Tiene/VERB tos/NOUN y/CCONJ amplitud/VERB .", "amplitud/NOUN"),
        ("TÍA/VERB :", "TÍA/PROPN"),
        ("Luego/ADV aquél/ADJ calló/VERB .", "aquél/PRON"),
        ("Cambio/NOUN de/ADP aceite/NOUN .", ""),
        ("Marcha/NOUN normal/ADJ .", ""),
        ("Visita/NOUN a/ADP Lugo/PROPN", ""),
        ("Lucía/PROPN en/ADP casa/NOUN .", ""),
        ("La/DET ayuda/NOUN a/ADP Eva/PROPN llegó/VERB .", ""),
        ("Compra/VERB pan/NOUN y/CCONJ pesca/NOUN fresca/ADJ .", ""),
    ],
)
def test_the_words_around_give_a_slip_away(tagged: str, changes: str) -> None:
    assert mended(tagged) == changes


@pytest.mark.parametrize(
    ("form", "feats", "person", "mood"),
    [
        ("comprendo", "VerbForm=Ger", 1, "indicative"),
        ("ganaste", "Mood=Ind|Person=3", 2, "indicative"),
        ("retire", "Mood=Ind|Person=3|Tense=Pres", 3, "subjunctive"),
        ("crea", "Mood=Ind|Person=3|Tense=Pres", 3, "indicative"),
    ],
)
def test_a_known_verb_overrules_its_tags(form: str, feats: str, person: int, mood: str) -> None:
    shown = read_word(form, "_", "VERB", "_", feats).morphology
    assert (shown.person, shown.mood) == (person, mood)


@pytest.mark.parametrize(("form", "verb"), [("Fabricarlo", "fabricar"), ("producíanle", "producían")])
def test_a_verb_with_a_clitic_is_no_name(form: str, verb: str) -> None:
    assert read_written_word(form, "_", "PROPN", "_", "_")[0].lower == verb


def test_conjugation() -> None:
    verb = conjugated("sembrábamos")
    assert verb and (verb.infinitive, verb.morphology.tense) == ("sembrar", "imperfect")
    assert conjugated("ventana") is None


def test_a_noun_for_a_person_is_no_name_for_opening_a_sentence() -> None:
    words = [read_word(form, "_", pos, "_", "_") for form, pos in (("Mujer", "PROPN"), ("de", "ADP"))]
    assert not mend_slips(words) and words[0].pos == "NOUN"


def test_a_pronoun_is_no_name() -> None:
    assert read_word("Ella", "Ella", "PROPN", "_", "_").pos == "PRON"
