"""The table of results that `score --csv` and `verify --csv` write: one row for each player."""

from cli.display import verdict
from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.referee import Report

COLUMNS = (
    *("source", "game", "title", "date", "verdict", "player", "total", "target", "won"),
    *("problems", "warnings", "code", "players", "conditions", "difficulty"),
)


def result_rows(source: str, outcome: Report | CitydeckError) -> list[dict[str, object]]:
    shared: dict[str, object] = {"source": source, "verdict": verdict(outcome)}
    if isinstance(outcome, CitydeckError):
        return [shared | {"problems": outcome.worded(TERMINAL).replace("\n", " ")}]
    table, score, check = outcome
    say, keys = table.speaker(TERMINAL), table.stanzas[0].keys
    has_difficulty = "difficulty" in table.game.file_shape.table_keys
    shared |= table.about | {
        "game": table.game.name,
        "target": score.target,
        "problems": " ".join(map(say, check.remarks)) if check else "",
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
