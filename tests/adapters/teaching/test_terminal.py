"""The text of an explanation."""

import pytest
from attrs import evolve

from anaphora_adapters import AnaphoraError, load_strategy, parse_conllu, read_conllu
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.storage.strategies import NAMES
from anaphora_adapters.teaching import explain, load_example
from anaphora_adapters.teaching.brackets import bracketed
from anaphora_adapters.teaching.examples import NUMBERS, example_conllu
from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.ranking import differences
from anaphora_adapters.teaching.terminal.why_not import why_not
from anaphora_adapters.teaching.wording import Language, load_wording
from anaphora_core import Document, RankedStrategy, Strategy
from anaphora_core.model.resolution import Score, Weight
from anaphora_core.syntax import analyse
from support import EXAMPLES, conllu

ENGLISH = load_wording("en")
(STORY,) = read_conllu(EXAMPLES / "cuento.conllu")
CALL = next(read_gold(EXAMPLES / "tutorial.gold.conllu")).document  # Ana llamó a Eva. Ella contestó…


def reason(document: Document, word: str, strategy: str | Strategy = "palomar", anaphor: int = 0) -> str:
    lesson = Lesson.of(
        document, [load_strategy(strategy) if isinstance(strategy, str) else strategy], ENGLISH
    )
    return " ".join(line.text for line in why_not(lesson, lesson.anaphors[anaphor], word))


@pytest.mark.parametrize(
    ("number", "brackets"),
    [
        (20, "{S [NP El padre [PP de [NP Luis]]] juega [PP con él] .}"),
        (23, "{S [NP Pedro] vio [PP a [NP un amigo {S que juega [PP con él]}]] .}"),
    ],
)
def test_brackets_nest(number: int, brackets: str) -> None:
    (parse,) = analyse(load_example(number), load_strategy("palomar").lexicon)
    assert bracketed(parse, ENGLISH) == brackets


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", NAMES)
def test_every_strategy_explains_every_example_in_80_columns(name: str, lang: Language) -> None:
    strategy = load_strategy(name)
    for document in (STORY, *map(load_example, NUMBERS)):
        lines = str(explain(document, strategy, lang=lang)).splitlines()
        answers = [line for line in lines if line.startswith("=> ")]
        assert len(answers) == len(strategy.resolve(document).resolutions)
        assert max(map(len, lines)) <= 80


def test_a_preference_shows_who_falls_and_one_that_fits_nobody_is_skipped() -> None:
    text = str(explain(CALL, load_strategy("palomar")))
    assert (
        "anaphor's sentence. (Palomar et al. 2001, §3.4)\n      true of none that is left, so it is skipped\n"
        in text
    )
    assert (
        "Comes before its verb. (Palomar et al. 2001, §3.4)\n    x falls: Eva (1)\n    + left: Ana (2)\n"
        in text
    )


def test_each_rival_speaks_in_its_own_terms() -> None:
    assert "    1. Ana (2)\n    2. Eva (1)\n" in str(explain(CALL, load_strategy("hobbs")))
    assert "    1. Ana (2): OLD\n" in str(explain(CALL, load_strategy("centering")))
    table = str(explain(CALL, load_strategy("lappin-leass")))
    assert "       40      .  subject\n" in table
    assert "      190    135  Total\n" in table


def test_weights_that_differ_most_come_first() -> None:
    shared, small, large = Weight(("a",), 9.0), Weight(("b",), 0.5), Weight(("c", "not d"), -2.0)
    rows = differences(Score(None, 9.5, (shared, small)), Score(None, 7.0, (shared, large)))
    assert rows == [(("c", "not d"), 0.0, -2.0), (("b",), 0.5, 0.0)]


def test_why_not_names_the_rule_and_the_winner() -> None:
    assert "It loses to Ana: it does not come before its verb." in reason(CALL, "eva")
    assert "It was chosen." in reason(CALL, "Ana")
    assert "It takes place 2, behind Eva: it is further" in reason(CALL, "Ana", "proximity")
    assert "Where Ana (2) and Eva (1) differ most: (by place) subject" in reason(CALL, "Eva", "lappin-leass")


