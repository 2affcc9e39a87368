"""Ranks the valid entries, like with like, and says why each other one is left out."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.code import looks_like_code
from scorer.formats.fingerprints import BASE
from scorer.grid import trimmed
from scorer.league.challenge import challenge_of
from scorer.league.deals import terms_fact
from scorer.league.wording import fact
from scorer.report import Report
from scorer.results import Result

T = TypeVar("T")
_NAMED_TWINS = 3
_TOLD_FAULTS = 3
_SHOWN_OF_A_CODE = 24


class Submission(NamedTuple):
    source: str
    name: str  # For an entry that names no players.
    outcome: Report | CitydeckError | None  # None for a deal or a blank sheet.


class Placing(NamedTuple):
    rank: int
    player: str
    total: int  # Over several games, their sum.
    source: str  # Of the best one.
    report: Report
    notes: Sequence[Message]
    wins: int = 0
    sources: Sequence[str] = ()


class Ranking(NamedTuple):
    heading: Fact
    placings: Sequence[Placing]
    by_wins: bool  # Over a club's games, and not by one total each.


class LeftOut(NamedTuple):
    source: str
    why: Fact
    verdict: str


class Standings(NamedTuple):
    rankings: Sequence[Ranking]
    left_out: Sequence[LeftOut]
    identical: Sequence[Sequence[str]]  # The sources of each city that came more than once.


class _Valid(NamedTuple):
    source: str
    player: str
    report: Report
    notes: list[Message]
    likeness: Hashable


def standings(submissions: Sequence[Submission]) -> Standings:
    left_out: list[LeftOut] = []
    groups: dict[Hashable, list[_Valid]] = defaultdict(list)
    for source, name, outcome in submissions:
        if outcome is None:
            left_out.append(LeftOut(source, fact("nothing-played"), "no-city"))
        elif isinstance(outcome, CitydeckError):
            left_out.append(LeftOut(source, fact("unread", causes=outcome.causes[:_TOLD_FAULTS]), "unreadable"))
        elif unranked := _unranked(source, outcome):
            left_out.append(unranked)
        else:
            groups[_like(outcome)].append(_valid(source, name, outcome))
    cities = _grouped((e.likeness, e) for group in groups.values() for e in group if e.player)
    twins = [same for same in cities if len(same) > 1]
    for same in twins:
        _point_out(same)
    rankings = [
        (_by_total if challenge_of(group[0].report.table.game) else _by_wins)(group, left_out)
        for group in sorted(groups.values(), key=len, reverse=True)
    ]
    given = {submission.source: at for at, submission in enumerate(submissions)}
    left_out.sort(key=lambda entry: given[entry.source])
    return Standings(rankings, left_out, [[entry.source for entry in same] for same in twins])


def short(source: str) -> str:
    return f"{source[:_SHOWN_OF_A_CODE]}…" if looks_like_code(source) else source


def _grouped(keyed: Iterable[tuple[Hashable, T]]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for key, item in keyed:
        groups[key].append(item)
    return list(groups.values())


def _unranked(source: str, report: Report) -> LeftOut | None:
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


def _like(report: Report) -> Hashable:
    table = report.table
    challenge = challenge_of(table.game)
    if challenge is None:
        return table.game.name
    return table.game.name, table.database.fingerprints(table.game)[BASE], challenge.terms(table.state)


def _valid(source: str, name: str, report: Report) -> _Valid:
    table, notes = report.table, list(report.table.warnings)
    if challenge := challenge_of(table.game):
        players = " ".join(challenge.players(table.state).split())
        notes += [fact("stand-in-name")] * (not players)
        return _Valid(source, players or name, report, notes, (table.game.name, challenge.likeness(table.state)))
    # Two games with no city may end alike, so there the date and the title tell them apart.
    boards = frozenset(frozenset(trimmed(board.tiles).items()) for board in table.boards if board.tiles)
    results = frozenset((_who(r.player), *(line.points for line in r.lines)) for r in report.score.results)
    return _Valid(source, "", report, notes, (results, boards or (table.about.get("date"), table.about.get("title"))))


def _who(players: str) -> Hashable:
    """`Ada, Ben` and `ben & ada` are one team."""
    return frozenset(name.strip() for name in re.split(r"[,;&+/]| and ", players.casefold())) - {""} or players


def _point_out(same: Sequence[_Valid]) -> None:
    owners = [own[0] for own in _grouped((_who(entry.player), entry) for entry in same)]
    for entry in same if len(owners) > 1 else ():
        others = [o.player for o in owners[: _NAMED_TWINS + 1] if _who(o.player) != _who(entry.player)][:_NAMED_TWINS]
        more = len(owners) - 1 - len(others)
        entry.notes.insert(0, fact("same-city", others=[*others, *[fact("more-players", count=more)] * bool(more)]))


def _ranked(placings: Iterable[tuple[tuple[int | Fraction, ...], Placing]]) -> Iterator[Placing]:
    """The lowest key is first. Equal keys share a place, and the next is left empty."""
    rank, last = 0, None
    for at, (key, placing) in enumerate(sorted(placings, key=lambda p: (p[0], p[1].player.casefold())), 1):
        rank, last = rank if key == last else at, key
        yield placing._replace(rank=rank)


def _by_total(entries: Sequence[_Valid], left_out: list[LeftOut]) -> Ranking:
    placings = []
    for own in _grouped((_who(entry.player), entry) for entry in entries):
        best, *rest = sorted(own, key=lambda entry: -entry.report.score.results[0].total)
        total, wins = best.report.score.results[0].total, len(best.report.score.winners)
        left_out += (
            LeftOut(e.source, fact("counts-once", player=best.player, best=short(best.source)), "valid") for e in rest
        )
        placings.append(Placing(0, best.player, total, best.source, best.report, best.notes, wins, [best.source]))
    table = entries[0].report.table
    challenge = challenge_of(table.game)
    assert challenge
    terms = challenge.terms(table.state)
    heading = fact("ranking-of", game=table.game.title, terms=terms_fact(terms), target=terms.target)
    ranked = _ranked(((-placing.total,), placing) for placing in placings)
    return Ranking(Fact("parts", parts=[heading]).within(table.game.wording), list(ranked), False)


def _by_wins(entries: Sequence[_Valid], left_out: list[LeftOut]) -> Ranking:
    games = []
    for first, *again in _grouped((entry.likeness, entry) for entry in entries):
        left_out += (LeftOut(entry.source, fact("same-game", first=short(first.source)), "valid") for entry in again)
        games.append(first)
    game = entries[0].report.table.game
    worse = 1 if game.fewest_wins else -1
    played = _grouped((_who(r.player), (entry, r)) for entry in games for r in entry.report.score.results)
    placings = [_record(own, worse) for own in played]
    ranked = _ranked(((-p.wins, worse * Fraction(p.total, len(p.sources))), p) for p in placings)
    return Ranking(fact("club", game=game.title, games=len(games)), list(ranked), True)


def _record(games: Sequence[tuple[_Valid, Result]], worse: int) -> Placing:
    """A file that lists one player gives a total, but cannot tell who won."""
    alone = [short(entry.source) for entry, _ in games if len(entry.report.score.results) == 1]
    wins = sum(r.player in e.report.score.winners and len(e.report.score.results) > 1 for e, r in games)
    notes: list[Message] = [
        Fact("at", place=short(entry.source), cause=note) for entry, _ in games for note in entry.notes
    ]
    notes += [fact("played-alone", sources=alone)] * bool(alone)
    best, _ = min(games, key=lambda game: worse * game[1].total)
    total, sources = sum(result.total for _, result in games), [entry.source for entry, _ in games]
    return Placing(0, games[0][1].player, total, best.source, best.report, notes, wins, sources)
