"""The walk through the screens of deals, standings, the coach and the log."""

from tests.helpers import ROOT, example


def league_tour(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Hold to a deal")
    yield "holding to a deal"
    phone.tap("Back", "Coach", "summary")
    yield "the coach"
    phone.tap("Card 1", "Best moves")
    phone.says("The best moves")
    yield "hints"
    phone.tap("Back", "#to-tables", "Deals")
    yield "deals"
    phone.tap("Today's deal", "summary")
    yield "a deal"
    phone.tap("Call the cards", "Next card")
    yield "calling the cards"
    phone.tap("Back", "Back", "Back", "Log")
    phone('[aria-label="Import"]').set_input_files(ROOT / "tests/cases/log-v1.json")
    phone.says("5 games")
    yield "the log"
    phone.tap("Back", "Standings")
    phone('[aria-label="Add files"]').set_input_files([*sorted(ROOT.glob("examples/*.txt")), ROOT / "LICENSE"])
    phone.says("LICENSE")
    yield "entries"
    phone.tap("Rank them")
    phone.says("Left out")
    yield "standings"
