"""The page in a made-up language: whatever English is left has not gone through the catalogue."""

import re
from pprint import pformat

import pytest

from tests import made_up_language
from tests.citydeck.page.phones import Phone, new_context, serving
from tests.citydeck.page.tour import tour
from tests.made_up_language import english_in, translated

# What the tour's own tables and files hold, which stays as it was given.
NAMES = {"Ada", "Ben", "Cy", "Wilhelmina", "Rome", "Urbo"}
# Each text on the page, folded away or not, and each that a screen reader or a tooltip gives.
TEXTS = """() => {
  const attributes = ["aria-label", "title", "placeholder", "alt"];
  return [...document.querySelectorAll("#page *")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...attributes.map((name) => element.getAttribute(name) ?? ""),
  ]);
}"""


def in_made_up(english):
    return re.sub(r"\w+", lambda word: word[0] if word[0] in NAMES else translated(word[0]), english)


class MadeUpPhone(Phone):
    """Takes the tour's English. It also finds a control that is still in English, so that the tour goes on."""

    def __call__(self, selector):
        label = r'(aria-label\^?="|text-is\(")([^"]*)'
        own = re.sub(label, lambda found: found[1] + in_made_up(found[2]), selector)
        return self.page.locator(own).or_(self.page.locator(selector)) if own != selector else self.page.locator(own)

    def says(self, text, where="#page"):
        super().says(re.compile(f"{re.escape(in_made_up(text))}|{re.escape(text)}"), where)


@pytest.fixture
def made_up_phone(browser, tmp_path, monkeypatch):
    """Dates are in the phone's own style, which in Japanese has no letters."""
    monkeypatch.setenv("CITYDECK_LANGUAGE", str(made_up_language.write(tmp_path)))
    with serving() as (_, address), new_context(browser, locale="ja-JP") as context:
        yield MadeUpPhone(context, address)


def test_no_screen_has_any_english(made_up_phone):
    phone, english = made_up_phone, {}
    for screen in tour(phone):
        phone.settle()
        for text in phone.page.evaluate(TEXTS):
            if english_in(text) - NAMES:
                english.setdefault(text, screen)
    assert not english, pformat(english, width=200, sort_dicts=False)
    assert (phone("html").get_attribute("lang"), phone.trouble) == ("xx", [])
