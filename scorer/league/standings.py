"""Counts each play once, and ranks like with like."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.league.entries import Accepted, LeftOut
from scorer.league.identity import team_key
from scorer.league.ranking import Ranking, Season, by_total, by_wins, grouped, season, short

_NAMED_TWINS = 3
_CORRECTED_WITHIN = 200  # Entries of one team or club. It bounds the search for a correction.


class Standings(NamedTuple):
    rankings: Sequence[Ranking]
    season: Season
    left_out: Sequence[LeftOut]
    identical: Sequence[Sequence[str]]  # The sources of each team's city that came more than once.


def standings(judged: Sequence[Accepted | LeftOut], best: int | None = None) -> Standings:
    """With `best`, the season counts only so many of each player's results."""
    left_out = [own for own in judged if isinstance(own, LeftOut)]
    entries = [own for own in judged if isinstance(own, Accepted)]
    same_cities = grouped((entry.identity.cities, entry) for entry in entries if entry.player)
    _note_copies(same_cities)
    groups = grouped((entry.group.key, entry) for entry in entries)
    rankings = []
    for group in sorted(groups, key=lambda group: (group[0].group.deal, -len(group))):
        counted, dropped = _counted_once(group)
        left_out += (LeftOut(e.origin.source, e.player or ", ".join(e.play.totals), why, "valid") for e, why in dropped)
        rankings.append(by_total(counted) if group[0].player else by_wins(counted))
    given = {own.source if isinstance(own, LeftOut) else own.origin.source: at for at, own in enumerate(judged)}
    left_out.sort(key=lambda entry: given[entry.source])
    identical = [[entry.origin.source for entry in same] for same in same_cities if len(same) > 1]
    return Standings(rankings, season(rankings, best), left_out, identical)


def _counted_once(group: Sequence[Accepted]) -> tuple[list[Accepted], list[tuple[Accepted, Fact]]]:
    """The entries that count, and each of the others with the reason."""
    dropped = [*_corrected(group)]
    replaced = {entry.origin for entry, _ in dropped}
    counted = []
    for rivals in grouped((_counts_as(entry), entry) for entry in group if entry.origin not in replaced):
        kept, *others = (
            sorted(rivals, key=lambda entry: -sum(entry.play.totals.values())) if group[0].player else rivals
        )
        counted.append(kept)
        why = Fact(
            "league.counts-once" if kept.player else "league.same-game",
            player=kept.player,
            kept=short(kept.origin.source),
        )
        dropped += ((other, why) for other in others)
    _note_look_alikes([entry for entry in counted if not entry.player])
    return counted, dropped


def _counts_as(entry: Accepted) -> Hashable:
    """A team counts once in a deal. A club's table counts once, if it says enough to be recognised."""
    if entry.player:
        return team_key(entry.player)
    return _table_key(entry) if entry.identity.is_distinctive else entry.origin


def _table_key(entry: Accepted) -> Hashable:
    return entry.identity.key((entry.play.date, entry.play.time))


def _corrected(group: Sequence[Accepted]) -> Iterator[tuple[Accepted, Fact]]:
    """In a chat or a form, a table that differs from an earlier one by a slip or two takes its place."""
    for own in grouped(((e.origin.thread, team_key(e.player)), e) for e in group if e.origin.thread):
        for at, entry in enumerate(own, 1):
            alike = (other for other in own[at : at + _CORRECTED_WITHIN] if other.identity.corrects(entry.identity))
            if newer := next((other for other in alike if _table_key(other) != _table_key(entry)), None):
                yield entry, Fact("league.corrected-by", source=newer.origin.source)


def _note_look_alikes(games: Sequence[Accepted]) -> None:
    """A club's games that both count, although one may be a copy of the other."""
    first: dict[Hashable, Accepted] = {}
    for entry in games:
        mirror = entry.identity._replace(cities=entry.identity.mirrored).key(None)
        if twin := first.get(_table_key(entry)):
            entry.notes.insert(0, Fact("league.too-alike", other=short(twin.origin.source)))
        elif twin := first.get(mirror):
            entry.notes.insert(0, Fact("league.mirrors", other=short(twin.origin.source)))
        first.setdefault(_table_key(entry), entry)


def _note_copies(same_cities: Sequence[Sequence[Accepted]]) -> None:
    """Tells of each city that another team also handed in, as it is or mirrored."""
    by_city = {same[0].identity.cities: same for same in same_cities}
    for same in same_cities:
        identity = same[0].identity
        mirrored = by_city.get(identity.mirrored, ()) if identity.mirrored != identity.cities else ()
        for id, copies in ("league.mirrored-city", mirrored), ("league.same-city", same):
            teams = {team_key(copy.player): copy.player for copy in copies}
            for entry in same:
                own = team_key(entry.player)
                if others := [name for team, name in teams.items() if team != own]:
                    more = (
                        [Fact("league.more-players", count=len(others) - _NAMED_TWINS)] if others[_NAMED_TWINS:] else []
                    )
                    entry.notes.insert(0, Fact(id, others=[*others[:_NAMED_TWINS], *more]))
