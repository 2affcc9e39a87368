import json

from citydeck.page import standings
from citydeck.page.entries import entry_of
from citydeck.page.request import Request
from scorer.database.load import load
from scorer.reading.tables import read_text
from tests.helpers import example


def test_only_the_entries_that_changed_are_proven_again(monkeypatch):
    proven, judged = [], standings.judged
    monkeypatch.setattr(
        standings, "judged", lambda origin, *more: proven.append(origin.source) or judged(origin, *more)
    )

    def ranked(**players):
        tables = {
            own: read_text(f"players: {name}\n{example('sprawlopolis')}", load()) for own, name in players.items()
        }
        sent = [{"source": source, "entry": entry_of(table)} for source, table in tables.items()]
        return standings.shown(Request({}, load(), json.dumps(sent).encode()))["markdown"]

    first = ranked(one="Ada", two="Ben")
    assert (ranked(one="Ada", two="Ben"), proven) == (first, ["one", "two"])
    assert first.count("same city") == 2
    assert (ranked(one="Ada", two="Cy"), proven[2:]) == (first.replace("Ben", "Cy"), ["two"])
