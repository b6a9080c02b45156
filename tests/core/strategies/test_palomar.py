"""Rulings beyond the paper's examples, and what holds of every answer."""

from collections.abc import Sequence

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
