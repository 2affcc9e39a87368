"""Standings on paper, with the best cities drawn."""

from collections.abc import Callable

from pnp.draw.pen import Look
from pnp.layout.flow import SMALL, TITLE, Flow
from pnp.layout.pages import Document, Setup
from pnp.sheets.blank import UNOFFICIAL
from pnp.sheets.boards import add_boards
from pnp.sheets.stand_ins import StandIns
from scorer.league.listing import STANDINGS_MARK, listings
from scorer.league.ranking import Ranking
from scorer.league.standings import Standings
from scorer.wording.text import printable
from scorer.wording.voice import PLAIN

_DRAWN = 3
_LONGEST_CELL = 600
_SHARES = {2: (28, 72), 6: (8, 22, 8, 9, 24, 29), 7: (8, 24, 8, 9, 9, 11, 31)}  # By the number of columns.


def standings_sheet(standings: Standings, setup: Setup, look: Look) -> bytes:
    document = Document(STANDINGS_MARK, setup, look._replace(marks=False))
    flow = Flow(document, "Standings")
    stand_ins = StandIns(flow.pen, [p.player for ranking in standings.rankings for p in ranking.placings])

    def shown(text: str) -> str:
        return stand_ins(printable(text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"))

    flow.text("Standings", TITLE)
    credits = dict.fromkeys(ranking.placings[0].report.table.game.credit for ranking in standings.rankings)
    flow.text(" ".join([*credits, UNOFFICIAL]), SMALL)
    for heading, rows, _ in listings(standings, PLAIN):
        flow.heading(shown(heading), 15)
        flow.table([[*map(shown, row)] for row in rows], _SHARES[len(rows[0])])
    for ranking in standings.rankings:
        _best_cities(flow, ranking, shown)
    if stand_ins.used:
        flow.text("The font lacks some characters, and shows '?' for each.", SMALL)
    flow.end()
    return document.pen.finish()


def _best_cities(flow: Flow, ranking: Ranking, shown: Callable[[str], str]) -> None:
    drawn = set()
    for placing in ranking.placings[:_DRAWN]:
        table = placing.report.table
        if placing.source not in drawn and any(board.tiles for board in table.boards):
            drawn.add(placing.source)
            what = "best game" if ranking.by_wins else f"{placing.total} points"
            flow.heading(shown(f"{table.game.title}, {placing.rank}. {placing.player}: {what}"), 104)
            add_boards(flow, table, shown)
