"""The log on the page. The browser keeps its plays, and sends them as a question's file."""

from itertools import combinations

from citydeck import log as shown_as
from citydeck.bg_stats import bg_stats_link
from citydeck.page.entries import entered_from
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import proof_seconds, table_of
from scorer import referee
from scorer.formats import log
from scorer.languages.speaker import PLAIN
from scorer.league.dates import read_when
from scorer.league.log import AddOptions, Log, in_order
from scorer.league.tally import Progress, tally
from scorer.opolis.deck import CONDITIONS_IN_PLAY

_LONG = 500_000  # Bytes: about a thousand plays.
_MOST_DRAWN = 5000  # Combinations. More would make a picture too large for a phone.


def is_long(request: Request) -> bool:
    return len(request.file) > _LONG


def stored(request: Request, part: str = "log") -> log.Stored:
    """The file is `{"log": {ID: record, …}}`. The oldest play comes first."""
    file = log.parsed(request.file)
    if not isinstance(file, dict) or not isinstance(file.get(part), dict):
        raise Malformed(f"Expected '{part}' to hold plays by their ids.")
    plays, damaged = log.from_records(file[part].items())
    return log.Stored(in_order(plays), damaged)


def add(request: Request) -> Json:
    """What to store for a table. `play` is also the one to link the table to."""
    values, today = request.values, read_when(request.text("today") or "").date
    add_options = AddOptions(
        None, bool(values.get("again")), bool(values.get("finished")), request.text("corrects") or ""
    )
    checked = referee.verify(table_of(entered_from(values), request), proof_seconds(request))
    done, play, notes, replaced = Log(stored(request).plays, request.database).add(checked, today, add_options)
    return {
        "done": done,
        "play": play._asdict(),
        "replaced": replaced and replaced._asdict(),
        "outcome": shown_as.outcome_of(play),
        "notes": [*map(checked.table.speaker(PLAIN), notes)],
        "link": bg_stats_link(play, request.database),
    }


def shown(request: Request) -> Json:
    plays, damaged = stored(request)
    found = tally(plays, request.database)
    return {
        "headline": shown_as.size_of(found),
        "listings": [listing._asdict() for listing in shown_as.tally_listings(found, request.database)],
        "progress": [_progress(own) for own in shown_as.progress_shown(found)],
        "plays": [_row(play, request) for play in reversed(plays)],
        "damaged": [*damaged],
    }


def _progress(progress: Progress) -> Json:
    states = dict.fromkeys(progress.played, "played") | dict.fromkeys(progress.won, "won")
    numbers = sorted(rate.condition for rate in progress.rates) if progress.combinations <= _MOST_DRAWN else []
    drawn = [(own, states.get(own, "")) for own in combinations(numbers, CONDITIONS_IN_PLAY)]
    return {"game": progress.game, "text": shown_as.reached(progress), "combinations": drawn}


def _row(play: log.Play, request: Request) -> Json:
    return {
        "id": play.id,
        "name": play.title or shown_as.title_of(play.game, request.database),
        "outcome": shown_as.outcome_of(play),
        "game": play.game,
        "date": play.date,
        "about": [*filter(None, (play.time, play.players))],
    }


def exported(request: Request) -> Json:
    write = shown_as.log_csv if request.text("format") == "csv" else log.encode
    return {"text": write(stored(request).plays).decode()}


def imported(request: Request) -> Json:
    plays, damaged = log.decode(request.file)
    return {"plays": [play._asdict() for play in plays], "damaged": [*damaged]}


def merged(request: Request) -> Json:
    """What to store of the file's `incoming` plays."""
    kept = Log(stored(request).plays, request.database)
    counts = kept.merge(stored(request, "incoming").plays)
    return {**counts._asdict(), "plays": [play._asdict() for play in kept.unsaved.values()]}


def restored(request: Request) -> Json:
    """What to store to put the file's `removed` plays back."""
    kept = Log(stored(request).plays, request.database)
    for play in stored(request, "removed").plays:
        kept.restore(play)
    return {"plays": [play._asdict() for play in kept.unsaved.values()]}
