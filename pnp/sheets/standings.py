"""Standings on paper, with the best cities drawn."""

from collections.abc import Callable
from pathlib import Path

from pnp.draw.text import StandIns
from pnp.layout.flow import SMALL, TITLE, Flow
from pnp.layout.paper import Paper
from pnp.sheets.blank import credit, start_sheet
from pnp.sheets.boards import add_boards
from scorer.database.load import Database
from scorer.facts import Fact
from scorer.languages.speaker import PLAIN
from scorer.league.listing import STANDINGS_MARK, closing_note, listings
from scorer.league.plays import table_of_play
from scorer.league.ranking import Ranking
from scorer.league.standings import Standings
from scorer.text import printable

_DRAWN = 3
_LONGEST_CELL = 600
_SHARES = {  # By columns.
    3: (20, 24, 56),
    4: (8, 40, 12, 40),
    5: (26, 11, 11, 11, 41),
    6: (7, 20, 9, 13, 23, 28),
    7: (7, 23, 8, 10, 10, 11, 31),
}


def standings_sheet(standings: Standings, database: Database, paper: Paper, font: Path | None) -> tuple[bytes, str]:
    """The PDF, and a warning if the font lacks some of its characters."""
    flow = start_sheet(STANDINGS_MARK, Fact("paper.standings"), paper, font)
    names = [*dict.fromkeys([own.player for own in standings.season.placings] + [e.player for e in standings.left_out])]
    stand_ins = StandIns(flow.pen, names)

    def shown(text: str) -> str:
        return stand_ins(printable(text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"))

    flow.text(flow.label, TITLE)
    flow.text(credit(flow.pen, *(database.game(own.placings[0].best.play.game) for own in standings.rankings)), SMALL)
    for heading, rows, _ in listings(standings, PLAIN):
        flow.heading(shown(heading), 15)
        flow.table([[*map(shown, row)] for row in rows], _SHARES[len(rows[0])])
    flow.text(closing_note(PLAIN), SMALL)
    for ranking in standings.rankings:
        _best_cities(flow, ranking, database, shown)
    warning = ""
    if stand_ins.used:
        flow.text(flow.pen.say("paper.stand-ins"), SMALL)
        spoilt = [name for name in names if stand_ins(name) != name]
        warning = flow.pen.say("paper.stand-ins-in-names" if spoilt else "paper.stand-ins", names=spoilt)
    return flow.finish(), warning


def _best_cities(flow: Flow, ranking: Ranking, database: Database, shown: Callable[[str], str]) -> None:
    drawn = set()
    for placing in ranking.placings[:_DRAWN]:
        if placing.best.origin not in drawn and placing.best.identity.cities:
            drawn.add(placing.best.origin)
            table = table_of_play(placing.best.play, database)
            place = {"title": placing.best.group.title, "rank": placing.rank, "player": placing.player}
            id = "paper.best-game" if ranking.by_wins else "paper.best-city"
            flow.heading(shown(flow.pen.say(id, total=placing.total, **place)), 104)
            add_boards(flow, table, shown)
