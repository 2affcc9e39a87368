"""The retail pairing and the house one: in the proof, in print and in photos."""

import random

import pypdfium2
import pytest
from PIL import Image

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import deal
from pnp.draw.pen import Look
from tests.helpers import ROOT, database, deck_of, refusal, run
from tests.paper import codes, text_of

DECK = deck_of("sprawlopolis")
BEHIND = dict(enumerate((10, 15, 17, 13, 2, 3, 12, 9, 8, 1, 14, 11, 4, 7, 18, 6, 16, 5), 1))  # As owners report.
FACE_7 = "P Ins\nCew Rnw"


def verified(keys, grid=FACE_7, **options):
    return citydeck.verify(f"{keys}\n{grid}", time_limit=60, **options)


@pytest.mark.parametrize(("deck", "back"), [("any", 14), ("retail", 14), ("citydeck", 7)])
def test_people_are_shown_the_number_on_the_back(deck, back):
    text = f"conditions: 1, 2, 3\ndeck: {deck}\n{FACE_7}"
    last = citydeck.verify(text, time_limit=60)["build"][-1]
    assert (last["card"], last["back"]) == (7, back)
    assert f"15. Card {back} at" in run("verify", "-", "--time-limit", 60, stdin=text).stdout


@pytest.mark.parametrize("seed", range(5))
def test_a_retail_game_uses_every_card_but_its_conditions(seed):
    game = deal(DECK, seed, pairing="retail")
    build = citydeck.verify(game.text("retail"), time_limit=60)["build"]
    assert {move["back"]: move["card"] for move in build} == {
        back: face for back, face in BEHIND.items() if back not in game.conditions
    }


def test_an_illegal_that_rests_on_the_pairing_alone_says_so():
    assert verified("conditions: 1, 2, 7\ndeck: retail")["verdict"] == "valid"
    [alone] = verified("conditions: 1, 2, 14\ndeck: retail")["problems"]
    [anyway] = verified("conditions: 1, 2, 14\ndeck: retail", "P P\nP P")["problems"]
    assert ["retail pairing alone" in problem["message"] for problem in (alone, anyway)] == [True, False]
    assert "deck: retail" in verified("conditions: 1, 2, 7\ndeck: citydeck")["problems"][0]["message"]


def test_only_a_retail_tables_code_rests_on_the_pairing(tmp_path):
    cards = database(tmp_path, ("{1: 10, 2: 15,", "{1: 15, 2: 10,"))
    plain, retail = (verified(f"conditions: 1, 2, 3\ndeck: {deck}")["code"] for deck in ("any", "retail"))
    assert citydeck.score(plain, cards=cards)["code"] == plain
    assert "built-in cards" in refusal(retail, cards=cards)


def test_databases_with_a_broken_pairing_or_none(tmp_path):
    assert "each once" in refusal("P", cards=database(tmp_path, ("{1: 10,", "{1: 15,")))
    old = ROOT / "tests/cases/cards-v1.yaml"
    assert "no retail pairing" in refusal("game: sprawlopolis\ndeck: retail\nP", cards=old)
    assert verified("conditions: 1, 2, 3", cards=old)["build"][-1]["back"] == 7


def test_a_deleted_card_leaves_every_other_with_two_sides(tmp_path):
    text = (ROOT / "cards.yaml").read_text(encoding="utf-8")
    cards = database(tmp_path, (text[text.index("    - number: 14") : text.index("    - number: 15")], ""))
    assert verified("conditions: 1, 2, 3\ndeck: retail", cards=cards)["build"][-1]["back"] == 11


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "faces"), [((), BEHIND), (("--deck", "citydeck"), {n: n for n in BEHIND})])
def test_each_printed_condition_has_its_face_behind_it(here, flags, faces):
    assert run("print", "sprawlopolis", "--format", "png", "--dpi", 60, "--no-marks", *flags).exit_code == 0
    colours = {tuple(bytes.fromhex(zone.colour[1:])): name for name, zone in DECK.ruleset.zones.items()}
    for back, face in faces.items():
        front = Image.open(here / f"output/sprawlopolis/{back:02d}-front.png")
        quarters = [front.crop((x, y, x + 105, y + 75)) for y in (0, 75) for x in (0, 105)]
        zones = [max((n, colours[c]) for n, c in q.getcolors(9999) if c in colours) for q in quarters]
        assert [zone for _, zone in zones] == [block.zone for block in DECK.cards[face].face]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "version", "words"), [("retail", 2, "Retail pairing"), ("citydeck", 1, "House pairing")]
)
def test_a_printing_is_named_on_its_cards_and_its_sheet(here, deck, version, words):
    assert run("print", "sprawlopolis", "--deck", deck).exit_code == 0
    pages = list(pypdfium2.PdfDocument(here / "output/sprawlopolis.pdf"))
    assert f"CITYDECK:{version}:SPRAWLOPOLIS:7" in [symbol.text for symbol in codes(pages[3])]
    assert text_of(pages[3]).count(words) == 9
    assert "print only as citydeck" in run("print", "urbo", "--deck", "retail").stderr


@pytest.mark.photo
@pytest.mark.parametrize(
    ("printings", "deck"),
    [(["retail"] * 3, "deck: retail"), (["citydeck"] * 3, "deck: citydeck"), (["retail", "citydeck", "retail"], "")],
)
def test_a_photo_never_confuses_the_two_printings(printings, deck):
    rng, game = random.Random(1), deal(DECK, 2, 3)
    table = photos.sprawlopolis_table(game, rng)
    for at, (number, printing) in enumerate(zip(game.conditions, printings, strict=True), -3):
        table[at] = table[at]._replace(
            picture=photos.cut_out("sprawlopolis", Look(marks=True), printing)[f"{number:02d}"][1]
        )
    city = citydeck.score(photos.jpeg(photos.photograph(table, photos.Shot(1500, 10, 5, 0.5), rng)))["city"]
    assert city.split("\n")[1:3] == [f"conditions: {', '.join(map(str, sorted(game.conditions)))}", deck]
