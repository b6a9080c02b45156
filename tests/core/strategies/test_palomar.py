"""Rulings beyond the paper's examples, and what holds of every answer."""

from collections.abc import Sequence

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anaphora_adapters import load_strategy, parse_conllu, to_conllu
from anaphora_core import Candidate, PipelineStrategy, Resolved, resolve
from anaphora_core.model.discourse import Anaphor
from anaphora_core.strategies.procedure import Choice, resolve_left_to_right
from core.tagged import document, tagged

PALOMAR = load_strategy("palomar")
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)

PIECES = st.sampled_from(
    [
        *["Ana", "Luis", "el libro/Nms", "la carta/Nfs", "los vecinos/Nmp", "a Eva", "de la casa/Nfs"],
        *["él", "con ella", "éste", "lo vio/V3s", "se lo dio/V3s", "le habló/V3s", "se lavó/V3s"],
        *["llegó/V3s", "cantaron/V3p", "la/PRON leí/V1s", "para verlo/Inf", "que", "y", "porque", ","],
        *["(", ")", '"', "dijo/V3s", "hace/V3s dos años/Nmp", "lo que", "como", "."],
    ]
)
TEXTS = st.lists(st.lists(PIECES, min_size=1, max_size=9).map(" ".join), min_size=1, max_size=4).map("|".join)


def answers(text: str, strategy: str = "palomar") -> list[tuple[str, str | None]]:
    return [
        (r.anaphor.text, r.outcome.name if isinstance(r.outcome, Resolved) else None)
        for r in resolve(document(text), load_strategy(strategy))
    ]


def test_the_clitics_of_a_cluster_differ() -> None:
    text = "Vi/V1s a Ana | Compré/V1s un libro/Nms y se lo di/V1s"
    assert answers(text) == [("se", "Ana"), ("lo", "un libro")]


def test_a_dative_doubles_only_a_phrase_with_a() -> None:
    assert answers("El libro/Nms le di/V1s") == [("le", None)]
    assert answers("A Luis le di/V1s el libro/Nms") == [("le", "Luis")]


def test_a_clitic_may_take_the_object_of_another_verb_of_its_clause() -> None:
    assert answers("Compré/V1s un piano/Nms para darle/Inf un uso/Nms") == [("le", "un piano")]


def test_doubling_takes_the_whole_phrase() -> None:
    assert answers("El libro/Nms de Luis lo leí/V1s") == [("lo", "el libro")]


def test_an_appositive_of_a_conjunct_is_a_conjunct_too() -> None:
    assert answers("El alcalde/Nms , Luis Gil , y él llegaron/V3p") == [("él", None)]


def test_only_a_relative_clause_bars_its_host() -> None:
    text = "Un>2:det libro/Nms porque>5:mark lo>5:obj leí/V1s>2:advcl"
    assert answers(text) == [("lo", "un libro")]


def test_agir_only_prefers_the_gender_of_a_predicate() -> None:
    text = "Luis llegó/V3s | Estaba/X3s cansada/Afs"
    assert (answers(text), answers(text, "agir")) == ([("", None)], [("", "Luis")])
    assert answers("Luis habló/V3s con Eva | Estaba/X3s cansada/Afs", "agir") == [("", "Eva")]


@SEEDED
@given(TEXTS)
def test_a_preference_never_empties_the_list(text: str) -> None:
    for resolution in resolve(document(text), PALOMAR):
        assert all(step.kept for step in resolution.steps if step.stage in ("preference", "tie_breaker"))


@SEEDED
@given(TEXTS)
def test_no_answer_breaks_a_constraint(text: str) -> None:
    assert isinstance(PALOMAR, PipelineStrategy)

    def choose(anaphor: Anaphor, candidates: Sequence[Candidate]) -> Choice:
        chosen, steps = PALOMAR.choose(anaphor, candidates)
        constraints = PALOMAR.pipelines[anaphor.kind].constraints
        allowed = [candidate for candidate in candidates if all(rule(candidate) for rule in constraints)]
        assert chosen in allowed if allowed else chosen is None
        return chosen, steps

    resolve_left_to_right(document(text), PALOMAR.lexicon, "checked", choose)


@SEEDED
@given(TEXTS)
def test_the_output_keeps_every_input_word(text: str) -> None:
    def words(conllu: str) -> list[list[str]]:
        return [row[:8] for line in conllu.split("\n") if (row := line.split("\t"))[0].isdigit()]

    (read,) = parse_conllu(tagged(text))
    assert words(to_conllu(read, resolve(read, PALOMAR))) == words(tagged(text))


@SEEDED
@given(TEXTS, TEXTS)
def test_equal_input_gives_equal_output(text: str, other: str) -> None:
    first = resolve(document(text), PALOMAR)
    resolve(document(other), PALOMAR)
    assert resolve(document(text), PALOMAR) == first


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Los niños/Nmp/niño llegaron/V3p | Un/Dms/uno niño/Nms los/PRON saludó/V3s", "los niños"),
        ("Ana Gil llegó/V3s | Eva Gil la/PRON saludó/V3s", "Ana Gil"),
        ("El padre/Nms de Ana llegó/V3s | El padre/Nms de Eva lo saludó/V3s", "el padre"),
        ("Un niño/Nms llegó/V3s | Un niño/Nms lo saludó/V3s", "un niño"),
        ("Un niño/Nms rubio/Ams llegó/V3s | El niño/Nms lo saludó/V3s", None),
        ("Ana Gil llegó/V3s | Gil la/PRON saludó/V3s", None),
    ],
)
def test_only_the_same_phrase_falls_with_a_clausemate(text: str, expected: str | None) -> None:
    assert answers(text)[-1][1] == expected


def test_agir_wants_the_other_omitted_subject_in_the_same_sentence() -> None:
    text = "Ana entró/V3s | Saludó/V3s | Eva habló/V3s de ella y sonrió/V3s"
    assert [answers(text, strategy)[-1][1] for strategy in ("palomar", "agir")] == ["Ana", "Eva"]
    assert answers("Ana entró/V3s , saludó/V3s , Eva cantó/V3s y sonrió/V3s", "agir")[-1][1] == "Ana"


def test_a_phrase_in_a_pp_does_not_bar_a_late_subject_from_its_reflexive() -> None:
    text = "Con>2:case Eva>4:obl se>4:expl:pv peinó/V3s Ana>4:nsubj"
    (reflexive,) = [r for r in resolve(document(text), PALOMAR) if r.kind == "reflexive"]
    assert getattr(reflexive.outcome, "name", None) == "Ana"


@pytest.mark.parametrize("strategy", ["hobbs", "centering"])
def test_a_coordination_comes_before_its_first_conjunct(strategy: str) -> None:
    text = "Los padres/Nmp y los hijos/Nmp llegaron/V3p | Tenían/V3p hambre/Nfs"
    assert answers(text, strategy) == [("", "los padres y los hijos")]


def test_a_sentence_with_no_verb_is_no_utterance() -> None:
    text = "Ana llegó/V3s ayer | Gracias/Nfp a todos/PRON | Adiós/INTJ | Traía/V3s flores/Nfp"
    assert answers(text, "centering") == [("", "Ana")]


def test_hobbs_does_not_test_person() -> None:
    assert answers("Ana y yo llegamos/V1p | Cantaron/V3p", "hobbs") == [("", "Ana y yo")]
