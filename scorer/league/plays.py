"""Makes a play of a checked table. The log and the standings both count plays."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, cast

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import COACH, HINTS, Play
from scorer.league.dates import When
from scorer.league.identity import normalised_name
from scorer.opolis.state import State
from scorer.reading.tables import read_code
from scorer.referee import Report
from scorer.table import Table


def play_of(report: Report, when: When) -> Play:
    table, score, check = report
    assert check
    status, team = report.status, table.state if isinstance(table.state, State) else None
    has_rivals = len(score.results) > 1  # A file that lists one player gives a total, but cannot tell who won.
    return Play(
        id=secrets.token_hex(8),
        date=when.date,
        time=when.time,
        game=table.game.name,
        verdict=check._replace(wrong_claims=()).verdict,
        title=table.about.get("title", ""),
        totals={normalised_name(result.player): result.total for result in score.results},
        winners=[*map(normalised_name, status.winners)] if team or has_rivals else [],
        ranks=_ranks(report) if has_rivals and status.has_result else {},
        players=normalised_name(team.players) if team else "",
        assisted=COACH if team and team.by_coach else HINTS if team and team.hinted else "",
        conditions=sorted(card.number for card in team.conditions) if team else [],
        difficulty=team.difficulty if team else "",
        target=score.target,
        code=table.code,
    )


def _ranks(report: Report) -> dict[str, int]:
    table, score, _ = report
    if ranking := cast(list[dict[str, Any]], score.extra.get("ranking")):
        return {normalised_name(row["player"]): row["rank"] for row in ranking}
    totals = {normalised_name(result.player): result.total for result in score.results}
    return ranks_by_total(totals, [*map(normalised_name, score.winners)], table.game.fewest_wins)


def ranks_by_total(totals: Mapping[str, int], winners: Sequence[str], fewest_wins: bool) -> dict[str, int]:
    """The winners are first. Behind them, equal totals share a place."""
    standing = {name: (name not in winners, total if fewest_wins else -total) for name, total in totals.items()}
    return {name: 1 + sum(other < own for other in standing.values()) for name, own in standing.items()}


def table_of_play(play: Play, database: Database) -> Table:
    if play.game not in database.games:
        raise CitydeckError(Fact("league.game-lacking", game=play.game))
    return read_code(play.code, database)
