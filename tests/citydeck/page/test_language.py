"""The page in a made-up language: whatever English is left has not gone through the catalogue."""

import re
from itertools import chain
from pprint import pformat

import pypdfium2
import pytest
from playwright.sync_api import expect

from scorer.languages.catalogue import shipped
from tests import made_up_language
from tests.citydeck.page.phones import Phone, new_context, served_and_in_the_app, serving
from tests.citydeck.page.tour import tour
from tests.helpers import example
from tests.made_up_language import english_in, translated
from tests.paper import text_of

NAMES = {"English", "Deutsch", "Ada", "Ben", "Cy", "Wilhelmina", "Rome", "Urbo"}
# What the tour's tables and files hold stays as it was given: a mistyped block, titles, the files' own
# names, a temple's own name, and the numerals on Rome's decks.
GIVEN = re.compile(r"'Qew'|Café|Deal \d|\w+\.txt|LICENSE|Temple|\b(II|III|IV)×")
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


def answers_asked_for(phone):
    """What the tour leaves out because it takes a search."""
    phone.open(example("sprawlopolis"))
    phone.tap("Add to my log")
    yield "a logged game"
    phone.tap("Coach", "What would have scored more?")
    yield "a better place"
    phone.tap("Back", "#to-conditions", "How hard is this?")
    phone('#hardness[aria-busy="false"]').wait_for()
    yield "how hard it is"
    phone.tap("#done", "@play")
    phone.tap("Other deals")
    phone.field("A seed: any word").fill("1")
    phone.tap("Deal", "Play", "Hint")
    yield "a hint"


@pytest.fixture
def made_up_phone(browser, tmp_path, monkeypatch):
    """The browser lacks the language, so dates are in the phone's own style, which in Japanese has no letters."""
    monkeypatch.setenv("CITYDECK_LANGUAGE", str(made_up_language.write(tmp_path)))
    with serving() as (_, address), new_context(browser, locale="ja-JP") as context:
        yield MadeUpPhone(context, address)


def test_no_screen_has_any_english(made_up_phone):
    phone, english = made_up_phone, {}
    for screen in chain(tour(phone), answers_asked_for(phone)):
        phone.settle()
        for text in phone.page.evaluate(TEXTS):
            if english_in(GIVEN.sub("", text)) - NAMES:
                english.setdefault(text, screen)
    assert not english, pformat(english, width=200, sort_dicts=False)
    assert (phone("html").get_attribute("lang"), phone.trouble) == ("xx", [])


def test_numbers_take_their_plural_form_and_a_value_stays_text(phone):
    phone.settle()
    said = phone.page.evaluate(
        """async () => {
          const { t } = await import("./static/state/catalogue.js");
          const counts = [0, 1, 2, 101, 1001].map((count) => t("{count:# entry|# entries}", { count }));
          const lists = [[4], [4, 11, 13]].map((hand) => t("{hand:and}", { hand }));
          return [...counts, ...lists, t("Remove {name}", { name: "$& {name} #" })];
        }"""
    )
    counts = ["0 entries", "1 entry", "2 entries", "101 entries", "1001 entries"]
    assert said == [*counts, "4", "4, 11 and 13", "Remove $& {name} #"]


@served_and_in_the_app
def test_the_switch_changes_pythons_answers_and_the_kits_and_outlasts_a_reload(phone):
    german = shipped("de").section("cards")["Looping Lanes"]
    phone.field("Language").select_option("de")
    expect(phone("html")).to_have_attribute("lang", "de")
    phone.open(example("sprawlopolis"))
    phone.says(german, ".lines")
    phone.tap("@kits")
    assert german in text_of(*pypdfium2.PdfDocument(phone.download(".game >> nth=0")))
    phone.go_home()
    phone("header select").select_option("en")
    expect(phone("html")).to_have_attribute("lang", "en")


def test_the_page_follows_the_browsers_language(browser, address):
    for locale, code in ("de-AT", "de"), ("fr-FR", "en"):
        with new_context(browser, locale=locale) as context:
            expect(Phone(context, address)("header select")).to_have_value(code)


def test_my_games_follows_the_language_whichever_a_table_was_scored_in(phone):
    phone.open("game: rome\nplayer: Ada\nfarm R2 aqueduct aqueduct\nplayer: Ben\nfarm R2")
    phone.says("Illegal", ".verdict")
    german, english = ("de", "Kein Ergebnis", r"\d\d\.\d\d\.\d{4}"), ("en", "Illegal. No result", r"\w{3} \d+, \d{4}")
    for code, outcome, date in german, english:
        phone.go_home()
        phone("header select").select_option(code)
        expect(phone("html")).to_have_attribute("lang", code)
        phone.tap("#to-games")
        phone.says(outcome, "#games")
        phone.says(re.compile(date), "#games")
