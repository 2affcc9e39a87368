"""Finds the plays that two logs share, and makes one play of two copies."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from scorer.formats.log import EARLIER_KEYS, Play

_VERDICTS = {"illegal": 1, "valid": 2}  # For one table, a higher verdict replaces a lower. Undecided is 0.


def sureness(play: Play) -> int:
    return _VERDICTS.get(play.verdict, 0)


def corrected_at(play: Play) -> int:
    """0 for a play that was never corrected."""
    return play.changed if play.changed > play.created else 0


def totals_key(play: Play) -> Hashable:
    """Equal for the same table, and known without reading it. So only tables with equal totals need to be read."""
    return play.game, frozenset(play.conditions), *sorted(play.totals.values())


def versions(play: Play) -> list[Play]:
    """The play as it is, and as it was before each correction."""
    return [play, *(play._replace(**earlier) for earlier in play.earlier)]


def paired(own: Iterable[Play], incoming: Sequence[Play], table_key: Callable[[Play], Hashable]) -> dict[str, str]:
    """By an incoming play's id, the id of our play that is the same game. Each of ours pairs with one at most.

    The surest sign comes first: the same id, an id that they share, the same table, a table that both once had.
    """
    ours, theirs = _oldest_first(own), _oldest_first(incoming)
    pairs: dict[str, str] = {}

    def pair_by(signs: Callable[[Play], Iterable[Hashable]]) -> None:
        holders = defaultdict(list)
        for play in ours.values():
            for sign in signs(play):
                holders[sign].append(play.id)
        for play in [*theirs.values()]:
            if found := next((id for sign in signs(play) for id in holders[sign] if id in ours), None):
                pairs[play.id] = found
                del ours[found], theirs[play.id]

    pair_by(lambda play: [play.id])
    pair_by(lambda play: [play.id, *play.other_ids])
    shared_totals = _all_totals(ours.values()) & _all_totals(theirs.values())

    def tables(plays: Iterable[Play]) -> list[Hashable]:
        """A play that was added `again` is known to be another game than its table's."""
        return [table_key(play) for play in plays if not play.again and totals_key(play) in shared_totals]

    pair_by(lambda play: tables([play]))
    pair_by(lambda play: tables(versions(play)))
    return pairs


def _oldest_first(plays: Iterable[Play]) -> dict[str, Play]:
    """Both logs then choose alike among equal tables."""
    return {play.id: play for play in sorted(plays, key=lambda play: (play.created, play.id))}


def _all_totals(plays: Iterable[Play]) -> set[Hashable]:
    return {totals_key(version) for play in plays for version in versions(play)}


def better_copy(own: Play, other: Play) -> Play:
    """The one that was corrected last, or else the surer. It is `own` itself if the other adds nothing."""
    if corrected_at(own) or corrected_at(other):
        return max(own, other, key=lambda play: (corrected_at(play), sureness(play), play.code, play.date, play.time))
    return other._replace(date=own.date, time=own.time) if sureness(other) > sureness(own) else own


def in_place_of(own: Play, new: Play, *copies: Play) -> Play:
    """`new` under our play's id. It remembers every id and table of theirs, so that any copy is recognised later."""
    plays = own, new, *copies
    ids = {id for play in plays for id in (play.id, *play.other_ids)} - {own.id}
    tables = {(old.code, old.date, old.time): old for play in plays for old in versions(play)}
    del tables[new.code, new.date, new.time]
    earlier = [{key: getattr(tables[table], key) for key in EARLIER_KEYS} for table in sorted(tables)]
    return new._replace(id=own.id, again=own.again, other_ids=sorted(ids), earlier=earlier)