def test_why_not_explains_a_word_that_was_no_candidate() -> None:
    assert "it comes after the anaphor" in reason(STORY, "hermano")
    assert "it is an adverb" in reason(STORY, "tarde")
    assert "no such word" in reason(STORY, "ballena")
    assert "only in its own sentence" in reason(_two_sentences_and_a_reflexive(), "Rosa", anaphor=1)


def _two_sentences_and_a_reflexive() -> Document:
    return parse_conllu(example_conllu(9) + example_conllu(12).replace("# newdoc", "# doc"))[0]


def test_a_subclass_with_its_own_resolve_is_explained(weighed: RankedStrategy) -> None:
    class Cautious(RankedStrategy):
        def resolve(self, document, min_confidence=0.0):
            return super().resolve(document, 0.9)

    text = str(explain(CALL, Cautious("cautious", weighed.model, weighed.lexicon)))
    assert "Ana comes first, but is not given as the answer." in text


def test_an_unknown_language_is_refused() -> None:
    with pytest.raises(AnaphoraError, match="choose en or es"):
        explain(CALL, lang="fr")  # type: ignore[arg-type]


def test_weights_show_the_option_of_no_antecedent_and_the_confidence(weighed: Strategy) -> None:
    text = str(explain(CALL, weighed))
    assert "The entities within reach" in text
    assert "    1.     2.10  no antecedent\n    2.        2  Ana (2)\n" in text
    assert "leads, but not by enough" in text
    assert "=> Answer: Ana (confidence 45%)" in text


def test_a_split_antecedent_goes_by_both_names(weighed: Strategy, outing: Document) -> None:
    text = str(explain(outing, weighed))
    assert "Yes: the chance of an omitted subject is 95%." in text
    assert "        3  The analyser found no subject of any kind\n" in str(
        explain(outing, weighed, rules=True)
    )
    assert "=> Answer: Ana y Luis, a split antecedent" in text
    assert "Su (possessive)" in text
    assert "Ø = Ana y Luis: sentence 2, plural" in text
    assert "It is part of the answer." in reason(outing, "Luis", weighed)
    assert "another mention" not in reason(outing, "Ana", weighed, anaphor=1)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("luces", "plural"),
        ("taller", "masculine"),
        ("al", "masculine"),
        ("llegó", "a verb"),
        ("traerla", "a verb"),
    ],
)
def test_why_not_names_the_one_cause(weighed: Strategy, word: str, cause: str) -> None:
    assert f"It is no candidate: it is {cause}" in reason(STORY, word, weighed, anaphor=-1)


def test_the_totals_come_first_and_the_rules_on_request(encoded: Strategy, crowd: Document) -> None:
    text = str(explain(crowd, encoded))
    assert "-- Strategy: encoded\nRosa wins over Eva, mainly on the encoder's reading.\n" in text
    assert "+2.89  the encoder's reading -> Rosa\n    -0.50  role -> Eva\n    +2.39  In all -> Rosa\n" in text
    assert "Only Eva" not in text
    assert "-0.50  Only Eva: Is a subject.\n" in str(explain(crowd, encoded, rules=True))


def test_a_shortlist_names_who_goes_on_and_whom_a_loser_had_to_pass(
    screened: Strategy, crowd: Document
) -> None:
    text = str(explain(crowd, screened))
    assert "    x falls: the other 2\n    + left: Eva (2), Ana (4)\nRanking\n" in text
    why = reason(crowd, "Rosa", screened)
    assert "It misses the shortlist of 2: it trails the last on it, Ana, mainly on role." in why
    assert "What separates Ana from Rosa" in why


def test_why_not_finds_an_entity_by_an_earlier_mention(weighed: RankedStrategy) -> None:
    past = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
    (document,) = parse_conllu(
        conllu(
            f"Ana Ana PROPN _ 3 nsubj\nRuiz Ruiz PROPN _ 1 flat\nvino venir VERB {past} 0 root",
            f"Ruiz Ruiz PROPN _ 2 nsubj\ncomió comer VERB {past} 0 root",
            f"Salió salir VERB {past} 0 root",
        )
    )
    linking = evolve(weighed, model=evolve(weighed.model, links=(Weight(("end_of_name",), 9.0),)))
    assert "Why not Ruiz (1), sentence 2? It was chosen." in reason(document, "Ana", linking)
