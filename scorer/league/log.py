"""The rules of the log: what is added, what is recognised, and what replaces what. They hold wherever it is stored."""

import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from scorer import referee
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import Play, check_importable, check_readable
from scorer.league.dates import When, read_when
from scorer.league.identity import TableIdentity, identity_of
from scorer.league.merging import better_copy, corrected_at, in_place_of, paired, sureness, totals_key, versions
from scorer.league.plays import play_of, table_of_play
from scorer.referee import Report

SHORT_ID = 8
ADDED, CORRECTED, KNOWN, UNFINISHED = "added", "corrected", "known", "unfinished"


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
        self._by_totals: dict[Hashable, list[str]] = defaultdict(list)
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
        addition = self._correct(old, play) if old else self._add(play, identity, add_options.again)
        if addition.done == KNOWN:
            return addition
        check_readable(addition.play)
        check_importable(self._plays.values())
        if addition.play.date > today:
            question = Fact("league.future-date", date=addition.play.date, id=addition.play.id[:SHORT_ID])
            return addition._replace(notes=[*addition.notes, question])
        return addition

    def merge(self, plays: Sequence[Play]) -> Merged:
        """Takes in another log's plays. One that was logged in both, under two ids, is kept once."""
        done = [addition.done for addition in self._take_in(plays, self._plays.values())]
        return Merged(done.count(ADDED), done.count(CORRECTED), done.count(KNOWN))

    def restore(self, play: Play) -> Addition:
        """Puts a removed play back as it was, unless it has been imported or logged anew since."""
        ids = {play.id, *play.other_ids}
        stand_ins = [
            own
            for own in self._plays.values()
            if ids & {own.id, *own.other_ids} or (own.created > play.changed and not corrected_at(own))
        ]
        return self._take_in([play], stand_ins)[0]

    def _add(self, play: Play, identity: TableIdentity, again: bool) -> Addition:
        same = self._same_table(play)
        if same and not again and (identity.is_distinctive or play.time):
            known = min(same, key=sureness)
            if sureness(play) > sureness(known):
                return self._correct(known, play._replace(date=known.date, time=known.time))
            return Addition(KNOWN, known, [Fact("league.add-again")])
        notes = [Fact("league.same-counts", id=other.id[:SHORT_ID]) for other in same if not again]
        notes += [
            Fact("league.mirrors", other=other.id[:SHORT_ID])
            for other in self._same_totals(play)
            if (theirs := self._identity(other)) and identity.mirrors(theirs)
        ]
        now, is_repeat = self._now(), bool(same) or self._was_corrected_away(play)
        return Addition(ADDED, self._put(play._replace(again=is_repeat, created=now, changed=now)), notes[:1])

    def _take_in(self, plays: Sequence[Play], candidates: Iterable[Play]) -> list[Addition]:
        """`candidates` are our plays that one of these may be a copy of."""
        pairs, additions = paired(candidates, plays, self._table_key), []
        for play in plays:
            own = self._plays.get(pairs.get(play.id, play.id))
            if own is None:
                additions.append(Addition(ADDED, self._put(play)))
                continue
            better = better_copy(own, play)
            if (joined := in_place_of(own, better, play)) != own:
                self._put(joined)
            additions.append(Addition(KNOWN if better is own else CORRECTED, joined))
        if self.unsaved:
            check_importable(self._plays.values())
        return additions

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

    def _correct(self, old: Play, new: Play) -> Addition:
        """A surer verdict on the same table does not count as a change, so it undoes no correction made elsewhere."""
        same = [other for other in self._same_table(new) if other is not old]
        new = in_place_of(old, new._replace(id=old.id, created=old.created, changed=old.changed))
        if new == old or (new.code, new.date, new.time, new.verdict) == (old.code, old.date, old.time, "undecided"):
            return Addition(KNOWN, old, [Fact("league.add-again")])
        is_same_table = self._table_key(new._replace(date=old.date, time=old.time)) == self._table_key(old)
        if not (is_same_table and (new.date, new.time) == (old.date, old.time) and sureness(new) > sureness(old)):
            new = new._replace(changed=self._now())
        notes = [Fact("league.same-as", id=other.id[:SHORT_ID]) for other in same[:1]]
        return Addition(CORRECTED, self._put(new), notes, None if is_same_table else old)

    def _same_totals(self, play: Play) -> list[Play]:
        return [self._plays[id] for id in self._by_totals[totals_key(play)]]

    def _same_table(self, play: Play) -> list[Play]:
        return [other for other in self._same_totals(play) if self._table_key(other) == self._table_key(play)]

    def _was_corrected_away(self, play: Play) -> bool:
        """Whether another play had this table, before it was corrected."""
        earlier = (old for other in self._plays.values() for old in versions(other)[1:])
        alike = (old for old in earlier if totals_key(old) == totals_key(play))
        return any(self._table_key(old) == self._table_key(play) for old in alike)

    def _table_key(self, play: Play) -> Hashable:
        """A table that says little, such as Urbo's counts alone, is known only by all that is written with it."""
        identity, when = self._identity(play), (play.date, play.time)
        return identity.key(when) if identity and identity.is_distinctive else (play.code, when)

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
            self._by_totals[totals_key(old)].remove(old.id)
        self._plays[play.id] = play
        self._by_totals[totals_key(play)].append(play.id)
        self._clock = max(self._clock, play.created, play.changed)

    def _put(self, play: Play) -> Play:
        self._hold(play)
        self.unsaved[play.id] = play
        return play
