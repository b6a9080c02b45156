"""What Palomar et al. 2001 say of their examples 8 to 26, from a tree and from tags alone."""

from collections.abc import Callable

import pytest

from anaphora_adapters import load_strategy, parse_conllu
from anaphora_adapters.teaching.examples import example_conllu
from anaphora_core import Document, Exophoric, Resolution, Resolved, resolve
from anaphora_core.syntax import analyse

Example = Callable[[int], Document]

PALOMAR = load_strategy("palomar")


def _without_tree(line: str) -> str:
    fields = line.split("\t")
    return "\t".join([*fields[:6], "_", "_", *fields[8:]]) if len(fields) == 10 else line


@pytest.fixture(params=["tree", "tags"])
def example(request: pytest.FixtureRequest) -> Example:
    def load(number: int) -> Document:
        text = example_conllu(number)
        if request.param == "tags":
            text = "\n".join(map(_without_tree, text.split("\n")))
        (document,) = parse_conllu(text)
        assert all(sentence.has_tree == (request.param == "tree") for sentence in document.sentences)
        return document

    return load


def pronoun(document: Document, form: str) -> Resolution:
    """The resolution of the one anaphor with this form. An omitted subject has the empty form."""
    (found,) = [r for r in resolve(document, PALOMAR) if r.anaphor.text.split(" ")[0] == form]
    return found


def answer(resolution: Resolution) -> str:
    assert isinstance(resolution.outcome, Resolved)
    return resolution.outcome.antecedent.text


def rejections(resolution: Resolution, text: str) -> list[str]:
    """The constraints that rejected the candidates with this text."""
    return [
        step.rule
        for step in resolution.steps
        for mention in step.dropped
        if step.stage == "constraint" and mention.text == text
    ]


def allowed(resolution: Resolution) -> list[str]:
    """The candidates that passed every constraint."""
    last = [step for step in resolution.steps if step.stage == "constraint"][-1]
    return [mention.text for mention in last.kept]


def test_8_a_free_conjunction_divides_two_clauses(example: Example) -> None:
    document = example(8)
    (parse,) = analyse(document, PALOMAR.lexicon)
    assert [clause.head.form for clause in parse.clauses] == ["compró", "dio"]
    assert [(p.preposition, p.mention.text, p.clause.head.form) for p in parse.phrases] == [
        ("", "Pedro", "compró"),
        ("", "un regalo", "compró"),
        ("", "se", "dio"),
        ("", "lo", "dio"),
        ("a", "Ana", "dio"),
    ]


def test_8_the_second_clause_has_an_omitted_subject_and_two_clitics(example: Example) -> None:
    document = example(8)
    assert answer(pronoun(document, "")) == "Pedro"
    assert pronoun(document, "se").kind == "clitic"
    # It means Ana, who comes later.
    assert pronoun(document, "se").outcome == Exophoric()
    assert answer(pronoun(document, "lo")) == "un regalo"


def test_9_gender_rejects_juan(example: Example) -> None:
    ella = pronoun(example(9), "Ella")
    assert ella.kind == "personal"
    assert rejections(ella, "Juan") == ["agrees_in_gender"]
    assert answer(ella) == "Rosa"


def test_10_a_reflexive_takes_nothing_from_a_prepositional_phrase(example: Example) -> None:
    se = pronoun(example(10), "se")
    assert se.kind == "reflexive"
    assert rejections(se, "Luis") == ["is_in_no_constituent"]
    assert se.outcome == Exophoric()


def test_11_a_reflexive_stays_in_its_clause(example: Example) -> None:
    se = pronoun(example(11), "se")
    assert rejections(se, "Ana") == ["is_in_same_clause"]
    assert answer(se) == "Eva"


def test_12_a_reflexive_takes_the_phrase_before_the_verb(example: Example) -> None:
    se = pronoun(example(12), "se")
    # The paper gives this for 1c, but the knife is in a prepositional phrase, so 1a meets it first.
    assert rejections(se, "el cuchillo") == ["is_in_no_constituent"]
    assert answer(se) == "Juan"


