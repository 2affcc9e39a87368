"""Counts each play once, and ranks like with like."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact, Message
from scorer.league.entries import A_DEAL, Accepted, LeftOut, Origin
from scorer.league.identity import team_key
from scorer.league.ranking import Ranking, Season, by_total, by_wins, grouped, season, short
from scorer.league.reposts import in_sending_order, note_look_alikes, superseded

_NAMED_TWINS = 3


class Read(NamedTuple):
    """What a source held, and what became of it. The four last counts add up to `results`."""

    source: str
    results: int
    name_columns: Sequence[str] = ()
    score_columns: Sequence[str] = ()
    is_form: bool = False
    empty_rows: int = 0  # They hold no result, but are listed among what is left out.
    remarks: Sequence[Message] = ()
    repeated: int = 0  # They are also in a newer export, and are counted there.
    ranked: int = 0
    left_out: int = 0
    deals: int = 0


class Standings(NamedTuple):
    rankings: Sequence[Ranking]
    season: Season
    left_out: Sequence[LeftOut]
    identical: Sequence[Sequence[str]]  # The sources of each team's city that came more than once.
    read: Sequence[Read]


def standings(judged: Sequence[Accepted | LeftOut], read: Sequence[Read], best: int | None = None) -> Standings:
    """With `best`, the season counts only so many of each player's results."""
    dropped = {id(entry): why for entry, why in superseded(in_sending_order(judged))}
    entries = [own for own in judged if isinstance(own, Accepted) and id(own) not in dropped]
    same_cities = grouped((entry.identity.cities, entry) for entry in entries if entry.player)
    _note_copies(same_cities)
    dropped |= {id(entry): why for entry, why in _counted_elsewhere(entries)}
    counted = [entry for entry in entries if id(entry) not in dropped]
    note_look_alikes(counted)
    groups = sorted(grouped((e.group.key, e) for e in counted), key=lambda group: (group[0].group.deal, -len(group)))
    rankings = [by_total(group) if group[0].player else by_wins(group) for group in groups]
    unranked = [
        own if isinstance(own, LeftOut) else _left_out(own, dropped[id(own)])
        for own in judged
        if isinstance(own, LeftOut) or id(own) in dropped
    ]
    left_out = [entry for entry in unranked if entry.verdict != A_DEAL]
    identical = [[entry.origin.source for entry in same] for same in same_cities if len(same) > 1]
    return Standings(rankings, season(rankings, best), left_out, identical, _accounted(read, counted, unranked))


def _left_out(entry: Accepted, why: Fact) -> LeftOut:
    return LeftOut(entry.origin, entry.player or ", ".join(entry.play.totals), why, "valid")


def _accounted(read: Sequence[Read], counted: Sequence[Accepted], unranked: Sequence[LeftOut]) -> list[Read]:
    def file_of(origin: Origin) -> str:
        return origin.thread or origin.source

    ranked = Counter(file_of(entry.origin) for entry in counted)
    others = Counter((file_of(entry.origin), entry.verdict == A_DEAL) for entry in unranked)
    return [
        own._replace(
            ranked=ranked[own.source],
            left_out=others[own.source, False] - own.empty_rows,
            deals=others[own.source, True],
        )
        for own in read
    ]


def _counted_elsewhere(entries: Sequence[Accepted]) -> Iterator[tuple[Accepted, Fact]]:
    """Files say nothing of when they were sent. So of a team's entries in a deal, the best counts."""
    for rivals in grouped(((entry.group.key, _counts_as(entry)), entry) for entry in entries):
        kept, *others = sorted(rivals, key=lambda entry: -sum(entry.play.totals.values()))
        id = "league.counts-once" if kept.player else "league.same-game"
        yield from ((other, Fact(id, player=kept.player, kept=short(kept.origin.source))) for other in others)


def _counts_as(entry: Accepted) -> Hashable:
    """A team counts once in a deal. A club's table counts once, if it says enough to be recognised."""
    return team_key(entry.player) if entry.player else entry.table or id(entry)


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
