"""What the tests of the page share."""

from collections.abc import Callable

from playwright.sync_api import Page

from anaphora_adapters.teaching import Explanation

Opener = Callable[[Explanation | str], Page]


def texts(page: Page, selector: str) -> list[str]:
    return page.locator(selector).all_text_contents()


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)


def click_word(page: Page, word: str, occurrence: int = 0) -> None:
    page.locator("#text").get_by_text(word, exact=True).nth(occurrence).click()


def reason(page: Page, word: str, occurrence: int = 0) -> str:
    click_word(page, word, occurrence)
    return texts(page, "#why .reason")[0]
