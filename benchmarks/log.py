"""What the log's commands cost with 1,000 games, and with ten times as many."""

import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import CITYDECK, ROOT, cost
from scorer import referee
from scorer.database.load import load
from scorer.formats.log import Play, encode
from scorer.league.dates import When
from scorer.league.plays import play_of
from scorer.reading.tables import read_text

SIZES = 1000, 10_000
RUNS = 5


def made_up(count: int) -> list[Play]:
    """One real game, under many ids and conditions."""
    game = play_of(
        referee.verify(read_text((ROOT / "examples/sprawlopolis.txt").read_text(), load()), 60), When("2026-10-03")
    )
    sample = random.Random(0).sample
    return [game._replace(id=f"{at:016x}", conditions=sorted(sample(range(1, 19), 3))) for at in range(count)]


def costs(games: list[Play], folder: Path) -> dict[str, float]:
    """The processor time of whole commands, with their start-up."""
    log, exported = folder / "log.sqlite", folder / "log.json"
    exported.write_bytes(encode(games))
    actions: dict[str, list[object]] = {
        "import": ["import", exported],
        "show": [],
        "list": ["list"],
        "export": ["export", folder / "out.json"],
        "add": ["add", ROOT / "examples/urbo.txt"],
        "remove": ["remove", games[0].id],
    }
    seconds = {name: cost([CITYDECK, "log", "--log", log, *action]).cpu for name, action in actions.items()}
    log.unlink()
    return seconds


def main() -> None:
    logs = [made_up(size) for size in SIZES]
    with tempfile.TemporaryDirectory() as folder:
        runs = [[costs(games, Path(folder)) for games in logs] for _ in range(RUNS)]
    for name in runs[0][0]:
        small, large = (statistics.median(run[at][name] for run in runs) for at in (0, 1))
        print(f"{name}: {large / small:.1f}x")


if __name__ == "__main__":
    main()
