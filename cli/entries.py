"""Gathers the entries for `standings`, and judges them on every core."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from citydeck.sources import file_bytes, read_chat_or_form, read_source, stream_bytes
from citydeck.standings import stand_in_names
from cli import console
from cli.inputs import read_named
from cli.outputs import is_results
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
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
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = min(cores, len(submissions) // _PER_PROCESS)
    if processes < 2:
        yield from (_judge(submission, database, judging) for submission in submissions)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    codes = [deal.table.code for deal in judging.deals]
    settings = database, codes, judging._replace(deals=())
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start_process, settings)
    try:
        yield from pool.map(_judge_in_process, submissions, chunksize=_BATCH)
    except BrokenExecutor:
        raise CitydeckError(Fact("command.process-stopped")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _judge(submission: Submission, database: Database, judging: Judging) -> Accepted | LeftOut | None:
    return judged(submission.origin, partial(_read, submission, database), judging)


def _read(submission: Submission, database: Database) -> Table:
    if isinstance(submission.content, str):
        return table_sent(submission.content, database)
    if submission.content is None:
        return read_named(submission.origin.source, database).table
    return read_source(submission.content, database, NO_OVERRIDES).table


_in_this_process: tuple[Database, Judging]


def _start_process(database: Database, deal_codes: Sequence[str], judging: Judging) -> None:
    """A deal holds functions, which cannot be sent to a process. So it is read again from its code."""
    global _in_this_process
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the command's to handle.
    _in_this_process = database, judging._replace(deals=[Deal(read_code(code, database)) for code in deal_codes])


def _judge_in_process(submission: Submission) -> Accepted | LeftOut | None:
    return _judge(submission, *_in_this_process)
