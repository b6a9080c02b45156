"""A browser, and strategies with a few made-up weights, so that no test depends on the trained ones."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from attrs import evolve
from playwright.sync_api import Browser, Page, sync_playwright

from anaphora_adapters import load_strategy, parse_conllu
from anaphora_adapters.teaching import Explanation
from anaphora_core import Document, Evidence, Finding, NeuralStrategy, Place, RankedStrategy
from anaphora_core.model.resolution import Weight
from anaphora_core.strategies.neural.mixture import Mixture
from anaphora_core.strategies.ranked.model import RankedModel
from browsing import Opener
from support import conllu

_PAST = "Mood=Ind|Number={}|Person=3|Tense=Past|VerbForm=Fin"


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def opened(browser: Browser, tmp_path: Path) -> Iterator[Opener]:
    """Opens a page, and fails the test if it logs an error or asks for anything but its own file."""
    page, path = browser.new_page(reduced_motion="reduce"), tmp_path / "page.html"
    page.set_default_timeout(15_000)
    errors: list[str] = []
    requests: list[str] = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: errors.append(message.text))
    page.on("request", lambda request: requests.append(request.url.partition("#")[0]))

    def open_page(shown: Explanation | str) -> Page:
        if isinstance(shown, str):
            path.write_text(f'<meta charset="utf-8">{shown}', encoding="utf-8")
        else:
            shown.save(path)
        page.goto("about:blank")
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert errors == []
    assert set(requests) == {path.as_uri()}


@pytest.fixture
def encoded() -> NeuralStrategy:
    """For `crowd`: the evidence favours Rosa, and a rule the subjects."""
    findings = {Place(2, 0): Finding({Place(1, 3): 0.9, Place(1, 0): 0.05}, omitted_subject=0.9)}
    mixture = Mixture(preferences=(Weight(("is_subject",), 0.5),))
    return NeuralStrategy("encoded", lambda *_: Evidence(findings), load_strategy("palomar").lexicon, mixture)


@pytest.fixture
def weighed() -> RankedStrategy:
    weights = {"no_antecedent": 2.1, "is_subject": 2.0, "is_plural": 9.0, "differs_in_number": -5.0}
    preferences = tuple(Weight((name,), value) for name, value in weights.items())
    model = RankedModel(
        detection=(Weight(("has_no_subject",), 3.0),),
        preferences=preferences,
        shortlist=7,
        no_antecedent_above=0.65,
        omitted_above=0.0,
        link_above=0.6,
    )
    return RankedStrategy("weighed", model, load_strategy("palomar").lexicon)


@pytest.fixture
def screened(weighed: RankedStrategy) -> RankedStrategy:
    """Only two candidates go on, and subjects first."""
    screening = (Weight(("is_subject",), 1.0), Weight(("in_previous_sentence",), 0.5))
    return evolve(weighed, model=evolve(weighed.model, screening=screening, shortlist=2))


@pytest.fixture
def crowd() -> Document:
    """Ana llamó a Luis. Eva llamó a Rosa. Ø Salió pronto."""
    past = _PAST.format("Sing")
    verb = f"llamó llamar VERB {past} 0 root"
    call = f"{{0}} {{0}} PROPN _ 2 nsubj\n{verb}\na a ADP _ 4 case\n{{1}} {{1}} PROPN _ 2 obj"
    last = f"Salió salir VERB {past} 0 root\npronto pronto ADV _ 1 advmod"
    return parse_conllu(conllu(call.format("Ana", "Luis"), call.format("Eva", "Rosa"), last))[0]


@pytest.fixture
def outing() -> Document:
    """Ana llamó a Luis. Ø Salieron. Su perro ladró."""
    singular, plural = _PAST.format("Sing"), _PAST.format("Plur")
    text = conllu(
        f"Ana Ana PROPN _ 2 nsubj\nllamó llamar VERB {singular} 0 root\n"
        "a a ADP _ 4 case\nLuis Luis PROPN _ 2 obj",
        f"Salieron salir VERB {plural} 0 root",
        "Su su DET Number=Sing|Person=3|Poss=Yes|PronType=Prs 2 det\n"
        f"perro perro NOUN Gender=Masc|Number=Sing 3 nsubj\nladró ladrar VERB {singular} 0 root",
    )
    return parse_conllu(text)[0]
