"""The link that sends a play to the BG Stats app. Its fields are second-hand, and have not been tried against it."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import cast
from urllib.parse import quote

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import Play
from scorer.languages.speaker import Speaker
from scorer.league.identity import names_in
from scorer.league.plays import ranks_by_total
from scorer.opolis.deck import Deck

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_NOON = "12:00"  # For a play with only a date, which then keeps its day in UTC.


def bg_stats_link(play: Play, database: Database) -> str:
    """The play's time is taken to be this device's local time."""
    if play.game not in database.games:
        raise CitydeckError(Fact("league.game-lacking", game=play.game))
    game = database.game(play.game)
    played = datetime.fromisoformat(f"{play.date} {play.time or _NOON}")
    cards = cast(Deck, database.deck(game)).cards if game.has_deals else {}
    about = {"name": game.title, "sourceGameId": game.name, "highestWins": not game.fewest_wins, "noPoints": False}
    data = {
        "sourceName": "citydeck",
        "sourcePlayId": play.id,
        "playDate": f"{played.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "comments": "; ".join(_comments(play)),
        "board": ", ".join(f"{n} {cards[n].name}" if n in cards else str(n) for n in play.conditions),
        "game": about | {"bggId": game.bgg_id} if game.bgg_id else about,
        "players": [*_players(play, game.fewest_wins)],
    }
    return _ADDRESS + quote(json.dumps(data, separators=(",", ":")), safe="")


def _comments(play: Play) -> Iterator[str]:
    if play.target is not None:
        yield from (f"{total}/{play.target}" for total in play.totals.values())
    if play.difficulty not in ("", "normal"):
        yield play.difficulty
    if play.verdict != "valid":
        yield play.verdict
    yield from filter(None, (play.assisted and Speaker().say("league.help-had", assisted=play.assisted), play.title))


def _players(play: Play, fewest_wins: bool) -> Iterator[dict[str, object]]:
    """Each member of a team gets its total."""
    ranks = play.ranks or ranks_by_total(play.totals, play.winners, fewest_wins)
    for player, total in play.totals.items():
        for name in [player] if play.target is None else names_in(play.players) or ["Me"]:
            result = {"score": total, "rank": ranks.get(player, 1), "winner": player in play.winners}
            yield {"name": name, "sourcePlayerId": name.casefold(), **result, "startPlayer": False}
