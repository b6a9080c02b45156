"""The reasons that the page gives, clicked through in headless Chromium. The trees are model-labelled."""

from pathlib import Path

import pytest
from attrs import evolve

from anaphora_adapters import load_strategy, read_conllu
from anaphora_adapters.teaching import explain, load_example, read_gold
from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.terminal.why_not import why_not
from anaphora_adapters.teaching.wording import load_wording
from anaphora_core import Document, Evidence, Finding, NeuralStrategy, Place, RankedStrategy, Strategy
from anaphora_core.model.resolution import Weight
from browsing import Opener, click_word, press, reason, texts
from core.tagged import document, tagged
from support import EXAMPLES

PALOMAR = load_strategy("palomar")
(STORY,) = read_conllu(EXAMPLES / "cuento.conllu")
CALL = next(read_gold(EXAMPLES / "tutorial.gold.conllu"))  # Ana llamó a Eva. Ella contestó enseguida.
GREEN = "rgb(216, 243, 226)"


def test_a_sentence_then_totals_then_the_rules(opened: Opener, encoded: Strategy, crowd: Document) -> None:
    page = opened(explain(crowd, encoded))
    page.click("#text .anaphor")
    assert texts(page, "#decided") == ["Rosa wins over Eva, mainly on the encoder's reading."]
    assert texts(page, "#contrast tr") == [
        "the encoder's reading→ Rosa+2.89",
        "role→ Eva−0.50",
        "In all→ Rosa+2.39",
    ]
    page.click("#rules")
    assert texts(page, "#contrast .rule")[1] == "Only Eva: Is a subject.−0.50"
    assert reason(page, "Eva") == "It loses to Rosa, mainly on the encoder's reading."


def test_a_rule_that_both_meet_is_no_reason_and_kinds_are_set_against_each_other(
    opened: Opener, weighed: RankedStrategy
) -> None:
    weights = {("matches_in_gender",): 3.0, ("matches_in_gender", "is_thing"): 0.75, ("is_person",): 0.5}
    model = evolve(weighed.model, preferences=tuple(Weight(*pair) for pair in weights.items()))
    text = "Ana>2:nsubj compró/V3s/comprar una>4:det mesa/Nfs>2:obj | Luis>3:nsubj la>3:obj vio/V3s/ver"
    page = opened(explain(document(text), evolve(weighed, model=model), rules=True))
    page.click("#text .anaphor")
    assert texts(page, "#contrast .rule") == [
        "Only una mesa: Is a physical thing. Only Ana: Is a person.+0.25"
    ]


def test_detection_ends_on_a_verdict(opened: Opener, weighed: Strategy, crowd: Document) -> None:
    page = opened(explain(crowd, weighed))
    press(page, "n", "Home")
    assert texts(page, "#card .right")[0].startswith("✓ Yes: the chance of an omitted subject is 95%.")
    assert texts(page, ".terms") == []
    page.click("#rules")
    assert "The analyser found no subject of any kind3" in texts(page, ".terms tr")


def test_why_not_names_the_one_cause(opened: Opener, weighed: Strategy) -> None:
    page = opened(explain(STORY, weighed))
    page.locator("#text .anaphor").last.click()
    assert reason(page, "luces") == "It is no candidate: it is plural, and the anaphor is singular."
    assert reason(page, "taller") == "It is no candidate: it is masculine, and the anaphor is feminine."
    verb = "It is no candidate: it is a verb. It has no omitted subject: its subject is Marta."
    assert reason(page, "llegó") == verb
    click_word(page, "al")
    assert texts(page, "#why b") == ["Why not el taller?"]


@pytest.mark.parametrize("name", ["ranked", "palomar", "lappin-leass"])
def test_the_page_and_the_terminal_give_the_same_reason(opened: Opener, name: str) -> None:
    lesson = Lesson.of(STORY, [load_strategy(name)], load_wording("en"))
    page, words = opened(explain(STORY, load_strategy(name))), ["taller", "luces", "llave", "tarde", "cerró"]
    for anaphor in lesson.anaphors:
        press(page, "n")
        shown = page.evaluate(
            """words => words.map((word) => {
                [...document.querySelectorAll(".word")].find((one) => one.textContent === word).click();
                return document.querySelector("#why .reason").textContent;
            })""",
            words,
        )
        for word, text in zip(words, shown, strict=True):
            assert text in " ".join(line.text for line in why_not(lesson, anaphor, word)).replace("*", "")


def test_a_verb_says_why_it_has_no_omitted_subject(opened: Opener, weighed: RankedStrategy) -> None:
    rain = document("Llovió/V3s/llover")
    cues = (Weight(("is_impersonal_verb",), -2.0),)
    doubting = evolve(weighed, model=evolve(weighed.model, detection=cues))
    evidence = Evidence({Place(0, 0): Finding(omitted_subject=0.2)})
    page = opened(explain(rain, PALOMAR, doubting, NeuralStrategy("n", lambda *_: evidence, PALOMAR.lexicon)))
    assert reason(page, "Llovió") == "It has no omitted subject: it is impersonal."
    page.click("#strategy-1")
    assert "is 12%, which is too low. What speaks most against one: " in reason(page, "Llovió")
    page.click("#strategy-2")
    assert reason(page, "Llovió").endswith("the chance of one is 20%, which is too low.")


