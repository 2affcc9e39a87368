"""Gathers the entries for `standings`, and judges them on every core."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from citydeck.entry_files import exports_in
from citydeck.sources import file_bytes, read_source, stream_bytes
from citydeck.standings import stand_in_names
from citydeck.workers import map_on_cores
from cli.inputs import read_named
from cli.outputs import is_results
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.league.deals import Deal
from scorer.league.entries import Accepted, Judging, LeftOut, Origin, judged, unreadable
from scorer.league.exports import Export, Sent, as_one
from scorer.league.forms import Columns, is_headed
from scorer.league.posts import table_sent
from scorer.league.standings import Read
from scorer.reading.tables import NO_OVERRIDES, read_code
from scorer.table import Table
from scorer.text import quoted

_PER_PROCESS = 20  # With fewer entries than this each, starting more processes takes longer than it saves.
_BATCH = 10  # Entries that a process is sent at a time.


class Submission(NamedTuple):
    origin: Origin
    content: str | bytes | None = None  # With none, its source is read by name.
    claim: str = ""


class Gathered(NamedTuple):
    submissions: list[Submission]
    left_out: list[LeftOut]  # Files that cannot be read, and messages that were deleted.
    read: list[Read]


def gather(names: Sequence[str], database: Database, columns: Columns) -> Gathered:
    """One submission for each result. One that is in two exports of a chat comes once."""
    exports: list[Export] = []
    whole: dict[str, bytes | None] = {}  # The sources that are read as one table.
    failed = []
    for name, stand_in in zip(names, stand_in_names(names), strict=True):
        data = _content(name)
        try:
            found = exports_in(name, data, database, columns, stand_in)
        except CitydeckError as error:
            failed.append(unreadable(Origin(name), stand_in, error))
            continue
        if found is None:
            whole[name] = data if name == "-" else None
        exports += found or [Export(name, [Sent(Origin(name, stand_in), name)])]
    _check_columns(columns, exports)
    entries, deleted, read = as_one(exports)
    submissions = [Submission(own.origin, whole.get(own.origin.source, own.text), own.claim) for own in entries]
    return Gathered(submissions, [*deleted, *failed], [*read, *(Read(own.source, 0, empty_rows=1) for own in failed)])


def _content(name: str) -> bytes:
    """Empty for a code, or a file that cannot be opened. Reading that as an entry names the cause."""
    if name == "-":
        return stream_bytes(sys.stdin.buffer) if sys.stdin else b""
    with suppress(CitydeckError):
        return file_bytes(name) if os.path.isfile(name) and not is_results(name) else b""
    return b""


def _check_columns(columns: Columns, exports: Sequence[Export]) -> None:
    headings = [*dict.fromkeys(title for export in exports for form in export.forms for title in form.headings)]
    for wanted in filter(None, columns):
        if headings and not any(is_headed(title, wanted) for title in headings):
            raise CitydeckError(Fact("league.no-such-column", heading=wanted, headings=[*map(quoted, headings)]))


def judge_all(submissions: Sequence[Submission], database: Database, judging: Judging) -> Iterator[Accepted | LeftOut]:
    """In the order of the submissions."""
    batches = [submissions[start : start + _BATCH] for start in range(0, len(submissions), _BATCH)]
    for batch in map_on_cores(_BatchJudge(database, judging), batches, most=len(submissions) // _PER_PROCESS):
        yield from batch


class _BatchJudge:
    """A deal holds functions, which cannot be sent to a worker. So the worker reads it again from its code."""

    def __init__(self, database: Database, judging: Judging) -> None:
        self._database, self._judging = database, judging

    def __call__(self, batch: Sequence[Submission]) -> list[Accepted | LeftOut]:
        return [_judge(submission, self._database, self._judging) for submission in batch]

    def __getstate__(self) -> tuple[Database, Judging, list[str]]:
        return self._database, self._judging._replace(deals=()), [deal.table.code for deal in self._judging.deals]

    def __setstate__(self, state: tuple[Database, Judging, list[str]]) -> None:
        self._database, judging, codes = state
        self._judging = judging._replace(deals=[Deal(read_code(code, self._database)) for code in codes])


def _judge(submission: Submission, database: Database, judging: Judging) -> Accepted | LeftOut:
    return judged(submission.origin, partial(_read, submission, database), judging)


def _read(submission: Submission, database: Database) -> Table:
    if isinstance(submission.content, str):
        return table_sent(submission.content, database, submission.claim, submission.origin.sender)
    if submission.content is None:
        return read_named(submission.origin.source, database).table
    return read_source(submission.content, database, NO_OVERRIDES).table
