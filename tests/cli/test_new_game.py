"""`cards new`, with few games. docs/figures.md has the balance at its full length."""

import json

import pypdfium2
import pytest

import citydeck
from benchmarks.colours import SIGHTS, nearest_pair
from scorer.database.load import Database, load
from scorer.opolis.inventing.draft import GameDraft
from scorer.opolis.inventing.ideas import IDEAS
from scorer.opolis.inventing.looks import COLOURS, ROAD_COLOUR, looks
from tests.helpers import ROOT, points, run, wording_of
from tests.paper import text_of

FIVE = "atoll,bay,coral,dune,harbour"


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr("citydeck.workers.cores", lambda: 1)


def done(*arguments, stdin=None):
    result = run(*arguments, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def cards_of(draft):
    database = Database(draft.text()).check()
    return database.deck(database.game(draft.name)).cards


@pytest.mark.slow
@pytest.mark.parametrize(
    ("zones", "file"),
    [("Forest, Lake, Village", "a.yaml"), (FIVE, "a.xlsx"), ("ash,aspen,alder,éa,xi,no,null,road", "a.yaml")],
)
def test_a_new_game_is_checked_printed_dealt_played_and_verified(here, zones, file):
    cards = "--cards", file
    assert f"citydeck print reef --cards {file}" in done(
        "cards", "new", "reef", "--zones", zones, "--out", file, "--games", 6
    )
    checked = done("cards", "check", file)
    assert "Reef has 18 faces" in checked and "same face" not in checked and "no example" not in checked
    deck = load(file).deck(load(file).game("reef"))
    assert len(deck.ruleset.zones) == zones.count(",") + 1
    assert len({wording_of(card) for card in deck.cards.values()}) == 18

    done("print", "reef", *cards)
    printed = text_of(*pypdfium2.PdfDocument(here / "output/reef.pdf"))
    assert all(card.name in printed for card in deck.cards.values())
    assert "Add the amounts marked “Target”" in printed

    deal = json.loads(done("deal", "--game", "reef", "--seed", "a", "--json", *cards))
    assert deal["target"] == sum(deck.cards[number].target for number in deal["conditions"])
    par = json.loads(done("coach", "-", "--json", "--time-limit", 0, *cards, stdin=deal["city"]))["par"]
    assert citydeck.verify(par["city"], cards=file, claim=par["total"], time_limit=120)["verdict"] == "valid"


@pytest.mark.slow
def test_a_seed_always_gives_the_same_game_and_no_file_is_replaced_unasked(here):
    def made(*flags):
        done("cards", "new", "Coral Reef", "--zones", FIVE, "--games", 6, *flags)
        return (here / "coralreef.yaml").read_text()

    first = made()
    assert "exists" in run("cards", "new", "Coral Reef", "--zones", FIVE).stderr
    assert made("--force") == first != made("--force", "--seed", 2)


def test_a_card_that_is_dead_weak_or_overwhelming_is_mended():
    draft = GameDraft("reef", FIVE.split(","), "1")
    draft.conditions = [condition._replace(scale=2) for condition in draft.conditions]
    before = [*draft.conditions]
    results = [(10, 1), (3, 0.9), (24, 1), (0, 0), (12, 0.3)]
    assert [draft.mend(number, *own) for number, own in enumerate(results, 1)] == [False, True, True, True, True]
    assert draft.conditions[:3] == [before[0], before[1]._replace(scale=4), before[2]._replace(scale=1)]
    assert not {own.idea for own in before} & {own.idea for own in draft.conditions[3:5]}


@pytest.mark.parametrize("zones", ["up,down,across", FIVE])
def test_every_idea_makes_a_card_with_an_example(zones):
    draft, seen = GameDraft("reef", zones.split(","), "1"), set()
    for _ in range(2):
        seen |= {condition.idea for condition in draft.conditions}
        assert all(card.worked_example().points for card in cards_of(draft).values())
        for number in range(1, 10):
            draft.mend(number, 0, 0)
    assert seen == {*IDEAS}


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_colours_stay_apart(sight):
    assert nearest_pair({**COLOURS, "road": ROAD_COLOUR}, sight)[0] > 15


def test_a_zone_keeps_its_initial_and_a_colour_that_suits_it():
    found = looks(["lava", "lakes", "ash", "лес"])
    assert [look.letter for look in found.values()] == ["L", "K", "A", "B"]
    assert (found["lakes"].colour, found["lakes"].icon) == (COLOURS["blue"], "waves")


@pytest.mark.parametrize(
    ("name", "zones", "words"),
    [
        ("reef", "bay,dune", "3 to 8 zones, not 2"),
        ("reef", "bay,dune,Bay", "used twice"),
        ("reef", "bay,dune,coral reef", "coral reef"),
        ("reef", "bay,dune,{a: [", "{a: ["),
        ("reef", "bay,dune,total", "total"),
        ("reef", "bay,dune,most", "most"),
        ("urbo", FIVE, "built-in game"),
        ("7 seas", FIVE, "a letter first"),
    ],
)
def test_a_bad_name_is_refused_at_once(here, name, zones, words):
    result = run("cards", "new", name, "--zones", zones)
    assert (result.exit_code, [*here.glob("*.yaml")]) == (2, [])
    assert words in result.stderr


def test_the_manuals_cards_fit_the_game_that_it_makes(here):
    cards = (ROOT / "docs/rulesets.md").read_text().split("```yaml\n")[1].split("```")[0]
    text = GameDraft("alpenglow", ["slope", "forest", "lodge", "village", "lake"], "1").text()
    first, fifth = text.index("    - number: 1\n"), text.index("    - number: 5\n")
    (here / "mine.yaml").write_text(text[:first] + cards + text[fifth:])
    checked = done("cards", "check", "mine.yaml")
    assert "18 faces" in checked and "same face" not in checked and "no example" not in checked
    scored = citydeck.score("conditions: 1, 2, 3\nSns . .\nVns Lns A", cards=here / "mine.yaml")
    assert [points(scored)[f"condition-{number}"] for number in (1, 2, 3)] == [2, -2, 2]