def test_phrases_are_those_of_the_tokens_that_the_evidence_revised(opened: Opener) -> None:
    text = document("Llegó/V3s/llegar Blanca/Afs | Sonreía/V3s/sonreír")
    evidence = Evidence({Place(1, 0): Finding({Place(0, 1): 0.9}, omitted_subject=1.0)})
    page = opened(explain(text, NeuralStrategy("n", lambda *_: evidence, PALOMAR.lexicon)))
    page.locator("#text .anaphor").last.click()
    assert reason(page, "Blanca") == "It was chosen."


def test_a_failed_rule_is_worded_as_a_reason_and_cites_its_paper(opened: Opener) -> None:
    page = opened(explain(load_example(24), PALOMAR))
    press(page, "n")
    assert reason(page, "Eva", 1) == (
        "It is ruled out: it is the subject of the clitic's own clause, and would need se. "
        "(Palomar et al. 2001, §3.3, example 24)"
    )
    assert "mentioned again in the pronoun's own clause, and is ruled out there" in reason(page, "Eva")


def test_the_spanish_page_shows_no_names_of_rules(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR, lang="es"))
    press(page, "n", "ArrowRight")
    assert "Concuerda en persona." in texts(page, "#card")[0]
    assert "_" not in texts(page, "#panel")[0]
    assert page.locator("#panel [title*='_']").count() == 0


def test_salience_compares_entities_on_one_baseline(opened: Opener, weighed: Strategy) -> None:
    page = opened(explain(STORY, load_strategy("lappin-leass"), weighed))
    page.locator("#text .anaphor").last.click()
    press(page, "End")
    assert texts(page, ".terms thead span") == ["Ø = Marta", "una llave nueva", "la = la puerta"]
    assert reason(page, "Marta") == "It is the answer: the strategy chose another mention of it."
    starts = page.locator(".standings .bar").evaluate_all(
        "bars => bars.map((b) => b.getBoundingClientRect().x)"
    )
    assert len(starts) == 3
    assert len(set(starts)) == 1


def test_gold_marks_the_right_candidate_and_a_wrong_winner_is_not_green(opened: Opener) -> None:
    page = opened(explain(CALL, PALOMAR, load_strategy("proximity")))
    colour = "winner => getComputedStyle(winner).backgroundColor"
    press(page, "n", "End")
    assert (texts(page, "#text .golden"), texts(page, "#text .wanted")) == (["EvaA"], ["Eva"])
    assert texts(page, "#grid th:has(.gold-tag)") == ["AEva★ gold"]
    assert GREEN not in [page.locator(one).evaluate(colour) for one in ("#text .winner", "#grid .winner")]
    page.click("#strategy-1")
    press(page, "End")
    assert page.locator("#text .winner").evaluate(colour) == GREEN


def test_gold_shows_its_own_span_when_that_holds_the_answer(opened: Opener, tmp_path: Path) -> None:
    text = (
        "Ana>2:nsubj vendió/V3s/vender el>4:det piso/Nms>2:obj | Luis>3:nsubj lo>3:obj lamentó/V3s/lamentar"
        " | El>2:det trato/Nms>3:nsubj siguió/V3s/seguir"
    )
    marks = {"vendió": "(e1--1", "piso": "e1)", "lo": "(e1--1)", "El": "(e1--2", "trato": "e1)"}
    rows = [line.split("\t") for line in tagged(text).splitlines()]
    lines = ["\t".join([*r[:9], f"Entity={marks[r[1]]}"] if r[0] and r[1] in marks else r) for r in rows]
    path = tmp_path / "gold.conllu"
    path.write_text(
        "\n".join(["# newdoc id = d", "# global.Entity = eid-etype-head-other", *lines, ""]), "utf-8"
    )
    page = opened(explain(next(read_gold(path)), PALOMAR))
    press(page, "n", "End")
    assert texts(page, "#card .lead") == ["→ el piso ✗ wrong · gold: vendió el piso"]
    assert texts(page, ".apart") == ["The answer is only a part of gold's span, whose head is vendió."]
    assert texts(page, "#text .wanted") == ["vendió", "el", "piso"]


def test_a_phrase_that_reads_like_the_answer_is_told_from_it(opened: Opener) -> None:
    text = (
        "El>2:det cartero/Nms>3:nsubj llegó/V3s/llegar"
        " | Ana>3:nsubj le>3:iobj pagó/V3s/pagar a>6:case el>6:det cartero/Nms>3:obl"
    )
    page = opened(explain(document(text), PALOMAR))
    press(page, "n")
    assert reason(page, "cartero", 1) == (
        "It is no candidate: it comes after the anaphor. "
        "The answer is another phrase with the same noun: el cartero, in sentence 1."
    )


def test_where_nobody_was_sought_no_phrase_is_called_too_far(opened: Opener, weighed: Strategy) -> None:
    page = opened(explain(document("Llegó/V3s/llegar Ana>1:nsubj | Yo>2:nsubj salí/V1s/salir"), weighed))
    press(page, "n")
    assert reason(page, "Ana") == "It was chosen."
    press(page, "n")
    assert reason(page, "Ana") == "The anaphor is a speaker or a hearer, and nothing in the text says who."
