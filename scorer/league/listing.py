"""Standings as rows of text, alike for a terminal, Markdown, paper and the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact, Message
from scorer.languages.speaker import Speaker, Voice
from scorer.league.ranking import Placing, short
from scorer.league.standings import Read, Standings
from scorer.text import quoted

STANDINGS_MARK = "citydeck standings"  # In each file of standings, so that none is ever taken for an entry.


class Listing(NamedTuple):
    heading: str
    rows: Sequence[Sequence[str]]  # The first is the head.
    prose: int = 0  # How many of the last columns hold words and not figures. A narrow screen puts them below the row.


def _row(placing: Placing, by_wins: bool, say: Speaker) -> list[object]:
    figures: list[object]
    if by_wins:
        figures = [placing.wins, placing.games, placing.total, f"{placing.total / placing.games:.1f}"]
    else:
        figures = [
            placing.total,
            say(Fact("league.a-win" if placing.wins else "league.a-loss")),
            short(placing.best.origin.source),
        ]
    return [placing.rank, placing.player, *figures, " ".join(map(say, placing.notes))]


def listing(heading: Fact, columns: str, rows: Sequence[Sequence[object]], say: Speaker, prose: int = 0) -> Listing:
    """`columns` is the id of the phrase that names them."""
    return Listing(say(heading), [say(Fact(columns)).split(", "), *([*map(str, row)] for row in rows)], prose)


def listings(standings: Standings, voice: Voice) -> Iterator[Listing]:
    """One round makes no season."""
    say, season = Speaker(voice), standings.season
    for heading, placings, by_wins, _ in standings.rankings:
        rows = [_row(placing, by_wins, say) for placing in placings]
        yield listing(
            heading, "league.club-columns" if by_wins else "league.total-columns", rows, say, 1 if by_wins else 2
        )
    if season.rounds > 1:
        heading = Fact("league.season-best" if season.best else "league.season", rounds=season.rounds, best=season.best)
        yield listing(heading, "league.season-columns", season.placings, say)
    if standings.left_out:
        rows = [[entry.player, short(entry.source), say(entry.why)] for entry in standings.left_out]
        yield listing(Fact("league.left-out"), "league.left-out-columns", rows, say, 1)
    if read := [own for own in standings.read if own.results + own.empty_rows != 1 or any(_notes(own))]:
        counts = [[own.source, own.results, own.ranked, own.left_out, " ".join(map(say, _notes(own)))] for own in read]
        yield listing(Fact("league.read"), "league.read-columns", counts, say, 1)


def _notes(read: Read) -> Iterator[Message]:
    if read.deals:
        yield Fact("league.read-deals", count=read.deals)
    if read.repeated:
        yield Fact("league.read-repeated", count=read.repeated)
    if read.is_form:
        names, scores = ([*map(quoted, own)] for own in (read.name_columns, read.score_columns))
        yield Fact("league.names-from", columns=names) if names else Fact("league.no-name-column")
        yield Fact("league.claims-from", columns=scores) if scores else Fact("league.no-score-column")
    yield from read.remarks


def closing_note(voice: Voice) -> str:
    return Speaker(voice).say("league.words-unread")
