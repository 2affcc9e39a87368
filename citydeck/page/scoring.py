"""What the page is told about an entry: the command line's JSON in a phone's words, and what it needs to draw."""

from collections.abc import Iterable, Mapping
from typing import cast

from citydeck.page.entries import city_file, entered_from
from citydeck.page.request import Json, Request, error_text
from citydeck.page.tiles import looks
from scorer.entering import Entered, entering_of
from scorer.errors import CitydeckError
from scorer.grid import Cell
from scorer.reading.tables import read_text
from scorer.referee import report
from scorer.results import Check, Problem
from scorer.table import Table
from scorer.wording.voice import PLAIN, Speaker, Voice

PROOF_SECONDS = 10  # Longer than a command's, since a phone is slower and must first load the solver.
_MOST_SLIPS = 3
_PICTURED = Voice(phrases={"repairs": ""})  # The page shows each slip as a picture instead.


def table_of(entered: Entered, request: Request) -> Table:
    if entered.game:
        game = request.database.game(entered.game)
        entering_of(game).to_keys(entered, request.database.deck(game))
    return read_text(city_file(entered), request.database)


def score(request: Request) -> Json:
    return _answer(request, check=False)


def verify(request: Request) -> Json:
    return _answer(request, check=True)


def _answer(request: Request, check: bool) -> Json:
    """An entry that cannot be scored yet still gets its hints and, if it can be read, its code."""
    entered = entered_from(request.values)
    owners = {player.name: player.id for player in entered.players}
    answer: Json = {"owners": owners}
    table = scored = None
    try:
        table = table_of(entered, request)
        answer |= {"game": table.game.name, "code": table.code, "city": table.city}
        if not table.missing:
            scored = report.verify(table, PROOF_SECONDS) if check else report.score(table)
            answer |= _told(scored, owners)
    except CitydeckError as error:
        answer["lacking"] = error_text(error)
    game = table.game if table else request.database.game(entered.game)
    deck = table.deck if table else request.database.deck(game)
    hints = entering_of(game).hints(entered, deck, table.state if table else None, scored.score if scored else None)
    texts = [text for part in (entered.shared, *entered.players) for text in part.grid.values()]
    texts += cast(Iterable[str], hints.pop("tiles", ()))
    return answer | {"hints": hints, "tiles": looks(game, deck, texts, table.boards if table else ())}


def _told(scored: report.Report, owners: Mapping[str, str]) -> Json:
    say = scored.table.speaker(_PICTURED)
    notes = [{"heading": say(note.heading), "lines": [*map(say, note.lines)]} for note in scored.score.notes]
    told = {"report": scored.as_json("page", PLAIN), "notes": notes}
    return told | {"check": _check(scored.check, say, owners)} if scored.check else told


def _check(check: Check, say: Speaker, owners: Mapping[str, str]) -> Json:
    def problem(found: Problem, lead: str = "") -> Json:
        slips = cast(Mapping[Cell, str], found.fact.values.get("slips", {}))
        return {
            "message": lead + say(found.message),
            "owner": owners.get(found.player or "", ""),
            "places": found.cells,
            "slips": [{"place": cell, "text": text} for cell, text in slips.items()][:_MOST_SLIPS],
        }

    return {
        "verdict": check.verdict,
        "problems": [*map(problem, check.problems), *(problem(found, "As it was read: ") for found in check.doubtful)],
        "undecided": say(check.undecided),
        "steps": [{"text": say(step.fact), "lays": list(step.lays.items())} for step in check.build or ()],
    }
