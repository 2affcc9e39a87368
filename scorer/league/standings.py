"""Ranks the valid entries, like with like, and says why each other one is left out."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.fingerprints import BASE
from scorer.grid import trimmed
from scorer.league.challenge import challenge_of
from scorer.league.ranking import LeftOut, Ranking, Valid, by_total, by_wins, grouped, team_key
from scorer.league.wording import fact
from scorer.referee.report import Report

_NAMED_TWINS = 3
_TOLD_FAULTS = 3


class Submission(NamedTuple):
    source: str
    name: str  # For an entry that names no players.
    outcome: Report | CitydeckError | None  # None for a deal or a blank sheet.


class Standings(NamedTuple):
    rankings: Sequence[Ranking]
    left_out: Sequence[LeftOut]
    identical: Sequence[Sequence[str]]  # The sources of each city that came more than once.


def standings(submissions: Sequence[Submission]) -> Standings:
    left_out: list[LeftOut] = []
    groups: dict[Hashable, list[Valid]] = defaultdict(list)
    for source, name, outcome in submissions:
        if outcome is None:
            left_out.append(LeftOut(source, fact("nothing-played"), "no-city"))
        elif isinstance(outcome, CitydeckError):
            left_out.append(LeftOut(source, fact("unread", causes=outcome.causes[:_TOLD_FAULTS]), "unreadable"))
        elif unranked := _why_left_out(source, outcome):
            left_out.append(unranked)
        else:
            groups[_ranking_key(outcome)].append(_valid(source, name, outcome))
    cities = grouped((e.likeness, e) for group in groups.values() for e in group if e.player)
    twins = [same for same in cities if len(same) > 1]
    for same in twins:
        _note_same_city(same)
    rankings = [
        (by_total if challenge_of(group[0].report.table.game) else by_wins)(group, left_out)
        for group in sorted(groups.values(), key=len, reverse=True)
    ]
    given = {submission.source: at for at, submission in enumerate(submissions)}
    left_out.sort(key=lambda entry: given[entry.source])
    return Standings(rankings, left_out, [[entry.source for entry in same] for same in twins])


def _why_left_out(source: str, report: Report) -> LeftOut | None:
    table, score, check = report
    assert check
    if check.verdict != "valid":
        doubts = [doubt.fact for doubt in table.doubts] if check.verdict == "undecided" else []
        remarks = [remark for remark in (*doubts, *check.remarks) if remark.id != "unsure-table"]
        why = fact("not-valid", verdict=fact(check.verdict), why=remarks)
        return LeftOut(source, Fact("parts", parts=[why]).within(table.game.wording), check.verdict)
    if score.extra.get("finished") is False:
        return LeftOut(source, fact("unfinished"), "valid")
    if all(re.fullmatch(r"Player \d+", result.player) for result in score.results):
        return LeftOut(source, fact("nobody-named"), "valid")
    return None


def _ranking_key(report: Report) -> Hashable:
    table = report.table
    challenge = challenge_of(table.game)
    if challenge is None:
        return table.game.name
    return table.game.name, table.database.fingerprints(table.game)[BASE], challenge.terms(table.state)


def _valid(source: str, name: str, report: Report) -> Valid:
    table, notes = report.table, list(report.table.warnings)
    if challenge := challenge_of(table.game):
        players = " ".join(challenge.players(table.state).split())
        if not players:
            notes.append(fact("stand-in-name"))
        return Valid(source, players or name, report, notes, (table.game.name, challenge.likeness(table.state)))
    # Two games with no city may end alike, so there the date and the title tell them apart.
    boards = frozenset(frozenset(trimmed(board.tiles).items()) for board in table.boards if board.tiles)
    results = frozenset((team_key(r.player), *(line.points for line in r.lines)) for r in report.score.results)
    return Valid(source, "", report, notes, (results, boards or (table.about.get("date"), table.about.get("title"))))


def _note_same_city(same: Sequence[Valid]) -> None:
    owners = [own[0] for own in grouped((team_key(entry.player), entry) for entry in same)]
    for entry in same if len(owners) > 1 else ():
        others = [o.player for o in owners[: _NAMED_TWINS + 1] if team_key(o.player) != team_key(entry.player)][
            :_NAMED_TWINS
        ]
        more = len(owners) - 1 - len(others)
        entry.notes.insert(0, fact("same-city", others=[*others, fact("more-players", count=more)] if more else others))
