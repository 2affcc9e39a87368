"""Puts valid entries in order: by one total each, or by wins over a club's games."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from scorer.facts import Fact, Message
from scorer.formats.code import looks_like_code
from scorer.league.challenge import challenge_of
from scorer.league.deals import terms_fact
from scorer.league.wording import fact
from scorer.referee.report import Report
from scorer.results import Result

T = TypeVar("T")
_SHOWN_OF_A_CODE = 24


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


class Valid(NamedTuple):
    source: str
    player: str
    report: Report
    notes: list[Message]
    likeness: Hashable


def short(source: str) -> str:
    return f"{source[:_SHOWN_OF_A_CODE]}…" if looks_like_code(source) else source


def grouped(keyed: Iterable[tuple[Hashable, T]]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for key, item in keyed:
        groups[key].append(item)
    return list(groups.values())


def team_key(players: str) -> Hashable:
    """`Ada, Ben` and `ben & ada` are one team."""
    return frozenset(name.strip() for name in re.split(r"[,;&+/]| and ", players.casefold())) - {""} or players


def _ranked(placings: Iterable[tuple[tuple[int | Fraction, ...], Placing]]) -> Iterator[Placing]:
    """The lowest key is first. Equal keys share a place, and the next is left empty."""
    rank, last = 0, None
    for at, (key, placing) in enumerate(sorted(placings, key=lambda p: (p[0], p[1].player.casefold())), 1):
        rank, last = rank if key == last else at, key
        yield placing._replace(rank=rank)


def by_total(entries: Sequence[Valid], left_out: list[LeftOut]) -> Ranking:
    placings = []
    for own in grouped((team_key(entry.player), entry) for entry in entries):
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


def by_wins(entries: Sequence[Valid], left_out: list[LeftOut]) -> Ranking:
    games = []
    for first, *again in grouped((entry.likeness, entry) for entry in entries):
        left_out += (LeftOut(entry.source, fact("same-game", first=short(first.source)), "valid") for entry in again)
        games.append(first)
    game = entries[0].report.table.game
    worse = 1 if game.fewest_wins else -1
    played = grouped((team_key(r.player), (entry, r)) for entry in games for r in entry.report.score.results)
    placings = [_record(own, worse) for own in played]
    ranked = _ranked(((-p.wins, worse * Fraction(p.total, len(p.sources))), p) for p in placings)
    return Ranking(fact("club", game=game.title, games=len(games)), list(ranked), True)


def _record(games: Sequence[tuple[Valid, Result]], worse: int) -> Placing:
    """A file that lists one player gives a total, but cannot tell who won."""
    alone = [short(entry.source) for entry, _ in games if len(entry.report.score.results) == 1]
    wins = sum(r.player in e.report.score.winners and len(e.report.score.results) > 1 for e, r in games)
    notes: list[Message] = [
        Fact("at", place=short(entry.source), cause=note) for entry, _ in games for note in entry.notes
    ]
    if alone:
        notes.append(fact("played-alone", sources=alone))
    best, _ = min(games, key=lambda game: worse * game[1].total)
    total, sources = sum(result.total for _, result in games), [entry.source for entry, _ in games]
    return Placing(0, games[0][1].player, total, best.source, best.report, notes, wins, sources)
