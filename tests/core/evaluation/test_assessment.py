"""What counts as right, and where each miss is said to be lost."""

from pathlib import Path

import pytest

from anaphora_adapters import load_strategy
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_core.evaluation.assessment import Assessment
from anaphora_core.evaluation.counts import Count
from anaphora_core.model.resolution import PAPER_KINDS
from sketches import gold_file

ANA = "Ana>2:nsubj=a llegó. "
SMILED = "Ø>1=a Sonreía"
WRONG = "Eva>2:nsubj llamó a>4:case Ana>2:obj=a. " + SMILED


def assessed(folder: Path, text: str, strategy: str = "palomar") -> Assessment:
    (key,) = read_keys(gold_file(folder, text))
    return run(load_strategy(strategy), key)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (ANA + SMILED, Count(1, 1, 1)),
        (WRONG, Count(1, 1, 0)),
        # Any phrase of the chain will do.
        (ANA + "La>2:det vecina>3:nsubj=a cantó. " + SMILED, Count(1, 1, 1)),
        # Gold has no antecedent, so the answer costs precision alone.
        (ANA + "Ø>1 Sonreía", Count(0, 1, 0)),
        (ANA + "Ø>1=a Cantaron", Count(1, 0, 0)),
        # The first person is outside the task.
        (ANA + "Ø>1=a Hablé", Count(0, 0, 0)),
    ],
)
def test_an_anaphor_counts_by_its_gold_chain(tmp_path: Path, text: str, count: Count) -> None:
    assert assessed(tmp_path, text).count(PAPER_KINDS) == count


def test_kinds_come_from_the_form_and_the_preposition(tmp_path: Path) -> None:
    text = ANA + "Ø>1 Hablé con>3:case ella>1:obl=a. Ella>2:nsubj=a leyó su>4:det=a carta>2:obj"
    kinds = [verdict.kind for verdict, _ in assessed(tmp_path, text).verdicts]
    assert kinds == ["personal_in_pp", "personal", "possessive"]


def test_subjects_fall_in_agirs_three_classes(tmp_path: Path) -> None:
    assessment = assessed(tmp_path, f"Llegó Ana>1:nsubj=a. {SMILED}. Ø>1 Trabaja")
    assert assessment.subject_classes == {
        ("cataphoric", "cataphoric"): 1,
        ("anaphoric", "anaphoric"): 1,
        ("exophoric", "anaphoric"): 1,
    }
    assert (assessment.detection, assessment.anaphoric_subjects) == (Count(2, 2, 2), Count(1, 1, 1))


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (ANA + "Ø>1=a Llovía", ["anaphor_not_found"]),
        ("Ana>2:nsubj=a leyó su>4:det=a carta>2:obj", ["out_of_scope"]),
        ("Cuando>2:mark Ø>2=a llegó>4:advcl Ana>4:nsubj=a cantó", ["antecedent_follows"]),
        (ANA + "Llovía. " * 4 + SMILED, ["out_of_window"]),
        (ANA + "Llovía. " * 3 + SMILED, []),
        ("La>2:det gente>3:nsubj=a llegó. Ø>1=a Cantaron", ["agrees_in_number"]),
        (WRONG, ["precedes_its_verb"]),
        (f"{WRONG}. {SMILED}", ["precedes_its_verb", "earlier_miss"]),
    ],
)
def test_each_miss_has_the_cause_that_lost_it(tmp_path: Path, text: str, causes: list[str]) -> None:
    assert [miss.cause for miss in assessed(tmp_path, text).misses] == causes


def test_a_rivals_miss_names_its_ranking(tmp_path: Path) -> None:
    (miss,) = assessed(tmp_path, WRONG, "hobbs").misses
    assert (miss.cause, miss.answer, miss.expected) == ("is_first_in_hobbs_order", "Eva", "Ana")
    assert (miss.before, miss.anaphor, miss.after) == ("Eva llamó a Ana . ", "", "Sonreía .")
