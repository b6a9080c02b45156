"""The labelled texts outside news, and the script that scores them."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from anaphora_adapters.corefud import Block, parse_block
from anaphora_adapters.storage.strategies import load_strategy
from anaphora_core import Exophoric, Mention, Outcome, Resolution, Resolved, Result
from support import PROJECT, conllu, needs_spacy_model

sys.path.insert(0, str(PROJECT / "scripts"))

from score_genres import is_paper_kind, judge, parse_markup, read_folder, score

HELD_OUT = PROJECT / "tests" / "genres"
PRACTICE = HELD_OUT / "practice"
GENRES = {"stories", "manuals", "contracts", "clinical", "dialogue"}


def test_markup_gives_the_plain_text_and_its_labels() -> None:
    text = parse_markup("[Marta]{1} cerró la [puerta]{2}. Ø{1} No quiso abrir[la]{2}.")
    assert text.plain == "Marta cerró la puerta. No quiso abrirla."
    assert [(label.start, label.end, set(label.entities), label.is_anaphor) for label in text.labels] == [
        (0, 5, {1}, False),
        (15, 21, {2}, False),
        (23, 23, {1}, True),
        (37, 39, {2}, True),
    ]


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("[Ana] llegó. Ø{1} Cenó.", "stray"),
        ("[Ana]{1} llegó.", "no anaphor"),
        ("[Ana]{1} llegó. Ø{1+2} Cenaron.", "entity 2 has no noun phrase"),
        ("[Ana]{1} vio a [Luis]{2}. Ø{1} Sonrió.", "entity 2 has no anaphor"),
        ("[Ana]{0} [lo]{0} sabe.", "only an anaphor"),
    ],
)
def test_inconsistent_markup_is_refused(markup: str, fault: str) -> None:
    with pytest.raises(ValueError, match=fault):
        parse_markup(markup)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("[Ana]{1} llegó. Ø{1} Traía [su]{1} perro.", [True, False]),
        ("Cuando Ø{1} llegó, [Ana]{1} [se]{1} peinó.", [False, True]),
        ("[Ana]{1} vio a [Luis]{2}. Ø{1+2} Cenaron.", [False]),
        ("[Usted]{1} dijo que Ø{1} vendría.", [False]),
    ],
)
def test_the_paper_covers_only_plain_anaphora(markup: str, expected: list[bool]) -> None:
    text = parse_markup(markup)
    assert [is_paper_kind(label, text) for label in text.labels if label.is_anaphor] == expected


ANA = Mention(0, 0, 1, 0, 0, 3, "Ana")
LUIS = Mention(0, 3, 4, 3, 10, 14, "Luis")
AFTER_NEGATION = Mention(0, 6, 6, 6, 20, 20, "")


@pytest.mark.parametrize(
    ("entities", "outcome", "right"),
    [
        ("1", Resolved(ANA, "Ana"), True),
        ("1", Resolved(LUIS, "Luis"), False),
        ("1", Resolved(AFTER_NEGATION, "itself"), False),
        ("1", Exophoric(), False),
        ("1", None, False),
        ("1+2", Resolved(ANA, "Ana y Luis", split_with=(LUIS,)), True),
        ("1+2", Resolved(ANA, "Ana"), False),
        ("0", Exophoric(), True),
        ("0", Resolved(ANA, "Ana"), False),
    ],
)
def test_an_answer_must_name_exactly_the_labelled_entities(
    entities: str, outcome: Outcome | None, right: bool
) -> None:
    text = parse_markup(f"[Ana]{{1}} vio a [Luis]{{2}} y Ø{{{entities}}} no dijo [su]{{1+2}} nombre")
    lines = conllu("\n".join(f"{word} {word} X" for word in text.plain.split())).splitlines()
    document = parse_block(Block("<test>", 1, tuple(lines)))
    resolutions = (Resolution(AFTER_NEGATION, "omitted", outcome),) if outcome else ()
    verdict = next(judge(text, document, Result("test", text.plain, "test", resolutions, ())))
    assert verdict.right is right


@pytest.mark.parametrize(("folder", "least"), [(HELD_OUT, 30), (PRACTICE, 20)], ids=["held-out", "practice"])
def test_every_genre_has_its_consistent_texts(folder: Path, least: int) -> None:
    sizes = Counter(text.genre for text in read_folder(folder))
    assert sizes.keys() == GENRES
    assert min(sizes.values()) >= least


def test_no_text_is_repeated_within_or_across_the_sets() -> None:
    counts = Counter(text.plain for folder in (HELD_OUT, PRACTICE) for text in read_folder(folder))
    most = max(counts.values())
    assert most == 1


@needs_spacy_model
def test_ranked_does_at_least_as_well_as_palomar_outside_news() -> None:
    def right(name: str) -> int:
        verdicts = score(read_folder(HELD_OUT), load_strategy(name))
        return sum(verdict.right for verdict in verdicts if is_paper_kind(verdict.label, verdict.text))

    assert right("ranked") >= right("palomar") > 0
