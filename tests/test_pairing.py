"""The retail pairing and the house one: in the proof, in print and in photos."""

import random
import re

import pypdfium2
import pytest
from PIL import Image

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import deal
from citydeck.page import opening, scoring
from citydeck.page.request import Request
from pnp.draw.pen import Look
from scorer.database.load import load
from scorer.opolis import verify
from scorer.results import OutOfTime
from tests.helpers import ROOT, database, deck_of, example, refusal, run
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
    assert f"15. Card {back} at" in run("verify", "-", "--cells", "--time-limit", 60, stdin=text).stdout


@pytest.mark.parametrize("seed", range(5))
def test_a_retail_game_uses_every_card_but_its_conditions(seed):
    game = deal(DECK, seed, pairing="retail")
    build = citydeck.verify(game.text("retail"), time_limit=60)["build"]
    assert {move["back"]: move["card"] for move in build} == {
        back: face for back, face in BEHIND.items() if back not in game.conditions
    }


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("pairing", ["retail", "citydeck"])
def test_with_no_deck_line_an_honest_games_build_lays_no_condition_card(pairing, seed):
    game = deal(DECK, seed, pairing=pairing)
    found = citydeck.verify(game.text(), time_limit=60)
    assert found["pairing"] in ("retail", pairing) and "deck" not in found["city"]
    behind = BEHIND if found["pairing"] == "retail" else {number: number for number in BEHIND}
    laid = {move["back"]: move["card"] for move in found["build"]}
    assert laid == {back: face for back, face in behind.items() if back not in game.conditions}


@pytest.mark.parametrize(
    ("conditions", "pairing", "back", "words"),
    [("1, 2, 3", "retail", 14, "retail"), ("1, 2, 7", "retail", 14, "retail"), ("1, 2, 14", "citydeck", 7, "house")],
)
def test_retail_is_tried_first_and_the_verdict_names_the_pairing(conditions, pairing, back, words):
    found = verified(f"conditions: {conditions}")
    assert (found["pairing"], found["build"][-1]["back"], found["on_trust"]) == (pairing, back, [])
    assert f"the {words} pairing" in found["checked"][0]


def test_a_city_that_neither_pairing_builds_is_illegal_unless_the_check_is_turned_off():
    found = verified("conditions: 1, 7, 14")
    assert (found["verdict"], found["pairing"]) == ("illegal", None)
    assert "other side of a condition card" in found["problems"][0]["message"]
    unchecked = verified("conditions: 1, 7, 14", deck="any")
    for source in unchecked["city"], unchecked["code"]:
        again = citydeck.verify(source, time_limit=60)
        assert (again["verdict"], again["pairing"], len(again["on_trust"])) == ("valid", "any", 1)
    assert run("verify", "-", "--deck", "retail", "--time-limit", 60, stdin=unchecked["code"]).exit_code == 1
    assert "deck: any" in run("score", found["code"], "--deck", "any", "--json").stdout


def test_a_pairing_that_is_slow_to_decide_does_not_hold_up_the_other(monkeypatch):
    def prove(state, deck, deadline):
        if state.pairing == "retail":
            raise OutOfTime
        return real(state, deck, deadline)

    real = verify._prove
    monkeypatch.setattr(verify, "_prove", prove)
    assert verified("conditions: 1, 2, 14")["pairing"] == "citydeck"
    assert citydeck.verify(f"conditions: 1, 2, 7\n{FACE_7}", time_limit=0.3)["verdict"] == "undecided"


def test_only_a_deal_can_turn_the_check_off_for_its_tables(here):
    table = f"conditions: 1, 7, 14\ndeck: any\n{FACE_7}"
    for line, exit_code in ("", 1), ("deck: any", 0):
        (here / "deal.txt").write_text(f"game: sprawlopolis\nconditions: 1, 7, 14\n{line}")
        assert run("verify", "-", "--deal", "deal.txt", "--time-limit", 60, stdin=table).exit_code == exit_code


def test_the_page_checks_a_stored_not_stated_and_keeps_a_files_any():
    entry = opening.read(Request({}, load(), f"conditions: 1, 7, 14\ndeck: any\n{FACE_7}".encode()))["entry"]
    stored = {**entry, "keys": {**entry["keys"], "deck": "any"}}
    answers = [scoring.verify(Request({"entry": own}, load())) for own in (entry, stored)]
    assert [(own["check"]["verdict"], "deck: any" in own["city"]) for own in answers] == [
        ("valid", True),
        ("illegal", False),
    ]


def test_the_coach_numbers_a_card_in_the_pairing_that_built_the_city():
    text = example("sprawlopolis")
    stated, unstated = (run("coach", "-", "--json", stdin=own).stdout for own in (text, text.replace("deck:", "#")))
    assert re.findall(r'"back": \d+', unstated) == re.findall(r'"back": \d+', stated) != []


def test_the_deck_flag_in_other_games():
    assert "deck: retail" in citydeck.score(example("rome"), deck="retail")["city"]
    assert "--deck does not apply" in citydeck.score(example("urbo"), deck="any")["warnings"][0]


def test_an_illegal_that_rests_on_the_pairing_alone_says_so():
    assert verified("conditions: 1, 2, 7\ndeck: retail")["verdict"] == "valid"
    [alone] = verified("conditions: 1, 2, 14\ndeck: retail")["problems"]
    [anyway] = verified("conditions: 1, 2, 14\ndeck: retail", "P P\nP P")["problems"]
    assert ["other side of a condition card" in problem["message"] for problem in (alone, anyway)] == [True, False]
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
    assert verified("conditions: 1, 2, 7", cards=old)["verdict"] == "undecided"  # It may be a bought deck.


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
@pytest.mark.parametrize(("deck", "version", "sign"), [("retail", 2, "R"), ("citydeck", 1, "H")])
def test_a_printing_is_named_on_its_cards_and_its_sheet(here, deck, version, sign):
    assert run("print", "sprawlopolis", "--deck", deck).exit_code == 0
    pages = list(pypdfium2.PdfDocument(here / "output/sprawlopolis.pdf"))
    assert f"CITYDECK:{version}:SPRAWLOPOLIS:7" in [symbol.text for symbol in codes(pages[3])]
    assert re.findall(r"SPRAWLOPOLIS (\w)\b", text_of(pages[3])) == [sign] * 9
    assert "print only as citydeck" in run("print", "urbo", "--deck", "retail").stderr


@pytest.mark.photo
@pytest.mark.parametrize(
    ("printings", "deck"),
    [
        (["retail"] * 3, "deck: retail"),
        (["citydeck"] * 3, "deck: citydeck"),
        (["retail", "citydeck", "retail"], "deck: any"),
    ],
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
