"""The score, Check, the rules, and what can be shared."""

from io import BytesIO

import pypdfium2
import qrcode
from PIL import Image
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import served_and_in_the_app
from tests.citydeck.page.tour import SLIP
from tests.helpers import deck_of, example, wording_of

CITY = example("sprawlopolis")


def scan(phone, text):
    file = BytesIO()
    qrcode.make(text).save(file)
    phone.tap("@start")
    picture = {"name": "code.png", "mimeType": "image/png", "buffer": file.getvalue()}
    phone('label:has-text("Scan a code") input').set_input_files(picture)


def test_lines_light_their_cells_and_a_wrong_claim_says_by_how_much(phone):
    phone.open(CITY)
    phone.tap('.line:has-text("#14 Looping Lanes")')
    loop = citydeck.score(CITY)["results"][0]["lines"][-1]
    assert phone.marked("highlighted") == [f"{row},{column}" for row, column in loop["cells"]] != []
    phone.tap('.line:has-text("Roads") >> nth=0', '.part:has-text("a road of 2 sections") >> nth=0')
    expect(phone(".highlighted")).to_have_count(2)
    phone.field("What you counted").fill("-")
    phone.holds(CITY.replace("claim: 26\n", ""))
    phone.field("What you counted").fill("29")
    phone.says("3 too high", ".verdict")
    phone.tap("Take the claim back")
    phone.holds(CITY.replace("claim: 26\n", ""))
    phone.field("What you counted").fill("+26")
    phone.says("Your 26 matches.", ".verdict")
    phone.tap("Next card")
    expect(phone(".pinned .tile")).to_have_count(4)


def test_a_slip_is_marked_where_it_can_be_mended_and_is_one_tap_to_accept(phone):
    phone.open(SLIP)
    phone.tap("Mend it on the grid")
    assert phone.marked("problem") == phone.marked("selected") == ["1,5"]
    expect(phone(".slip img")).to_have_count(2)
    phone.tap(".slip", "#to-score")
    phone.says("Valid", ".verdict")
    phone.holds(CITY)


def test_doubt_travels_until_each_cell_is_set_or_confirmed(phone):
    unsure = f"unsure: r0c4, r2c3, city\n{CITY}"
    phone.open(unsure)
    phone.holds(unsure)
    phone.says("Undecided", ".verdict")
    phone.share()
    assert citydeck.verify(phone.download("Score sheet"), time_limit=60)["verdict"] == "undecided"
    phone.tap("Back", "Settle doubts")
    assert phone.marked("unsure") == ["0,4", "2,3"]
    phone.tap("It is empty")
    phone.holds(f"unsure: r2c3, city\n{CITY}")
    phone.tap("Change it", "industrial, road north to south", "Show me", "It is")
    phone.says("Valid", ".verdict")


def test_a_doubt_about_the_claim_is_settled_by_entering_it_or_saying_there_is_none(phone):
    bare = CITY.replace("claim: 26\n", "")
    phone.open(f"unsure: claim\n{bare}")
    phone.field("What you counted").fill("26")
    phone.holds(CITY)
    phone.tap("#undo", "#to-enter", "Show me", "No claim")
    phone.holds(bare)


def test_the_verdict_says_what_was_checked_and_what_was_taken_on_trust(phone):
    phone.open(CITY.replace("deck: citydeck\n", ""))
    phone.says("(the house pairing)", ".verdict")
    phone.says("Your 26 matches.", ".verdict")
    phone.open("game: rome\nplayer: Mum\ncoins: 900\nfarm R2")
    phone.says("Taken on trust: the coins (Mum 900).", ".verdict")


def test_a_result_goes_out_as_a_link_as_text_and_as_a_picture(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(CITY)
    phone.holds(CITY)
    link = phone.page.url
    phone.share()
    for way, start in ("Link", link), ("Send the result", "Sprawlopolis. Valid. Loss: 26 is 1 short"):
        phone.tap(way)
        phone.settle()
        copied = phone.page.evaluate("navigator.clipboard.readText()")
        assert (copied[: len(start)], copied[-len(link) :]) == (start, link)
    picture = Image.open(phone.download("Picture")).convert("RGB")
    greens = sum(count for count, (r, g, b) in picture.getcolors(10**6) if g > r + 25 and g > b + 25)
    assert 0.03 < greens / (picture.width * picture.height) < 0.2  # A quarter of the city is parks.


@served_and_in_the_app
def test_the_sheet_and_a_kit_download(phone):
    phone.open(example("urbo"))
    phone.share()
    phone.field("Paper").select_option("letter")
    assert citydeck.score(phone.download("Score sheet"))["city"] == example("urbo")
    phone.tap("@kits")
    assert pypdfium2.PdfDocument(phone.download("Urbo kit"))[0].get_size() == (612, 792)


@served_and_in_the_app
def test_a_sheets_code_opens_its_table_and_a_cards_code_its_rule(phone):
    scan(phone, citydeck.score(example("rome"))["code"])
    phone.holds(example("rome"))
    scan(phone, "CITYDECK:1:SPRAWLOPOLIS:11")
    phone.says(wording_of(deck_of("sprawlopolis").cards[11]), "main")
    expect(phone(".example img").first).to_be_visible()
    phone.page.goto(f"{phone.address}#CITYDECK:1:ROME:R4")
    phone.says("Villa", "main")


def test_the_result_leads_and_its_main_action_is_in_view(phone):
    for game in "sprawlopolis", "urbo", "rome":
        phone.open(example(game))
        parts = [phone(part).bounding_box()["y"] for part in (".outcome", ".verdict", ".own-count", ".lines")]
        assert parts == sorted(parts)
        for part in ".outcome", ".verdict", ".actions .primary":
            expect(phone(part)).to_be_in_viewport(ratio=1)


def test_the_rules_picture_each_card(phone):
    phone.tap("@start", "Rome", "#to-rules", "House buildings")
    expect(phone(".listed-card > .tile img")).to_have_count(len(deck_of("rome").buildings))
    assert "Id:" not in phone("main").inner_text()
    phone.tap("@start", "Sprawlopolis", "#to-rules", "Conditions")
    expect(phone(".listed-card .example")).to_have_count(18)
