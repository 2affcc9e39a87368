"""The log on a computer: one SQLite file. Each change is one transaction, so it is made whole or not at all."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from scorer.errors import CitydeckError
from scorer.formats.log import Logged, from_json
from scorer.wording.text import printable, quoted

VERSION = 1
_APPLICATION = int.from_bytes(b"CDlg")
_PATIENCE = 60  # Seconds to wait for another writer.
_SHORTEST_ID = 4
_NOT_OURS = "this file is not a citydeck log, and was left as it is. An exported log is read with `log import`."


class LogFile:
    def __init__(self, path: Path | None) -> None:
        usual = os.environ.get("CITYDECK_LOG") or user_data_path("citydeck", appauthor=False) / "log.sqlite"
        self.path = path or Path(usual)

    def games(self) -> list[Logged]:
        """The oldest first. Looking makes no file."""
        if not self.path.exists():
            return []
        with self._transaction("DEFERRED") as log:
            return _games(log.execute("SELECT record FROM games ORDER BY date, rowid")) if self._is_set_up(log) else []

    def add(self, games: Iterable[Logged]) -> list[bool]:
        """Whether each was new."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction("IMMEDIATE") as log:
            if not self._is_set_up(log):
                log.execute("CREATE TABLE games (id TEXT PRIMARY KEY, date TEXT NOT NULL, record TEXT NOT NULL)")
                log.execute(f"PRAGMA application_id = {_APPLICATION}")
                log.execute(f"PRAGMA user_version = {VERSION}")
            rows = ((game.id, game.date, json.dumps(game._asdict())) for game in games)
            return [log.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", row).rowcount == 1 for row in rows]

    def remove(self, starts: Sequence[str]) -> list[Logged]:
        """By how their ids start. If one is not found, none is removed."""
        if not self.path.exists():
            raise CitydeckError(f"{self.path}: there is no log here.")
        removed = []
        with self._transaction("IMMEDIATE") as log:
            for start in dict.fromkeys(printable(start.lower()) for start in starts):
                within = "SELECT record FROM games WHERE id BETWEEN ? AND ? LIMIT 2"
                found = _games(log.execute(within, (start, f"{start}g"))) if self._is_set_up(log) else []
                if len(found) != 1 or len(start) < _SHORTEST_ID:
                    cause = "is too short to name one game" if found else "is no game's id"
                    raise CitydeckError(f"{quoted(start)} {cause}, so nothing was removed. `log list` shows the ids.")
                log.execute("DELETE FROM games WHERE id = ?", [found[0].id])
                removed += found
        return removed

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path.absolute(), _PATIENCE, isolation_level=None)) as log:
                log.execute(f"BEGIN {kind}")
                yield log
                log.execute("COMMIT")
        except sqlite3.Error as error:
            foreign = error.sqlite_errorcode == sqlite3.SQLITE_NOTADB
            cause = _NOT_OURS if foreign else f"the log cannot be used ({error}). Nothing was changed."
            raise CitydeckError(cause).at(str(self.path)) from None
        except CitydeckError as error:
            raise error.at(str(self.path)) from None

    def _is_set_up(self, log: sqlite3.Connection) -> bool:
        """False for an empty file, which is what a kill during the first write leaves."""
        [application], [version] = (
            log.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        if application == _APPLICATION and version > VERSION:
            raise CitydeckError("this log is from a newer version of citydeck. Upgrade to use it.")
        if application != _APPLICATION and self.path.stat().st_size:
            raise CitydeckError(_NOT_OURS)
        return bool(application == _APPLICATION)


def _games(rows: Iterable[tuple[str]]) -> list[Logged]:
    try:
        return from_json([json.loads(record) for (record,) in rows])
    except (ValueError, TypeError):
        raise CitydeckError("this log is damaged: a game cannot be read.") from None
