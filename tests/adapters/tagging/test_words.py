import pytest

from anaphora_adapters.tagging.words import Word, read_written_word
from anaphora_core.model.text import Morphology


def read(form: str, pos: str, lemma: str = "_", feats: str = "_", xpos: str = "_") -> tuple[Word, ...]:
    return read_written_word(form, lemma, pos, xpos, feats)


@pytest.mark.parametrize("pos", ["VERB", "NOUN", "PROPN"])
@pytest.mark.parametrize(
    ("form", "parts", "lemma"),
    [
        ("verlo", "ver lo", "ver"),
        ("irse", "ir se", "ir"),
        ("oírla", "oír la", "oír"),
        ("dárselo", "dar se lo", "dar"),
        ("despojarles", "despojar les", "despojar"),
        ("diciéndonoslo", "diciendo nos lo", "decir"),
        ("dámelo", "da me lo", "dar"),
        ("díjole", "dijo le", "decir"),
        ("miróla", "miró la", "mirar"),
        ("cómpralas", "compra las", "comprar"),
        ("decidle", "decid le", "decir"),
        ("vámonos", "vamos nos", "ir"),
        ("dejalas", "dejá las", "dejar"),
        ("rompelo", "rompé lo", "romper"),
        ("escurrilo", "escurrí lo", "escurrir"),
        ("avisame", "avisá me", "avisar"),
        ("sentose", "sentó se", "sentar"),
        ("contestole", "contestó le", "contestar"),
    ],
)
def test_enclitics_are_split_whatever_the_tag(form: str, parts: str, lemma: str, pos: str) -> None:
    for written in (form, form.upper()):
        verb, *clitics = read(written, pos)
        assert [word.lower for word in (verb, *clitics)] == parts.split()
        assert (verb.pos, verb.lemma, verb.fused) == ("VERB", lemma, False)
        assert all(clitic.pos == "PRON" and clitic.fused for clitic in clitics)


@pytest.mark.parametrize("pos", ["VERB", "NOUN", "PROPN", "ADJ"])
@pytest.mark.parametrize(
    "form",
    "Carlos Carla Giancarlo perla madreperla charla Darío modelo vuelo clase vela sale suerte parte "
    "comparte convierte duerme confirme converse cuadernos primeros carteles Aristóteles hablábamos "
    "regala regalo instala Manolo Camila pegote".split(),
)
def test_lookalikes_stay_whole(form: str, pos: str) -> None:
    assert [word.form for word in read(form, pos)] == [form]


@pytest.mark.parametrize("form", "ídolo árboles ángeles brújula título pésame límite fáciles pétalos".split())
def test_nouns_with_an_early_accent_stay_whole(form: str) -> None:
    assert len(read(form, "NOUN")) == 1


@pytest.mark.parametrize("form", ["formales", "laborales", "integrales"])
def test_a_plural_adjective_is_no_order_to_vos(form: str) -> None:
    assert len(read(form, "ADJ")) == 1


def test_merged_features_go_to_the_clitic() -> None:
    feats = "Case=Acc|Gender=Fem|Number=Plur|Person=3|PronType=Prs|VerbForm=Inf"
    verb, clitic = read("atajarlas", "VERB", "atajar él", feats)
    assert (verb.lemma, verb.morphology) == ("atajar", Morphology(verb_form="infinitive"))
    assert clitic.morphology == Morphology("feminine", "plural", 3)


@pytest.mark.parametrize(
    ("form", "person", "mood"),
    [
        ("hazlo", 2, "imperative"),
        ("batilas", 2, "imperative"),
        ("sentose", 3, "indicative"),
        ("dígalo", 3, "imperative"),
        ("díjole", 3, "indicative"),
    ],
)
def test_a_finite_host(form: str, person: int, mood: str) -> None:
    morphology = read(form, "VERB")[0].morphology
    assert (morphology.person, morphology.mood) == (person, mood)


@pytest.mark.parametrize(
    ("form", "feats", "person", "number"),
    [
        ("cerró", "Person=1|Number=Sing", 3, "singular"),
        ("dijo", "_", 3, "singular"),
        ("cantaron", "Person=3|Number=Sing", 3, "plural"),
        ("llegaste", "Person=1|Number=Sing", 2, "singular"),
        ("consiste", "Person=3|Number=Sing", 3, "singular"),
        ("existe", "_", 3, "singular"),
        ("insiste", "_", 3, "singular"),
        ("quisiste", "_", 2, "singular"),
        ("comí", "Person=3", 1, "singular"),
        ("vivimos", "Person=3", 1, "plural"),
        ("tenía", "Person=1|Number=Sing", 1, "singular"),
        ("tenía", "_", 3, "singular"),
        ("vive", "Person=1|Mood=Ind", 3, "singular"),
        ("viva", "Person=1|Mood=Sub", 1, "singular"),
        ("es", "_", 3, "singular"),
    ],
)
def test_the_ending_repairs_person_and_number(form: str, feats: str, person: int, number: str) -> None:
    (verb,) = read(form, "VERB", feats=feats)
    assert verb.morphology.verb_form == "finite"
    assert (verb.morphology.person, verb.morphology.number) == (person, number)


@pytest.mark.parametrize(
    ("form", "pos", "lemma"),
    [
        *[("era", "AUX", "ser"), ("estuvieron", "AUX", "estar"), ("había", "AUX", "haber")],
        *[("hay", "VERB", "haber"), ("hizo", "VERB", "hacer"), ("hace", "VERB", "hacer")],
        *[("trataba", "VERB", "tratar"), ("llueve", "VERB", "llover"), ("dirá", "VERB", "decir")],
        *[("luces", "NOUN", "luz"), ("canciones", "NOUN", "canción"), ("meses", "NOUN", "mes")],
        *[("ciudades", "NOUN", "ciudad"), ("Años", "NOUN", "año"), ("crisis", "NOUN", "crisis")],
    ],
)
def test_a_missing_lemma_is_guessed(form: str, pos: str, lemma: str) -> None:
    assert read(form, pos)[0].lemma == lemma


@pytest.mark.parametrize(
    ("form", "xpos", "pos", "morphology"),
    [
        ("casas", "ncfp000", "NOUN", Morphology("feminine", "plural")),
        ("Ana", "NP00000", "PROPN", Morphology()),
        ("ella", "PP3FS00", "PRON", Morphology("feminine", "singular", 3)),
        ("alto", "aq0ms0", "ADJ", Morphology("masculine", "singular")),
        ("cerró", "VMIS3S0", "VERB", Morphology(None, "singular", 3, "finite", "indicative", "past")),
        ("habría", "vaic1s0", "AUX", Morphology(None, "singular", 1, "finite", "conditional")),
        ("con", "sps00", "ADP", Morphology()),
        ("casas", "NNS", "X", Morphology()),
    ],
)
def test_eagles_tags(form: str, xpos: str, pos: str, morphology: Morphology) -> None:
    (word,) = read(form, "_", xpos=xpos)
    assert (word.pos, word.morphology) == (pos, morphology)
