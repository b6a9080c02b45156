"""The fitted line brings the confidence to the share of right answers."""

from pathlib import Path

import pytest

from anaphora_adapters import load_lexicon
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.training.calibration import calibrate
from anaphora_adapters.training.samples import make_forms
from anaphora_core import RankedStrategy, Weight
from anaphora_core.strategies.ranked.model import RankedModel
from sketches import gold_file, last_resolution

MODEL = RankedModel(
    detection=(Weight(("has_no_subject",), 12.0), Weight(("is_finite",), -2.0)),
    preferences=(Weight(("is_subject",), 3.0),),
)
CALL = "Ana>2:nsubj{} llamó a>4:case Eva>2:obj{}. {}Sonreía"
RIGHT, WRONG = CALL.format("=e", "", "Ø>1=e "), CALL.format("", "=e", "Ø>1=e ")


@pytest.mark.parametrize("right", [20, 60])
def test_the_confidence_becomes_the_share_of_right_answers(tmp_path: Path, right: int) -> None:
    golds = list(read_gold(gold_file(tmp_path, *[RIGHT] * right, *[WRONG] * (100 - right))))
    model = calibrate(MODEL, [forms.clean for forms in make_forms(golds, load_lexicon())[0]])
    before, after = (
        last_resolution(
            CALL.format("", "", ""), RankedStrategy("", fitted, load_lexicon())
        ).outcome.confidence
        for fitted in (MODEL, model)
    )
    assert before > 0.9
    assert after == pytest.approx(right / 100, abs=0.02)


def test_with_nothing_held_out_the_model_stays_as_it_is() -> None:
    assert calibrate(MODEL, []) == MODEL
