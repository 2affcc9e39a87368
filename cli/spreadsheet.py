"""The table of results as CSV, one row to a player."""

import csv
import io
from pathlib import Path

from citydeck.files import write_whole
from citydeck.spreadsheet_text import as_text
from citydeck.terminal_phrases import TERMINAL
from cli import console
from cli.display import verdict
from scorer.errors import CitydeckError
from scorer.referee.report import Report

COLUMNS = (
    "source",
    "game",
    "title",
    "date",
    "verdict",
    "player",
    "total",
    "target",
    "won",
    "problems",
    "warnings",
    "code",
    "players",
    "conditions",
    "difficulty",
)


class Spreadsheet:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._data = io.BytesIO()
        # The byte-order mark is how Excel knows UTF-8. Quotes keep a ';' in a name from starting a new cell.
        self._text = io.TextIOWrapper(self._data, "utf-8-sig", newline="")
        self._rows = csv.DictWriter(self._text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
        self._rows.writeheader()

    def add(self, source: str, outcome: Report | CitydeckError) -> None:
        shared: dict[str, object] = {"source": source, "verdict": verdict(outcome)}
        players: list[dict[str, object]] = []
        if isinstance(outcome, CitydeckError):
            shared["problems"] = outcome.worded(TERMINAL).replace("\n", " ")
        else:
            table, score, check = outcome
            say = table.speaker(TERMINAL)
            shared |= {key: table.about.get(key) for key in ("title", "date")}
            shared |= {"game": table.game.name, "target": score.target, "code": table.code}
            keys = table.stanzas[0].keys
            names = [stanza.keys["player"] for stanza in table.stanzas[1:]]
            shared |= {"players": keys.get("players") or ", ".join(names), "conditions": keys.get("conditions")}
            shared["difficulty"] = keys.get("difficulty", "normal" * ("difficulty" in table.game.file_shape.table_keys))
            shared["problems"] = " ".join(map(say, check.remarks)) if check else ""
            shared["warnings"] = " ".join(map(say, outcome.warnings))
            players = [
                {
                    "player": result.player,
                    "total": result.total,
                    "won": "yes" if result.player in score.winners else "no",
                }
                for result in score.results
            ]
        for player in players or [{}]:
            self._rows.writerow({key: as_text(value) for key, value in (shared | player).items()})

    def save(self) -> None:
        self._text.flush()
        write_whole(self._path, self._data.getvalue())
        console.wrote(self._path)
