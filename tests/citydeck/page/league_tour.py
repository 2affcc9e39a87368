"""The walk through the screens of play, the coach, the statistics and the club."""

from tests.helpers import ROOT, example


def league_tour(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Check against a deal")
    yield "holding to a deal"
    phone.tap("Coach")
    yield "the coach"
    phone.tap("@play")
    yield "ways to play"
    phone.tap("Today's deal", "summary")
    yield "a deal"
    phone.tap("Play", ".play-hand button >> nth=0", ".cell.legal >> nth=0")
    yield "a game in progress"
    phone.tap("#to-home")
    yield "home, with a game to go on with"
    phone.tap("@play", "With real cards", "1 The Outskirts", "2 Bloom Boom", "3 Go Green", "#done")
    phone.says("starts the city")
    yield "telling a card"
    phone.tap("@games")
    phone('[aria-label="Import"]').set_input_files(ROOT / "tests/cases/log-v1.json")
    phone.says("5 games")
    phone.tap("Statistics")
    yield "statistics"
    phone.tap("@club")
    yield "an empty club"
    files = [ROOT / "examples/season/chat.txt", *sorted(ROOT.glob("examples/*.txt")), ROOT / "LICENSE"]
    phone('[aria-label="Add files"]').set_input_files(files)
    phone.says("LICENSE")
    phone.settle()
    phone.tap("Put away")
    yield "standings"
    phone.tap(".entrant summary >> nth=1")
    yield "entries"
