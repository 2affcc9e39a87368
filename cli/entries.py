"""Gathers the entries for `standings`, and judges them on every core."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from citydeck.sources import file_bytes, read_chat_or_form, read_source, stream_bytes
from citydeck.standings import stand_in_names
from citydeck.workers import map_on_cores
from cli import console
from cli.inputs import read_named
from cli.outputs import is_results
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.league.chats import table_sent
from scorer.league.deals import Deal
from scorer.league.entries import Accepted, Judging, LeftOut, Origin, judged
from scorer.reading.tables import NO_OVERRIDES, read_code
from scorer.table import Table

_PER_PROCESS = 20  # With fewer entries than this each, starting more processes takes longer than it saves.
_BATCH = 10  # Entries that a process is sent at a time.


class Submission(NamedTuple):
    origin: Origin
    content: str | bytes | None = None  # With none, its source is read by name.


def gather(names: Sequence[str], database: Database) -> Iterator[Submission]:
    """One submission for each source, or for each result in a chat or a form. One that is in two exports comes once."""
    seen = set()
    for name, stand_in in zip(names, stand_in_names(names), strict=True):
        data = stream_bytes(sys.stdin.buffer) if name == "-" and sys.stdin else b""
        with suppress(CitydeckError):  # Reading it as an entry names the cause.
            data = file_bytes(name) if name != "-" and os.path.isfile(name) and not is_results(name) else data
        try:
            thread = read_chat_or_form(name, data, database)
        except CitydeckError as error:
            raise error.at(name) from None
        if thread is None:
            yield Submission(Origin(name, stand_in), data if name == "-" else None)
            continue
        for remark in thread.remarks:
            console.error(remark, at=name)
        yield from (Submission(sent.origin, sent.text) for sent in thread.entries if sent.key not in seen)
        seen |= {sent.key for sent in thread.entries}


def judge_all(
    submissions: Sequence[Submission], database: Database, judging: Judging
) -> Iterator[Accepted | LeftOut | None]:
    """In the order of the submissions."""
    batches = [submissions[start : start + _BATCH] for start in range(0, len(submissions), _BATCH)]
    for batch in map_on_cores(_BatchJudge(database, judging), batches, most=len(submissions) // _PER_PROCESS):
        yield from batch


class _BatchJudge:
    """A deal holds functions, which cannot be sent to a worker. So the worker reads it again from its code."""

    def __init__(self, database: Database, judging: Judging) -> None:
        self._database, self._judging = database, judging

    def __call__(self, batch: Sequence[Submission]) -> list[Accepted | LeftOut | None]:
        return [_judge(submission, self._database, self._judging) for submission in batch]

    def __getstate__(self) -> tuple[Database, Judging, list[str]]:
        return self._database, self._judging._replace(deals=()), [deal.table.code for deal in self._judging.deals]

    def __setstate__(self, state: tuple[Database, Judging, list[str]]) -> None:
        self._database, judging, codes = state
        self._judging = judging._replace(deals=[Deal(read_code(code, self._database)) for code in codes])


def _judge(submission: Submission, database: Database, judging: Judging) -> Accepted | LeftOut | None:
    return judged(submission.origin, partial(_read, submission, database), judging)


def _read(submission: Submission, database: Database) -> Table:
    if isinstance(submission.content, str):
        return table_sent(submission.content, database)
    if submission.content is None:
        return read_named(submission.origin.source, database).table
    return read_source(submission.content, database, NO_OVERRIDES).table
