"""The log on a computer: one SQLite file. Each change is one transaction, so it is made whole or not at all."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import ID, Play, Stored, from_records, parsed
from scorer.league.log import Log, in_order

VERSION = 3
_APPLICATION = int.from_bytes(b"CDlg")
_PATIENCE = 60  # Seconds to wait for another writer.
_SHORTEST_ID = 4
_NOT_OURS = Fact("league.not-a-log")


def whole_id(start: str, stored: Stored) -> str:
    """The id of the one play, sound or damaged, whose id starts so."""
    ids = [id for id in (*(play.id for play in stored.plays), *stored.damaged) if id.startswith(start.lower())]
    if len(ids) != 1 or len(start) < _SHORTEST_ID:
        raise CitydeckError(Fact("league.id-too-short" if ids else "league.no-such-id", text=start))
    return ids[0]


class LogFile:
    def __init__(self, path: Path | None) -> None:
        usual = os.environ.get("CITYDECK_LOG") or user_data_path("citydeck", appauthor=False) / "log.sqlite"
        self.path = path or Path(usual)

    def read(self) -> Stored:
        """The oldest play first. Looking makes no file."""
        if not self.path.exists():
            return Stored([], {})
        with self._transaction("DEFERRED") as file:
            return _stored(file) if self._version(file) else Stored([], {})

    @contextmanager
    def changing(self, database: Database) -> Iterator[Log]:
        """The log, whose changes are saved at the end. A play replaces a damaged record with its id."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction("IMMEDIATE") as file:
            self._bring_up_to_date(file)
            log = Log(_stored(file).plays, database)
            yield log
            _write(file, log.unsaved.values())

    def remove(self, starts: Sequence[str]) -> dict[str, Play | None]:
        """By how their ids start. If one is not found, none is removed. A damaged record gives None."""
        stored = self.read()
        plays = {play.id: play for play in stored.plays}
        removed = {id: plays.get(id) for id in (whole_id(start, stored) for start in starts)}
        with self._transaction("IMMEDIATE") as file:
            self._bring_up_to_date(file)
            rows = [[row] for row, id, _ in _rows(file) if id in removed]
            file.executemany("DELETE FROM games WHERE rowid = ?", rows)
        return removed

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path.absolute(), timeout=_PATIENCE, isolation_level=None)) as file:
                file.execute(f"BEGIN {kind}")
                yield file
                file.execute("COMMIT")
        except sqlite3.Error as error:
            foreign = error.sqlite_errorcode == sqlite3.SQLITE_NOTADB
            cause = _NOT_OURS if foreign else Fact("league.log-unusable", cause=str(error))
            raise CitydeckError(cause).at(str(self.path)) from None

    def _version(self, file: sqlite3.Connection) -> int:
        """0 for an empty file, which is what a kill during the first write leaves."""
        [application], [version] = (
            file.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        if application == _APPLICATION and version > VERSION:
            raise CitydeckError(Fact("league.newer-log-file")).at(str(self.path))
        if application != _APPLICATION and self.path.stat().st_size:
            raise CitydeckError(_NOT_OURS).at(str(self.path))
        return int(version)

    def _bring_up_to_date(self, file: sqlite3.Connection) -> None:
        version = self._version(file)
        if not version:
            file.execute("CREATE TABLE games (id TEXT PRIMARY KEY, date TEXT NOT NULL, record TEXT NOT NULL)")
            file.execute(f"PRAGMA application_id = {_APPLICATION}")
        if version < VERSION:
            _write(file, _stored(file).plays)
            file.execute(f"PRAGMA user_version = {VERSION}")


def _rows(file: sqlite3.Connection) -> Iterator[tuple[int, str, bytes]]:
    """Each row's number, id and record, read as bytes in case they are damaged. A damaged id gets a stand-in."""
    for row, id, record in file.execute("SELECT rowid, CAST(id AS BLOB), CAST(record AS BLOB) FROM games ORDER BY 1"):
        name = (id or b"").decode(errors="replace")
        yield row, name if ID.fullmatch(name) else f"row{row:05}", record or b""


def _stored(file: sqlite3.Connection) -> Stored:
    def record_of(id: str, data: bytes) -> object:
        record = parsed(data)
        return record if not isinstance(record, dict) or record.get("id") == id else {**record, "id": None}

    plays, damaged = from_records((id, record_of(id, data)) for _, id, data in _rows(file))
    return Stored(in_order(plays), damaged)


def _write(file: sqlite3.Connection, plays: Iterable[Play]) -> None:
    rows = ((play.id, play.date, json.dumps(play._asdict())) for play in plays)
    file.executemany("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", rows)
