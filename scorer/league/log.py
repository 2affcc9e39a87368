"""The rules of the log: what is added, what is recognised, and what replaces what. They hold wherever it is stored."""

import time
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from scorer import referee
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import Play
from scorer.league.dates import When, read_when
from scorer.league.identity import TableIdentity, identity_of
from scorer.league.plays import play_of, table_of_play
from scorer.referee import Report

SHORT_ID = 8
ADDED, CORRECTED, KNOWN, UNFINISHED = "added", "corrected", "known", "unfinished"
_VERDICTS = {"illegal": 1, "valid": 2}  # For one table, a higher verdict replaces a lower. Undecided is 0.


class AddOptions(NamedTuple):
    """What the user said about a table that they log."""

    when: When | None = None  # In place of the table's own date.
    again: bool = False  # It is another play, even if the log has the same table.
    finished: bool = False  # The game is over, even if the table says otherwise.
    corrects: str = ""  # The id of the play that it replaces.


class Addition(NamedTuple):
    done: str  # ADDED, CORRECTED, KNOWN or UNFINISHED.
    play: Play  # If it was known, the one that the log has.
    notes: Sequence[Fact] = ()
    replaced: Play | None = None  # What a correction took the place of, if that was another table.


class Merged(NamedTuple):
    added: int
    corrected: int
    known: int


def in_order(plays: Iterable[Play]) -> list[Play]:
    """By date. A day's plays are in the order that they were added, except that those with a time go by it."""
    ordered = []
    for _, same_day in groupby(sorted(plays, key=lambda play: (play.date, play.created)), lambda play: play.date):
        day = [*same_day]
        timed = iter(sorted((play for play in day if play.time), key=lambda play: play.time))
        ordered += [next(timed) if play.time else play for play in day]
    return ordered


class Log:
    """A log's plays, in memory. Whoever stores it writes back `unsaved`."""

    def __init__(self, plays: Iterable[Play], database: Database) -> None:
        self._database = database
        self._plays: dict[str, Play] = {}
        self._by_totals: dict[Hashable, list[str]] = defaultdict(list)  # Only these tables need to be compared.
        self._identities: dict[str, TableIdentity | None] = {}  # By code.
        self._clock = 0
        for play in plays:
            self._hold(play)
        self.unsaved: dict[str, Play] = {}

    def add(self, checked: Report, today: str, add_options: AddOptions) -> Addition:
        old = self._plays.get(add_options.corrects)
        checked.table.over = add_options.finished or checked.table.over
        play = play_of(checked, add_options.when or self._when(checked, old, today))
        if not checked.status.over:
            return Addition(UNFINISHED, play, [Fact("league.not-over")])
        identity = self._identities[play.code] = identity_of(checked)
        same = [other for other in self._same_table(play) if other is not old]
        if old:
            return self._correct(old, play, [Fact("league.same-as", id=other.id[:SHORT_ID]) for other in same[:1]])
        if same and not add_options.again:
            known = min(same, key=lambda other: _VERDICTS.get(other.verdict, 0))
            if _is_surer(play, known):
                return self._correct(known, play._replace(date=known.date, time=known.time))
            return Addition(KNOWN, known, [Fact("league.add-again")])
        mirrors = [
            Fact("league.mirrors", other=other.id[:SHORT_ID])
            for other in self._same_totals(play)
            if (theirs := self._identity(other)) and identity.mirrors(theirs)
        ]
        now = self._now()
        return Addition(ADDED, self._put(play._replace(again=bool(same), created=now, changed=now)), mirrors[:1])

    def merge(self, plays: Sequence[Play]) -> Merged:
        """Takes in another log's plays. One that was logged in both, under two ids, is kept once."""
        added = corrected = 0
        matched = {play.id for play in plays}  # Our plays that already stand for one of these.
        for play in plays:
            own = self._plays.get(play.id)
            if own is None and not play.again:
                own = next(iter(self._same_table(play, matched)), None)
            if own is None:
                added += 1
                self._put(play)
                continue
            matched.add(own.id)
            if own.id == play.id and play.changed > own.changed:
                corrected += 1
                self._put(play)
            elif _is_surer(play, own) and (own.id != play.id or own.changed == play.changed):
                corrected += 1
                self._correct(own, play._replace(date=own.date, time=own.time))
        return Merged(added, corrected, len(plays) - added - corrected)

    def _when(self, checked: Report, old: Play | None, today: str) -> When:
        """A correction keeps its play's date, unless the date is what it corrects."""
        written = checked.table.about.get("date")
        if old and (not written or written == self._written_date(old)):
            return When(old.date, old.time)
        return read_when(written) if written else When(today)

    def _written_date(self, play: Play) -> str | None:
        try:
            return table_of_play(play, self._database).about.get("date")
        except CitydeckError:
            return None

    def _correct(self, old: Play, new: Play, notes: Sequence[Fact] = ()) -> Addition:
        new = new._replace(id=old.id, again=old.again, created=old.created, changed=old.changed)
        if new == old or (new.code, new.date, new.time, new.verdict) == (old.code, old.date, old.time, "undecided"):
            return Addition(KNOWN, old, [Fact("league.add-again")])
        replaced = None if self._table_key(new._replace(date=old.date, time=old.time)) == self._table_key(old) else old
        return Addition(CORRECTED, self._put(new._replace(changed=self._now())), notes, replaced)

    def _same_totals(self, play: Play) -> list[Play]:
        return [self._plays[id] for id in self._by_totals[_totals(play)]]

    def _same_table(self, play: Play, ignoring: Container[str] = ()) -> list[Play]:
        others = (other for other in self._same_totals(play) if other.id not in ignoring)
        return [other for other in others if self._table_key(other) == self._table_key(play)]

    def _table_key(self, play: Play) -> Hashable:
        identity = self._identity(play)
        return identity.key((play.date, play.time)) if identity else (play.code, play.date)

    def _identity(self, play: Play) -> TableIdentity | None:
        """None for a play with cards that the database lacks."""
        if play.code not in self._identities:
            try:
                self._identities[play.code] = identity_of(referee.score(table_of_play(play, self._database)))
            except CitydeckError:
                self._identities[play.code] = None
        return self._identities[play.code]

    def _now(self) -> int:
        """Later than any change in the log, even if the clock was put back."""
        return max(int(time.time() * 1000), self._clock + 1)

    def _hold(self, play: Play) -> None:
        if old := self._plays.get(play.id):
            self._by_totals[_totals(old)].remove(old.id)
        self._plays[play.id] = play
        self._by_totals[_totals(play)].append(play.id)
        self._clock = max(self._clock, play.created, play.changed)

    def _put(self, play: Play) -> Play:
        self._hold(play)
        self.unsaved[play.id] = play
        return play


def _totals(play: Play) -> Hashable:
    return play.game, frozenset(play.conditions), *sorted(play.totals.values())


def _is_surer(play: Play, other: Play) -> bool:
    return _VERDICTS.get(play.verdict, 0) > _VERDICTS.get(other.verdict, 0)