def test_13_si_mismo_is_juan(example: Example) -> None:
    reflexive = pronoun(example(13), "sí")
    assert reflexive.kind == "reflexive"
    assert answer(reflexive) == "Juan"


def test_14_a_clitic_takes_nothing_from_a_phrase_with_con(example: Example) -> None:
    lo = pronoun(example(14), "lo")
    assert rejections(lo, "Juan") == ["is_not_oblique_clausemate"]
    assert lo.outcome == Exophoric()


def test_15_a_clitic_doubles_the_fronted_object(example: Example) -> None:
    lo = pronoun(example(15), "lo")
    assert rejections(lo, "casa") != []
    assert "el martillo" in allowed(lo)
    assert answer(lo) == "el martillo"
    assert "el martillo" not in allowed(pronoun(example(15), "se"))


@pytest.mark.parametrize(("number", "clitic", "fronted"), [(16, "lo", "El bolígrafo"), (19, "le", "Pedro")])
def test_16_19_doubling_decides_with_a_first_or_second_person_verb(
    example: Example, number: int, clitic: str, fronted: str
) -> None:
    resolution = pronoun(example(number), clitic)
    (doubling,) = [step for step in resolution.steps if step.rule == "is_doubled_by_clitic"]
    assert [mention.text for mention in doubling.satisfied] == [fronted]
    assert answer(resolution) == fronted


def test_17_a_pronoun_before_the_verb_takes_nothing_from_its_clause(example: Example) -> None:
    el = pronoun(example(17), "él")
    assert rejections(el, "Luis") == ["is_not_beside_preverbal_pronoun"]
    assert el.outcome == Exophoric()


def test_18_an_object_pronoun_may_take_only_an_embedded_phrase(example: Example) -> None:
    el = pronoun(example(18), "él")
    assert rejections(el, "El padre de Juan") == ["is_not_coargument"]
    assert answer(el) == "Juan"
    assert answer(pronoun(example(18), "le")) == "Juan"


def test_20_a_pronoun_in_a_prepositional_phrase_may_take_only_an_embedded_one(example: Example) -> None:
    el = pronoun(example(20), "él")
    assert el.kind == "personal_in_pp"
    assert rejections(el, "El padre de Luis") == ["is_not_beside_prepositional_pronoun"]
    assert answer(el) == "Luis"


def test_21_a_pronoun_is_not_the_phrase_that_holds_it(example: Example) -> None:
    el = pronoun(example(21), "él")
    assert rejections(el, "al hermano de él") == ["does_not_contain_anaphor"]
    assert answer(el) == "Pedro"


def test_22_a_pronoun_is_none_of_its_conjuncts(example: Example) -> None:
    el = pronoun(example(22), "él")
    assert el.outcome == Exophoric()
    assert rejections(el, "Juan") == ["is_not_coordinated_with_anaphor"]
    assert rejections(el, "el tío de Ana") == ["is_not_coordinated_with_anaphor"]


def test_23_a_pronoun_is_not_the_head_of_its_relative_clause(example: Example) -> None:
    el = pronoun(example(23), "él")
    assert rejections(el, "un amigo que juega con él") == ["is_not_relative_head"]
    assert answer(el) == "Pedro"


def test_24_a_phrase_that_fell_in_the_clause_falls_outside_it_too(example: Example) -> None:
    le = pronoun(example(24), "le")
    assert rejections(le, "Eva") == ["is_not_own_subject", "has_not_fallen_in_clause"]
    assert answer(le) == "Ana"


def test_25_only_the_nearest_relative_head_is_barred(example: Example) -> None:
    le = pronoun(example(25), "le")
    assert rejections(le, "una mujer que le ama") == ["is_not_relative_head"]
    assert answer(le) == "el hombre que ama a una mujer que le ama"


def test_26_a_phrase_outside_the_relative_clause_stays_possible(example: Example) -> None:
    le = pronoun(example(26), "le")
    assert rejections(le, "un tío que le toma el pelo") == ["is_not_relative_head"]
    assert answer(le) == "Eva"
