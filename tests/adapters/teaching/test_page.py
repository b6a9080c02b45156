"""The page, clicked through in headless Chromium."""

import pytest
from attrs import evolve

from anaphora_adapters import load_strategy, parse_conllu, read_conllu
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.storage.strategies import NAMES
from anaphora_adapters.teaching import explain, load_example
from anaphora_adapters.teaching.examples import NUMBERS, example_conllu
from anaphora_adapters.teaching.lesson import candidates, text_order
from anaphora_core import Candidate, Document, PipelineStrategy, Resolved, Strategy, resolve
from browsing import Opener, texts
from support import EXAMPLES, conllu

PALOMAR = load_strategy("palomar")
(STORY,) = read_conllu(EXAMPLES / "cuento.conllu")
CALL = next(read_gold(EXAMPLES / "tutorial.gold.conllu"))  # Ana llamó a Eva. Ella contestó enseguida.
# As one text, the examples give each anaphor many candidates.
(MEDLEY,) = parse_conllu("".join(map(example_conllu, NUMBERS)).replace("# newdoc", "# doc"))


def test_the_text_shows_numbered_chains_and_omitted_subjects(opened: Opener) -> None:
    page = opened(explain(load_example(11), PALOMAR))
    assert page.text_content("#text") == "Ana trajo un cuchillo y Eva1 se1 cortó."
    page = opened(explain(STORY, PALOMAR))
    assert "Después Ø2\xa0llamó" in page.locator("#text").evaluate("text => text.textContent")
    assert texts(page, "#chains button")[:2] == ["la puerta1", "Marta2"]


def test_candidates_fade_step_by_step_with_buttons_and_keys(opened: Opener) -> None:
    page = opened(explain(load_example(24), PALOMAR))
    page.click("#text .anaphor")
    assert texts(page, "#text .offered > .badge") == ["D", "C", "E", "B", "A"]
    page.click("#next")
    page.keyboard.press("ArrowRight")
    assert texts(page, "#text .fallen") == []
    page.keyboard.press("ArrowRight")
    assert texts(page, "#card .falls") == ["✗ falls: amigas (B), Ana y Eva (E)"]
    assert texts(page, "#text .fallen > .badge") == ["E", "B"]
    assert texts(page, "#grid .now td") == ["✓", "✗", "✓", "✓", "✗"]
    page.keyboard.press("ArrowLeft")
    assert texts(page, "#text .fallen") == []
    page.click("#finish")
    assert (texts(page, ".answer"), texts(page, "#text .winner")) == (["Ana"], ["AnaD"])


def test_it_works_by_keyboard_alone(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR))
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert texts(page, ":focus") == ["Next →"]
    page.keyboard.press("End")
    box = page.locator("[data-rule=precedes_its_verb] input")
    box.focus()
    for answer in ("Eva", "Ana"):
        page.keyboard.press("Space")
        assert texts(page, ".answer") == [answer]
    page.keyboard.press("Escape")
    assert texts(page, ":focus") == ["Ella"]


@pytest.mark.parametrize("name", NAMES)
def test_the_unchanged_order_gives_the_resolvers_own_answer(opened: Opener, name: str) -> None:
    strategy = load_strategy(name)
    page = opened(explain(MEDLEY, strategy))
    # Pressed from inside the page, since there are some fifty keys for each strategy.
    shown = page.evaluate("""() => [...document.querySelectorAll("#text .anaphor")].map(() => {
        for (const key of ["n", "End"]) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
        const winner = document.querySelector("#text .winner");
        return [document.querySelector(".answer").textContent, winner && winner.lastChild.textContent];
    })""")
    resolutions = sorted(resolve(MEDLEY, strategy), key=lambda resolution: text_order(resolution.anaphor))
    assert len(shown) == len(resolutions) > 20
    for (answer, letter), resolution in zip(shown, resolutions, strict=True):
        if isinstance(resolution.outcome, Resolved) and not resolution.outcome.split_with:
            chosen = next(step.kept[0] for step in reversed(resolution.steps) if step.kept)
            assert answer.startswith(resolution.outcome.name)
            assert letter == chr(ord("A") + candidates(resolution).index(chosen))


def test_a_new_order_gives_what_the_resolver_gives_with_that_order(opened: Opener) -> None:
    def follows_its_verb(candidate: Candidate) -> bool:
        """Follows its verb."""
        return not candidate.phrase.precedes_verb

    assert isinstance(PALOMAR, PipelineStrategy)
    page = opened(explain(CALL, PALOMAR.with_preference(follows_its_verb, position=7)))
    page.click("#text .anaphor")
    page.click("#finish")
    assert texts(page, "#card .lead") == ["→ Ana ✗ wrong · gold: Eva"]
    page.get_by_role("button", name="Apply earlier: Follows its verb.").click()
    (moved,) = resolve(CALL.document, PALOMAR.with_preference(follows_its_verb, position=6))
    assert isinstance(moved.outcome, Resolved)
    assert texts(page, "#card .lead") == [f"→ {moved.outcome.name} ✓ right"] == ["→ Eva ✓ right"]
    assert "own answer: Ana" in texts(page, ".changed")[0]
    page.click("#reset")
    assert (texts(page, ".answer"), texts(page, ".changed")) == (["Ana"], [])


