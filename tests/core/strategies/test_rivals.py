"""The four algorithms of §5, on texts that tell each from the others."""

import pytest

from sketches import answer, last_resolution, ranking

RIVALS = ("proximity", "hobbs", "lappin-leass", "centering")

SISTER = "La>2:det hermana>5:nsubj de>4:case Eva>2:nmod llamó a>7:case Ana>5:obj. Sonreía"
NEIGHBOUR = "Una>2:det vecina>3:nsubj saludó a>5:case Eva>3:obj con>7:case Rosa>3:obl. Sonreía"
FRONTED = "Con>2:case Eva>4:obl Ana>4:nsubj habló de>6:case Rosa>4:obl. Sonreía"
TOPIC = (
    "Ana>2:nsubj llegó. Ana>2:nsubj cantó y>4:cc habló>2:conj. Eva>2:nsubj saludó a>4:case Ana>2:obj. Sonreía"
)
OWN_SUBJECT = "Eva>2:nsubj llegó. Ana>3:nsubj le>3:iobj habló"
LEFT_THE_LIST = "Ana>2:nsubj llegó. Luis>2:nsubj cantó. Ella>2:nsubj sonreía"


@pytest.mark.parametrize(
    ("rival", "text", "own", "others"),
    [
        ("proximity", FRONTED, "Rosa", {"Eva", "Ana"}),
        ("hobbs", OWN_SUBJECT, "Ana", {"Eva"}),
        ("lappin-leass", FRONTED, "Ana", {"Eva", "Rosa"}),
        ("centering", NEIGHBOUR, "Eva", {"Una vecina", "Rosa"}),
        ("centering", LEFT_THE_LIST, None, {"Ana"}),
    ],
)
def test_each_rival_has_an_answer_of_its_own(
    rival: str, text: str, own: str | None, others: set[str]
) -> None:
    assert answer(text, rival) == own
    assert {answer(text, other) for other in RIVALS if other != rival} == others


def order(text: str, strategy: str) -> list[str]:
    return [score.candidate.text for score in ranking(text, strategy).scores if score.candidate]


def test_proximity_searches_back_from_the_anaphor() -> None:
    assert order(SISTER, "proximity") == ["Ana", "Eva", "La hermana de Eva"]


def test_hobbs_searches_breadth_first_and_the_nearest_sentence_first() -> None:
    assert order(f"Rosa>2:nsubj llegó. {SISTER}", "hobbs") == ["La hermana de Eva", "Ana", "Eva", "Rosa"]


def salience(text: str) -> dict[str, dict[str, float]]:
    """The factors of each phrase's best candidate, without the `earns_` of their names."""
    table: dict[str, dict[str, float]] = {}
    for score in ranking(text, "lappin-leass").scores:
        assert score.candidate and score.value == sum(weight.value for weight in score.weights)
        table.setdefault(score.candidate.text, {w.rules[0][6:]: w.value for w in score.weights})
    return table


def test_lappin_leass_gives_the_published_weights() -> None:
    table = salience(
        "Ana>2:nsubj dio una>4:det carta>2:obj a>6:case Eva>2:iobj en>9:case la>9:det casa>2:obl "
        "de>11:case Rosa>9:nmod cuando>13:mark llegó>2:advcl"
    )
    shared = {"sentence_recency": 100, "head_noun_emphasis": 80, "non_adverbial_emphasis": 50}
    assert table["Ana"] == {**shared, "subject_emphasis": 80, "parallelism_reward": 35}
    assert table["una carta"] == {**shared, "accusative_emphasis": 50}
    assert table["Eva"] == {**shared, "indirect_object_emphasis": 40}
    assert table["la casa de Rosa"] == {"sentence_recency": 100, "head_noun_emphasis": 80}
    assert table["Rosa"] == {"sentence_recency": 100}


def test_salience_halves_with_each_sentence() -> None:
    cat = "Hay un>3:det gato>1:obj. "
    assert salience(cat + "Sonreía")["un gato"]["existential_emphasis"] == 35
    assert salience(cat + "Llovía. Sonreía")["un gato"]["existential_emphasis"] == 17.5


def test_salience_adds_up_over_the_mentions_of_a_referent() -> None:
    # Ana as an object one sentence back; as a name and as Ø two back; as a name three back.
    assert salience(TOPIC)["Ana"]["sentence_recency"] == 50 + 25 + 25 + 12.5
    assert (answer(TOPIC, "lappin-leass"), answer(TOPIC, "hobbs")) == ("Ana", "Eva")


def test_the_s_list_has_old_before_new_and_then_left_to_right() -> None:
    labels = [score.weights[0].rules for score in ranking(NEIGHBOUR, "centering").scores]
    assert order(NEIGHBOUR, "centering") == ["Eva", "Rosa", "Una vecina"]
    assert labels == [("is_hearer_old",), ("is_hearer_old",), ("is_hearer_new",)]


def test_a_repeated_description_is_old() -> None:
    text = "Una>2:det vecina>3:nsubj llegó. La>2:det vecina>3:nsubj saludó a>5:case Eva>3:obj. Sonreía"
    assert order(text, "centering") == ["La vecina", "Eva"]


def test_an_entity_leaves_the_s_list_unless_a_pronoun_keeps_it_there() -> None:
    listing = last_resolution(LEFT_THE_LIST, "centering").steps[1]
    assert (listing.rule, [mention.text for mention in listing.dropped]) == ("is_in_s_list", ["Ana"])
    assert answer("Ana>2:nsubj llegó. Cantó. Ella>2:nsubj sonreía", "centering") == "Ana"


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_answers_nothing_when_nothing_agrees(rival: str) -> None:
    assert answer("Luis>2:nsubj llegó. Ella>2:nsubj sonreía", rival) is None
