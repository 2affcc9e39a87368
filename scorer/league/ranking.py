"""Puts players in order: in one deal, over a club's games, and over a season."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from scorer.facts import Fact, Message
from scorer.formats.code import looks_like_code
from scorer.league.entries import Accepted
from scorer.league.identity import team_key

T = TypeVar("T")
_SHOWN_OF_A_CODE = 24


class Placing(NamedTuple):
    rank: int
    player: str
    total: int  # Over several games, their sum.
    best: Accepted
    notes: Sequence[Message]
    wins: int
    games: int = 1


class Ranking(NamedTuple):
    heading: Fact
    placings: Sequence[Placing]
    by_wins: bool  # Over a club's games, and not by one total each.
    rounds: Sequence[Mapping[str, int]]  # For the season: each player's rank in the deal, or in each game.


class SeasonPlacing(NamedTuple):
    rank: int
    player: str
    points: int
    played: int


class Season(NamedTuple):
    placings: Sequence[SeasonPlacing]
    rounds: int
    best: int | None  # How many of each player's results count, if not all.


_Placed = TypeVar("_Placed", Placing, SeasonPlacing)


def short(source: str) -> str:
    return f"{source[:_SHOWN_OF_A_CODE]}…" if looks_like_code(source) else source


def grouped(keyed: Iterable[tuple[Hashable, T]]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for key, item in keyed:
        groups[key].append(item)
    return list(groups.values())


def _ranked(placings: Iterable[tuple[tuple[int | Fraction, ...], _Placed]]) -> Iterator[_Placed]:
    """The lowest key is first. Equal keys share a place, and the next is left empty."""
    rank, last = 0, None
    for at, (key, placing) in enumerate(sorted(placings, key=lambda p: (p[0], p[1].player.casefold())), 1):
        rank, last = rank if key == last else at, key
        yield placing._replace(rank=rank)


def by_total(entries: Sequence[Accepted]) -> Ranking:
    placings = (Placing(0, e.player, sum(e.play.totals.values()), e, e.notes, len(e.play.winners)) for e in entries)
    ranked = [*_ranked(((-placing.total,), placing) for placing in placings)]
    assert entries[0].group.heading
    return Ranking(entries[0].group.heading, ranked, False, [{placing.player: placing.rank for placing in ranked}])


def by_wins(games: Sequence[Accepted]) -> Ranking:
    """By wins, and then by the average total."""
    group = games[0].group
    worse = 1 if group.fewest_wins else -1
    played = grouped((team_key(player), (player, game)) for game in games for player in game.play.totals)
    placings = [_over_games(own, worse) for own in played]
    ranked = _ranked(((-p.wins, worse * Fraction(p.total, p.games)), p) for p in placings)
    rounds = [game.play.ranks or dict.fromkeys(game.play.totals, 1) for game in games]
    return Ranking(Fact("league.club", game=group.title, games=len(games)), list(ranked), True, rounds)


def _over_games(games: Sequence[tuple[str, Accepted]], worse: int) -> Placing:
    """`games` are one player's, each with their name as it is written there."""
    notes: list[Message] = [
        Fact("at", place=short(game.origin.source), cause=note) for _, game in games for note in game.notes
    ]
    if alone := [short(game.origin.source) for _, game in games if len(game.play.totals) == 1]:
        notes.append(Fact("league.played-alone", sources=alone))
    _, best = min(games, key=lambda own: worse * own[1].play.totals[own[0]])
    total = sum(game.play.totals[name] for name, game in games)
    wins = sum(name in game.play.winners for name, game in games)
    return Placing(0, games[0][0], total, best, notes, wins, len(games))


def season(rankings: Sequence[Ranking], best: int | None) -> Season:
    """In each round a player gets 1 point, and 1 more for each player ranked below."""
    rounds = [ranks for ranking in rankings for ranks in ranking.rounds]
    results = []
    for ranks in rounds:
        ordered = sorted(ranks.values())
        results += [(player, 1 + len(ordered) - bisect_right(ordered, rank)) for player, rank in ranks.items()]
    placings = [
        SeasonPlacing(0, own[0][0], sum(sorted((points for _, points in own), reverse=True)[:best]), len(own))
        for own in grouped((team_key(player), (player, points)) for player, points in results)
    ]
    return Season([*_ranked(((-placing.points,), placing) for placing in placings)], len(rounds), best)
