"""Windows, integer products and hints, none of which needs the download."""

from itertools import pairwise
from random import Random

import pytest

from core.tagged import last_parse
from support import needs_encoder

pytestmark = needs_encoder


@pytest.mark.parametrize("size", [1, 510, 511, 1200, 9000])
@pytest.mark.parametrize("sentence", [7, 60, 10_000])
def test_windows_own_each_piece_once_and_overlap(size, sentence):
    from anaphora_adapters.encoder.pieces import _windows

    windows = list(_windows(size, [*range(sentence, size, sentence), size + 1]))
    assert [piece for window in windows for piece in range(window.own, window.stop)] == list(range(size))
    assert all(window.stop - window.first <= 510 for window in windows)
    assert all(after.first < before.stop for before, after in pairwise(windows))
    assert sum(window.stop - window.first for window in windows) < 1.3 * size
    if sentence < 90:
        assert all(window.first % sentence == 0 for window in windows)


def test_integer_products_survive_a_huge_channel_and_keep_rows_apart():
    import torch

    from anaphora_adapters.encoder.integers import IntegerLinear, has_integer_products

    if not has_integer_products(torch.device("cpu")):
        pytest.skip("needs an x86 processor")
    random = Random(0)
    weight, rows = (
        torch.tensor([[random.gauss(0, 1) for _ in range(64)] for _ in range(n)]) for n in (32, 80)
    )
    rows[:, 3] = 5 * rows[:, 3] + 100
    bias = torch.ones(32)
    linear, exact = IntegerLinear(weight, bias, rows[:40]), rows[40:] @ weight.T + bias
    assert (linear(rows[40:]) - exact).norm() < 0.03 * (exact - exact.mean(0)).norm()
    assert torch.equal(linear(rows[40:])[:3], linear(rows[40:43]))


@pytest.mark.parametrize(("kind", "slack"), [("float32", 1e-4), ("bfloat16", 0.1)])
def test_padding_changes_no_state(kind, slack, monkeypatch):
    import torch

    from anaphora_adapters.encoder import layers

    torch.manual_seed(0)
    sizes = {name: 128 if name == "key_value" else 64 for name in layers.MAPS}
    maps = {name: (torch.randn(size, 64) / 8, torch.randn(size)) for name, size in sizes.items()}
    weights = layers.LayerWeights(maps, *[(torch.ones(64), torch.zeros(64))] * 2)
    nodes, bystanders = torch.randn(5, 64), torch.randn(14, 64)
    with torch.autocast("cpu", enabled=kind == "bfloat16"):
        padded = weights.in_floats(getattr(torch, kind))(nodes, bystanders)
    monkeypatch.setattr(layers, "_padded", lambda rows: rows)
    assert torch.allclose(padded, weights.in_floats()(nodes, bystanders), atol=slack)


def test_the_parts_in_a_turn_of_dialogue():
    from anaphora_adapters.encoder.parts import parts_of

    parse = last_parse(
        "-/PUNCT>2:punct Tengo/V1s/tener>8:ccomp tu/DET>4:det libro/Nms>2:obj ,>6:punct Eva>2:vocative "
        "-/PUNCT>8:punct dijo/V3s/decir Ana>8:nsubj a>11:case Luis>8:iobj"
    )
    assert {parse.tokens[at].form: part.name for at, part in parts_of(parse).items()} == {
        "Tengo": "SPEAKER",
        "tu": "HEARER",
        "Eva": "VOCATIVE",
        "dijo": "SAYING",
        "Ana": "SAYER",
        "Luis": "ADDRESSEE",
    }