def test_a_tie_breaker_that_cannot_be_replayed_fixes_the_order(opened: Opener) -> None:
    assert isinstance(PALOMAR, PipelineStrategy)
    pipeline = evolve(
        PALOMAR.pipelines["personal"], preferences=(), tie_breakers=(lambda c: c.phrase.precedes_verb,)
    )
    page = opened(explain(CALL, evolve(PALOMAR, pipelines={"personal": pipeline})))
    page.click("#text .anaphor")
    page.click("#finish")
    assert (texts(page, "#text .winner"), texts(page, ".tools")) == (["AnaB"], [])


def test_any_word_can_be_asked_about(opened: Opener) -> None:
    page = opened(explain(load_example(9), PALOMAR, lang="es"))
    page.click("#text .anaphor")
    page.locator("#text").get_by_text("Juan").click()
    assert texts(page, "#why")[0].endswith(
        "es masculino, y la anáfora es femenina. (Palomar et al. 2001, §3.2)"
    )
    page.locator("#text").get_by_text("feliz").click()
    assert texts(page, "#why") == ["¿Por qué no feliz?No es candidato: es un adjetivo."]


def test_strategies_stand_side_by_side_and_each_opens_in_its_own_terms(
    opened: Opener, weighed: Strategy
) -> None:
    names = ("palomar", "proximity", "lappin-leass", "centering")
    page = opened(explain(CALL, *map(load_strategy, names), weighed))
    assert texts(page, "#tally") == ["0 of 1 right"]
    page.click("#compare")
    assert texts(page, "#summaries thead th")[1:] == ["Answer (gold: Eva)", "Ana", "Eva★ gold"]
    assert texts(page, "#summaries .said p:first-child")[:2] == ["→ Ana ✗ wrong", "→ Eva ✓ right"]
    assert texts(page, "#summaries tr:nth-child(3) button") == ["Ana: chosen", "Eva: place 2"]
    page.click("#fate-2-1")
    assert texts(page, "nav [aria-pressed=true]") == ["lappin-leass"]
    assert "It takes place 2, behind Ana: its salience is lower." in texts(page, "#why")[0]
    assert texts(page, ".terms tfoot td") == ["190", "135"]
    page.click("#strategy-3")
    page.click("#finish")
    assert texts(page, ".tag") == ["OLD", "OLD"]


def test_the_input_stays_text_in_the_page_and_in_a_notebook(opened: Opener) -> None:
    word = "</script><img/src=x/onerror=document.title=1>\"'&amp;{rule}😀"
    (document,) = parse_conllu(
        "# newdoc id = </title><u>id</u>\n"
        + conllu(
            f"{word} Ana PROPN _ 2 nsubj\nvino venir VERB Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root",
            "Sonrió sonreír VERB Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 0 root",
        )
    )
    explanation = explain(document, PALOMAR)
    for shown in (explanation, explanation._repr_html_()):
        frame = opened(shown).frames[-1]
        frame.click("#text .anaphor")
        frame.click("#finish")
        assert frame.text_content(".answer") == word
        assert frame.text_content("#text") == f"{word}A vino Ø\xa0Sonrió"
        assert frame.title() == "</title><u>id</u> · anaphora-es"
        assert frame.locator("img, u").count() == 0


def test_a_phone_needs_no_sideways_scrolling(opened: Opener) -> None:
    page = opened(explain(STORY, PALOMAR, load_strategy("hobbs"), lang="es"))
    page.set_viewport_size({"width": 360, "height": 700})
    for selector in ("#text .anaphor", "#finish", "#compare"):
        page.locator(selector).last.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_weights_say_what_counted_most(opened: Opener, weighed: Strategy) -> None:
    page = opened(explain(CALL, weighed))
    page.click("#text .anaphor")
    assert texts(page, "#decided") == ["Ana wins over Eva, mainly on role."]
    assert texts(page, ".standings li") == ["no antecedent2.1", "BAna2", "AEva★ gold0"]
    assert "not by enough" in texts(page, ".ranking .note")[0]


def test_both_parts_of_a_split_antecedent_win(opened: Opener, weighed: Strategy, outing: Document) -> None:
    page = opened(explain(outing, weighed))
    page.click("#text .anaphor")
    assert texts(page, "#text .winner") == ["AnaB", "LuisA"]
    page.locator("#text").get_by_text("Luis").click()
    assert texts(page, "#why")[0].endswith("It is part of the answer.")


def test_a_phrase_is_marked_without_its_complements(opened: Opener) -> None:
    page = opened(explain(load_example(20), PALOMAR))
    page.click("#text .anaphor")
    assert texts(page, "#text .offered") == ["El padreB", "LuisA"]


def test_a_shortlist_keeps_several_and_tells_why_another_fell(
    opened: Opener, screened: Strategy, crowd: Document
) -> None:
    page = opened(explain(crowd, screened, PALOMAR))
    page.click("#text .anaphor")
    page.click("#back")
    page.click("#back")
    assert texts(page, ".standings .kept") == ["BEva1.5", "DAna1"]
    assert texts(page, "#text .fallen") == ["LuisC", "RosaA"]
    page.click("#finish")
    page.locator("#text").get_by_text("Rosa").click()
    assert texts(page, "#why")[0].endswith("of 2: it trails the last on it, Ana, mainly on role.")
    assert texts(page, "#contrast .theme")[0] == "role→ Ana+1.00"
