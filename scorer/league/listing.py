"""Standings as rows of text, alike for a terminal, Markdown, paper and the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.league.ranking import Placing, Ranking, short
from scorer.league.standings import Standings
from scorer.league.wording import fact
from scorer.wording.voice import Speaker, Voice

STANDINGS_MARK = "citydeck standings"  # In each file of standings, so that none is ever taken for an entry.


class Listing(NamedTuple):
    heading: str
    rows: Sequence[Sequence[str]]  # The first is the head. The last column is prose.
    ranking: Ranking | None = None


def _row(placing: Placing, by_wins: bool, voice: Voice) -> list[str]:
    say, games = placing.report.table.speaker(voice), len(placing.sources)
    if by_wins:
        figures = [str(placing.wins), str(games), str(placing.total), f"{placing.total / games:.1f}"]
    else:
        figures = [str(placing.total), say(fact("a-win" if placing.wins else "a-loss")), short(placing.source)]
    return [str(placing.rank), placing.player, *figures, " ".join(map(say, placing.notes))]


def listings(standings: Standings, voice: Voice) -> Iterator[Listing]:
    say = Speaker(voice)
    for ranking in standings.rankings:
        head = say(fact("club-columns" if ranking.by_wins else "total-columns")).split(", ")
        rows = [_row(placing, ranking.by_wins, voice) for placing in ranking.placings]
        yield Listing(say(ranking.heading), [head, *rows], ranking)
    if standings.left_out:
        rows = [[short(entry.source), say(entry.why)] for entry in standings.left_out]
        yield Listing(say(fact("left-out")), [say(fact("left-out-columns")).split(", "), *rows])
