"""The page says only what is known, in a phone's words."""

import re

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.test_keeping import lay_a_card
from tests.citydeck.page.tour import SLIP
from tests.helpers import ROOT, example

PHOTO = ROOT / "examples/simulated-photo.jpg"
CITY = example("sprawlopolis").replace("claim: 26\n", "")
# Notes the words that the shared picture is drawn with.
WATCH_PEN = """() => {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    written.push(text);
    fillText.call(this, text, ...rest);
  };
}"""
# Stands in for a proof that only ends if it is given longer.
SLOW_PROOF = """() => {
  const real = fetch;
  const lists = { problems: [], steps: [], checked: [], on_trust: [],
    checked: [], on_trust: [] };
  const check = { verdict: "undecided", ...lists, undecided: "No time.", out_of_time: true };
  window.fetch = async (url, options) => {
    if (url !== "api/verify" || (await options.body.text()).includes('"longer":true')) return real(url, options);
    return Response.json({ ...(await (await real("api/score", options)).json()), check });
  };
}"""


def covered_photo(folder):
    """The sample photo, with something lying on the middle of its city."""
    picture = Image.open(PHOTO).convert("RGB")
    x, y, radius = picture.width / 2, picture.height / 2, picture.width / 22
    ImageDraw.Draw(picture).ellipse((x - radius, y - radius, x + radius, y + radius), "white")
    picture.save(folder / "covered.jpg", quality=92)
    return folder / "covered.jpg"


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (SLIP, r"Illegal\. No result\. As entered: \d+ of 27\. Played on easy\."),
        (f"unsure: r2c3\n{CITY}", r"Undecided\. Unsure\. As read: \d+ of 27\. Played on easy\."),
    ],
    ids=["illegal", "unsure"],
)
def test_an_illegal_or_unsure_city_is_never_a_win_and_easy_is_named(phone, table, words):
    assert citydeck.score(f"difficulty: easy\n{table}")["winners"] == ["team"]
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(f"difficulty: easy\n{table}")
    phone.page.evaluate(WATCH_PEN)
    phone.share()
    phone.settle()
    phone.tap("Send the result")
    phone.settle()
    assert re.match(rf"Sprawlopolis\. {words}\n", phone.page.evaluate("navigator.clipboard.readText()"))
    phone.download("Picture")
    written = " ".join(phone.page.evaluate("written.filter(Boolean)"))
    assert ("Played on easy" in written, "Win" in written) == (True, False)
    phone.tap("@games")
    expect(phone(".recent small").first).to_have_text(re.compile(words))
    assert (
        sum(phone(".recent path").evaluate_all("(all) => all.map((e) => e.getAttribute('d').match(/M/g).length)")) == 48
    )


def test_a_photos_doubts_come_first_and_a_retake_keeps_the_difficulty(phone, tmp_path):
    phone.start()
    phone.tap("#next")
    phone.field("Difficulty").select_option("hard")
    phone.tap("Back")
    phone.choose_photo(covered_photo(tmp_path))
    phone.is_on("doubts")
    unsure = phone.marked("unsure")
    assert phone(".crop").count() == len(unsure) > 0
    phone.says(re.compile(r"What (lies|belongs) in these cells\?"), ".question >> nth=0")
    phone.choose_photo(PHOTO)
    phone.says("Valid", ".verdict")
    phone.holds(citydeck.score(PHOTO, difficulty="hard")["city"])
    assert (len(phone.stored("table")), phone("main .note").all_inner_texts()) == (1, [])
    phone.tap("#undo", "Settle doubts")
    while phone("[data-screen=doubts]").count():
        phone.page.get_by_role("button", name=re.compile("^(It is|They are)")).first.tap()
    phone.is_on("score")
    phone.settle()
    assert not re.search("[Uu]nsure|photo", phone("main").inner_text())


def test_a_guessed_cell_says_what_it_was_read_as(phone):
    phone.open(f"unsure: r2c3\n{CITY}")
    phone.tap("Settle doubts")
    phone.says(re.compile(r"Read as [^.]+\."), ".guess")
    phone.tap("It is right")
    phone.holds(CITY)


def test_empty_cells_are_settled_together(phone):
    phone.open(f"unsure: r0c3, r0c4, r0c5\n{CITY}")
    phone.tap("Settle doubts", "They are all empty")
    phone.holds(CITY)


def test_with_the_server_down_the_old_score_is_not_shown(phone):
    phone.open(CITY)
    phone.tap("#to-enter", "Blocks", "park")
    phone.page.route("**/api/*", lambda route: route.abort())
    phone.tap_cell(2, 3)
    expect(phone("#standing")).to_have_text("–")
    notice, controls = phone(".notice").bounding_box(), phone("main").bounding_box()
    assert notice["y"] >= controls["y"] + controls["height"]
    phone.tap("#to-score")
    phone.says("There is no score yet.")
    phone.page.unroute("**/api/*")


def test_a_search_that_ran_out_of_time_can_be_given_longer(phone):
    phone.page.evaluate(SLOW_PROOF)
    phone.open(example("urbo"))
    phone.tap("Try for longer")
    phone.says("Valid", ".verdict")
    phone.page.reload()
    phone.says("Valid", ".verdict")


def test_a_card_that_is_laid_twice_is_marked_at_once(phone):
    lay_a_card(phone)
    phone.tap_card("Iew Csw P Rns")
    phone.tap_cell(2, 2)
    phone.tap("Lay it on top")
    assert phone.marked("twice") == []
    phone.tap_card("Rew Cew Isw P")
    phone.tap_cell(0, 3)
    phone.says("The marked card is laid twice.")
    assert phone.marked("twice") == ["0,3", "0,4", "1,1", "1,2", "1,3", "1,4", "2,1"]


@pytest.mark.parametrize(
    ("table", "verdict", "start"),
    [(SLIP, "Illegal", "No result."), (f"unsure: r2c3\n{CITY}", "Undecided", "Unsure.")],
    ids=["illegal", "unsure"],
)
def test_the_screen_the_shared_text_and_the_sheet_agree(phone, table, verdict, start):
    """On easy, the totals alone would win."""
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(f"difficulty: easy\n{table}")
    phone.says(verdict, ".verdict h2")
    headline = phone(".outcome").inner_text()
    phone.tap("#to-share", "Send the result")
    phone.settle()
    shared = phone.page.evaluate("navigator.clipboard.readText()")
    pages = pypdfium2.PdfDocument(phone.download("Score sheet"))
    sheet = " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())
    assert headline.startswith(start)
    assert shared.startswith(f"Sprawlopolis. {verdict}. {headline}\n")
    assert headline in sheet and verdict.lower() in sheet.lower()
    assert not re.search(r"\bWin\b", " ".join([headline, shared, sheet]))
