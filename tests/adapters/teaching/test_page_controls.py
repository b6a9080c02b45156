"""Finding one's way in the page: by pointer and keys, on a projector and on a phone."""

import pytest
from playwright.sync_api import Page

from anaphora_adapters import load_strategy, read_conllu
from anaphora_adapters.teaching import explain, read_gold
from anaphora_core import Document, Strategy
from browsing import Opener, click_word, press, reason, texts
from core.tagged import document
from support import EXAMPLES

PALOMAR = load_strategy("palomar")
FIVE = [load_strategy(name) for name in ("ranked", "palomar", "tuned", "lappin-leass", "centering")]
(STORY,) = read_conllu(EXAMPLES / "cuento.conllu")
CALL = next(read_gold(EXAMPLES / "tutorial.gold.conllu"))  # Ana llamó a Eva. Ella contestó enseguida.
PHONE = {"width": 360, "height": 700}


def position(page: Page) -> str:
    return texts(page, ".anaphors > small")[0]


def long_text() -> Document:
    """Several screens of it."""
    turn = "Luis>2:nsubj llegó/V3s/llegar a>5:case la>5:det casa/Nfs>2:obl | Sonrió/V3s/sonreír .>1:punct"
    return document(" | ".join([turn] * 71))


def test_a_candidate_that_is_an_anaphor_is_asked_about(opened: Opener) -> None:
    page = opened(explain(STORY, PALOMAR))
    page.locator("#text .anaphor").last.click()
    assert "it is masculine" in reason(page, "Él")
    click_word(page, "Ø")
    assert (texts(page, "#why b"), position(page)) == (["Why not Ø = Marta (G)?"], "7/7")
    page.click("#open-asked")
    assert position(page) == "1/7"


def test_the_students_order_stays_until_it_is_restored(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR, load_strategy("hobbs")))
    press(page, "n")
    page.click("[data-rule=precedes_its_verb] input")
    assert reason(page, "Ana").startswith("It loses a tie-break to Eva: it is further from the anaphor.")
    page.click("#compare")
    assert texts(page, ".answer") == ["Eva", "Ana"]
    assert "With your order" in texts(page, "#summaries .changed")[0]
    page.click("#strategy-0")
    press(page, "Escape", "n", "End")
    page.reload()
    assert texts(page, ".answer") == ["Eva"]
    page.focus("#reset")
    press(page, "Enter")
    assert (texts(page, ".answer"), texts(page, ":focus")) == (["Ana"], ["Next →"])


def test_the_keys_reach_every_word(opened: Opener, screened: Strategy, crowd: Document) -> None:
    page = opened(explain(crowd, screened))
    press(page, "n", "w", "ArrowLeft", "Enter")
    assert texts(page, "#why .reason")[0].startswith("It misses the shortlist")
    press(page, "ArrowLeft", "Enter")
    assert texts(page, "#why") == ["Why not a?It is no candidate: it is a preposition."]
    press(page, "ArrowUp")
    assert texts(page, ":focus") == ["Ana"]
    press(page, "Escape")
    assert (texts(page, ":focus"), position(page)) == (["Next →"], "1/1")


def test_the_arrows_still_step_after_a_click_on_a_word(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR))
    press(page, "n")
    click_word(page, "llamó")
    press(page, "ArrowRight")
    assert texts(page, ".steps small")[0].startswith("Step 2 ")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_five_strategies_fit_a_projector(opened: Opener, lang: str) -> None:
    page = opened(explain(STORY, *FIVE, lang=lang))
    page.set_viewport_size({"width": 1280, "height": 720})
    page.locator("#text .anaphor").last.click()
    page.click("#compare")
    assert {"Marta", "una llave nueva"} <= set(texts(page, "#summaries thead th"))
    box = page.locator("#summaries").bounding_box()
    assert box["x"] + box["width"] <= 1280
    assert box["y"] + box["height"] <= 720
    sizes = page.locator("#summaries *").evaluate_all("all => all.map((e) => getComputedStyle(e).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 14
    assert page.locator("#cues :visible").count() == 0
    page.set_viewport_size({"width": 1280, "height": 490})
    page.wait_for_selector("#more-below")


def test_one_chain_can_be_followed(opened: Opener) -> None:
    page = opened(explain(STORY, PALOMAR))
    click_word(page, "puerta")
    assert texts(page, "#text .mention") == ["La puerta1", "la1"]
    press(page, "ArrowRight")
    assert texts(page, "#text .here") == ["la1"]
    page.click("#chain-1")
    press(page, "n", "n")
    assert (texts(page, ".chain small"), position(page)) == (["Following Marta"], "2/2")
    press(page, "Escape", "Escape")
    assert len(texts(page, "#text .mention")) > 6


def test_the_place_outlasts_escape_a_reload_and_back(opened: Opener) -> None:
    page = opened(explain(long_text(), PALOMAR))
    page.locator("#text .anaphor").nth(59).click()
    press(page, "Escape", "n", "ArrowRight")
    assert position(page) == "61/71"
    page.reload()
    assert (position(page), texts(page, ".steps small")[0][:7]) == ("61/71", "Step 2 ")
    assert 0 < page.locator("#text .current").bounding_box()["y"] < 720
    page.go_back()
    page.wait_for_selector("#chains")
    assert page.evaluate("document.getElementById('text').scrollTop") > 0
    page.go_back()
    page.wait_for_selector(".anaphors")
    assert position(page) == "60/71"


def test_an_address_that_does_not_fit_opens_the_chains(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR))
    page.goto(page.url.partition("#")[0] + "#strategy=9&anaphor=99&chain=x&compare&order=0:personal_1.1_7")
    page.reload()
    assert texts(page, "#chains button") == ["Ana1"]
    press(page, "n", "End")
    assert (texts(page, ".answer"), texts(page, ".changed")) == (["Ana"], [])


def test_a_phone_shows_a_long_answer_whole_and_says_what_is_out_of_sight(opened: Opener) -> None:
    page = opened(explain(STORY, load_strategy("lappin-leass"), PALOMAR, lang="es"))
    page.set_viewport_size(PHONE)
    page.locator("#text .anaphor").last.click()
    press(page, "End")
    click_word(page, "puerta")
    assert page.locator("#card").evaluate("card => card.scrollHeight <= card.clientHeight")
    assert page.is_visible("#more-below")
    page.click("#strategy-1")
    assert page.locator("#grid thead .candidate span").first.is_visible()
    press(page, "End")
    heading, detail = (page.locator(one).bounding_box() for one in ("#grid thead", "#detail"))
    assert heading["y"] == pytest.approx(detail["y"], abs=1)
    press(page, "Home")
    page.click("#more-right")
    assert page.evaluate("document.getElementById('detail').scrollLeft") > 0


def test_a_verb_and_its_clitic_never_break_across_lines(opened: Opener) -> None:
    page = opened(explain(STORY, PALOMAR))
    broken = page.evaluate("""() => [...Array(240).keys()].filter((extra) => {
        document.getElementById("text").style.width = `${180 + extra}px`;
        const words = [...document.querySelectorAll(".word")].slice(-3);
        const [verb, clitic] = words.map((word) => word.getClientRects()[0]);
        return clitic.left < verb.left;
    })""")
    assert texts(page, ".word")[-3:-1] == ["traer", "la"]
    assert broken == []


def test_a_contraction_is_one_word(opened: Opener) -> None:
    page = opened(explain(STORY, PALOMAR))
    assert texts(page, ".word")[2:5] == ["tarde", "al", "taller"]
