"""`anaphora rules`."""

from anaphora_adapters.storage.strategies import NAMES
from anaphora_core.rules.registry import RULES
from support import run_cli


def test_a_strategy_lists_its_rules_in_order_and_each_with_an_example() -> None:
    text = run_cli("rules", "--strategy", "hobbs").stdout
    assert "   Constraints   agrees_in_gender, agrees_in_number\n" in text
    assert "   Ranking       is_first_in_hobbs_order\n" in text
    assert (
        "agrees_in_gender\n    Agrees in gender. (Palomar et al. 2001, §3.2)\n    Example: Juan vio a Rosa."
        in text
    )
    assert "in_same_sentence" not in text


def test_every_strategy_and_every_rule_is_listed_in_spanish() -> None:
    lines = run_cli("rules", "--lang", "es").stdout.splitlines()
    assert [line for line in lines if line.startswith("== Estrategia")] == [
        f"== Estrategia: {n}" for n in NAMES
    ]
    assert set(RULES) <= set(lines)
    assert "    Ejemplo: Juan vio a Rosa. Ella estaba muy feliz. (no *Juan*)" in lines
    assert max(map(len, lines)) <= 80


def test_ranked_lists_the_weights_of_each_step_in_their_order() -> None:
    lines = run_cli("rules", "--strategy", "ranked").stdout.splitlines()
    titles = [" ".join(line.split()[1:4]) for line in lines if line.startswith("-- ")]
    assert titles == ["Is a subject", "A few quick", "Each rule that"]
