"""The walk through the screens of deals, standings, the coach and the log."""

from tests.helpers import ROOT, example


def league_tour(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Hold to a deal")
    yield "holding to a deal"
    phone.tap("Back", "Coach")
    yield "the coach"
    phone.tap("Back", "#to-tables", "Deals")
    yield "deals"
    phone.tap("Today's deal", "summary")
    yield "a deal"
    phone.tap("Play", ".play-hand button >> nth=0", ".cell.legal >> nth=0", ".chips button >> nth=0")
    yield "a game in progress"
    phone.tap("#to-deals", "No deal: play with real cards", "1 The Outskirts", "2 Bloom Boom", "3 Go Green", "#done")
    phone.says("starts the city")
    yield "telling a card"
    phone.tap("#to-tables", "Log")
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
