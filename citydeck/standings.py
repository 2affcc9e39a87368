"""Standings, as the commands and the page give them out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import Any

from citydeck.spreadsheet import csv_file
from scorer.errors import CitydeckError
from scorer.formats.code import looks_like_code
from scorer.league.deals import Deal
from scorer.league.listing import STANDINGS_MARK, listings
from scorer.league.standings import Standings, Submission
from scorer.referee import report
from scorer.table import Table
from scorer.wording.text import printable
from scorer.wording.voice import Speaker, Voice

_COLUMNS = ("rank", "player", "total", "source", "game", "group", "games", "wins", "notes", "why")


def stand_in_names(sources: Sequence[str]) -> list[str]:
    """An entry with no `players` goes by its file's name, and by its folder too if another folder has that name."""
    paths = {s: PurePath(s) for s in sources if s != "-" and not any(map(looks_like_code, s.split()))}
    folders = defaultdict(set)
    for path in paths.values():
        folders[path.stem.casefold()].add(path.parent)

    def name(path: PurePath) -> str:
        return path.stem if len(folders[path.stem.casefold()]) == 1 else f"{path.stem} ({path.parent})"

    return [printable(name(paths[s])) if s in paths else f"Entry {at}" for at, s in enumerate(sources, 1)]


def judged(source: str, name: str, read: Callable[[], Table], deal: Deal | None, time_limit: float) -> Submission:
    try:
        table = read()
        if table.missing:
            return Submission(source, name, None)
        return Submission(source, name, (deal.verify if deal else report.verify)(table, time_limit))
    except CitydeckError as error:
        return Submission(source, name, error)


def standings_json(standings: Standings, voice: Voice) -> dict[str, Any]:
    say = Speaker(voice)
    rows = [
        {
            "rank": placing.rank,
            "player": placing.player,
            "total": placing.total,
            "source": placing.source,
            "game": placing.report.table.game.name,
            "group": say(ranking.heading),
            "games": len(placing.sources),
            "wins": placing.wins,
            "notes": [*map(placing.report.table.speaker(voice), placing.notes)],
        }
        for ranking in standings.rankings
        for placing in ranking.placings
    ]
    left_out = [{"source": e.source, "why": say(e.why), "verdict": e.verdict} for e in standings.left_out]
    return {"standings": rows, "left_out": left_out, "identical": standings.identical}


def standings_csv(standings: Standings, voice: Voice) -> bytes:
    """An entry that is left out has a row too, with no rank."""
    data = standings_json(standings, voice)
    ranked = [row | {"notes": " ".join(row["notes"])} for row in data["standings"]]
    return csv_file(_COLUMNS, [*ranked, *data["left_out"]])


def standings_markdown(standings: Standings, voice: Voice) -> bytes:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#!$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", printable(text))

    def lines() -> Iterator[str]:
        yield f"<!-- {STANDINGS_MARK} -->\n# Standings"
        for heading, (head, *rows), _ in listings(standings, voice):
            yield f"\n## {plain(heading)}\n"
            yield from (f"| {' | '.join(map(plain, row))} |" for row in (head, ["---"] * len(head), *rows))

    return "\n".join([*lines(), ""]).encode()
