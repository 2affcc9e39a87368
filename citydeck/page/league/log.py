"""The log on the page. The browser keeps its games, and sends them as a question's file."""

import json
from datetime import date

from citydeck.log import headline_of, outcome_of, tally_listings, title_of
from citydeck.page.entries import entered_from
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import PROOF_SECONDS, table_of
from scorer.formats import log
from scorer.league.tally import logged, tally
from scorer.referee import report

_LONG = 500_000  # Bytes: about a thousand games.


def is_long(request: Request) -> bool:
    return len(request.file) > _LONG


def stored_games(request: Request) -> list[log.Logged]:
    """The oldest first."""
    try:
        games = json.loads(request.file)
    except (ValueError, RecursionError):
        raise Malformed("Expected a list of games.") from None
    return sorted(log.from_json(games), key=lambda game: game.date)


def checked(request: Request) -> Json:
    try:
        today = date.fromisoformat(request.text("today") or "")
    except ValueError:
        raise Malformed("Expected 'today' to be a date.") from None
    game = logged(report.verify(table_of(entered_from(request.values), request), PROOF_SECONDS), today)
    return {"game": game._asdict(), "outcome": outcome_of(game)}


def shown(request: Request) -> Json:
    games = stored_games(request)
    found = tally(games, request.database)
    return {
        "headline": headline_of(found),
        "listings": [{"heading": heading, "rows": rows} for heading, rows, _ in tally_listings(found)],
        "combinations": list(found.combinations.items()),
        "games": [{"id": g.id, "name": g.title or title_of(g.game), "outcome": outcome_of(g)} for g in games[::-1]],
    }


def exported(request: Request) -> Json:
    return {"text": log.encode(stored_games(request)).decode()}


def imported(request: Request) -> Json:
    return {"games": [game._asdict() for game in log.decode(request.file)]}
