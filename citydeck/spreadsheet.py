"""CSV files that spreadsheets open correctly, and the rows of the table of results."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.referee import Report
from scorer.text import printable

RESULT_COLUMNS = (
    *("source", "game", "title", "date", "verdict", "player", "total", "target", "won"),
    *("problems", "warnings", "code", "players", "conditions", "difficulty", "checked", "on_trust"),
)


def as_text(value: object) -> object:
    """A spreadsheet runs text that starts like a formula; an apostrophe keeps it text."""
    if not isinstance(value, str):
        return value
    return printable(f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value)


def csv_file(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The byte-order mark is how Excel knows UTF-8. Quotes keep a ';' in a name from starting a new cell."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({key: as_text(value) for key, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def result_rows(source: str, verdict: str, outcome: Report | CitydeckError) -> list[dict[str, object]]:
    """One for each player."""
    shared: dict[str, object] = {"source": source, "verdict": verdict}
    if isinstance(outcome, CitydeckError):
        return [shared | {"problems": outcome.worded(TERMINAL).replace("\n", " ")}]
    table, score, check = outcome
    say, keys = table.speaker(TERMINAL), table.stanzas[0].keys
    has_difficulty = "difficulty" in table.game.file_shape.table_keys
    shared |= table.about | {
        "game": table.game.name,
        "target": score.target,
        "problems": " ".join(map(say, check.remarks)) if check else "",
        "checked": " ".join(map(say, check.checked)) if check else "",
        "on_trust": " ".join(map(say, check.on_trust)) if check else "",
        "warnings": " ".join(map(say, outcome.warnings)),
        "code": table.code,
        "players": keys.get("players") or ", ".join(stanza.keys["player"] for stanza in table.stanzas[1:]),
        "conditions": keys.get("conditions"),
        "difficulty": keys.get("difficulty", "normal" if has_difficulty else ""),
    }
    status = outcome.status

    def won(player: str) -> str:
        return "" if not status.has_result else "yes" if player in status.winners else "no"

    rows = [
        shared | {"player": result.player, "total": result.total, "won": won(result.player)} for result in score.results
    ]
    return rows or [shared]
