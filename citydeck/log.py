"""The log, as the commands and the page show it."""

from collections.abc import Iterable, Iterator
from typing import Any

from citydeck.spreadsheet import csv_file
from scorer.database.load import Database, load
from scorer.facts import Fact, Message
from scorer.formats.log import COACH, HINTS, Play
from scorer.languages.speaker import PLAIN, Speaker
from scorer.league.listing import Listing, listing
from scorer.league.tally import Progress, Tally
from scorer.opolis.state import CHOICES

_COLUMNS = (
    *("id", "date", "time", "game", "title", "player", "total", "target", "rank", "won"),
    *("conditions", "difficulty", "verdict", "assisted", "code"),
)
_VERDICTS = {"illegal": Fact("league.is-illegal"), "undecided": Fact("league.is-undecided")}
_say = Speaker(PLAIN)


def title_of(game: str, database: Database) -> str:
    """A log may hold a game that the card database lacks."""
    return next((known.game(game).title for known in (database, load()) if game in known.games), game)


def _level(text: str) -> Message:
    """A difficulty in words. Anything else, such as a player's name, stays as it is."""
    return Fact(f"opolis.{text}") if text in CHOICES["difficulty"] else text


def outcome_of(play: Play) -> str:
    totals = [Fact("whose", player=player, what=str(total)) for player, total in play.totals.items()]
    told = Fact("league.logged-totals", totals=totals)
    if play.target is not None and play.conditions and len(play.totals) == 1:
        [total], result = play.totals.values(), Fact("league.a-win" if play.winners else "league.a-loss")
        values = {"target": play.target, "cards": play.conditions, "difficulty": _level(play.difficulty)}
        has_result = play.verdict == "valid" or (play.verdict == "undecided" and play.winners)
        told = Fact(
            "league.logged-team" if has_result else "league.logged-no-result", total=total, result=result, **values
        )
    if play.assisted in (HINTS, COACH):
        told = Fact(f"league.logged-{play.assisted}", told=told)
    return _say(
        told
        if play.verdict == "valid"
        else Fact("league.not-counted", told=told, verdict=_VERDICTS.get(play.verdict, play.verdict))
    )


def progress_shown(tally: Tally) -> list[Progress]:
    """Of the games that were played, or else of the first."""
    return [own for own in tally.progress if any(rate.played for rate in own.rates)] or [*tally.progress[:1]]


def size_of(tally: Tally) -> str:
    lines = [Fact("league.log-size", games=tally.games)]
    if tally.counted < tally.games:
        lines.append(Fact("league.log-uncounted", games=tally.games - tally.counted))
    return " ".join(map(_say, lines))


def reached(progress: Progress) -> str:
    counts = {"all": progress.combinations, "played": len(progress.played), "won": len(progress.won)}
    return _say(Fact("league.log-combinations", game=progress.title, **counts))


def tally_listings(tally: Tally, database: Database) -> Iterator[Listing]:
    if tally.bests:
        rows = [
            [title_of(best.game, database), _say(_level(best.of)), best.played, best.won, best.total]
            for best in tally.bests
        ]
        yield listing(Fact("league.bests"), "league.bests-columns", rows, _say)
    for progress in tally.progress:
        if played := [rate for rate in progress.rates if rate.played]:
            rows = [[f"#{r.condition} {_say.card(r.name)}", r.played, r.won, f"{r.won / r.played:.0%}"] for r in played]
            yield listing(Fact("league.rates", game=progress.title), "league.rates-columns", rows, _say)


def tally_json(tally: Tally) -> dict[str, Any]:
    by_game = {
        own.game: {
            "conditions": [rate._asdict() for rate in own.rates],
            "combinations": {"all": own.combinations, "played": own.played, "won": own.won},
        }
        for own in tally.progress
    }
    bests = [best._asdict() for best in tally.bests]
    return {"games": tally.games, "counted": tally.counted, "bests": bests, "by_game": by_game}


def log_csv(plays: Iterable[Play]) -> bytes:
    """One row for each player of each play. A team is one player."""
    rows: list[dict[str, object]] = []
    for play in plays:
        shared = play._asdict() | {"conditions": ", ".join(map(str, play.conditions))}
        own = [
            shared
            | {"player": play.players or player, "total": total, "rank": play.ranks.get(player)}
            | {"won": "yes" if player in play.winners else "no"}
            for player, total in play.totals.items()
        ]
        rows += own or [shared]
    return csv_file(_COLUMNS, rows)
