"""Standings, as the commands and the page give them out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from citydeck.spreadsheet import csv_file
from scorer.formats.code import looks_like_code
from scorer.languages.speaker import Speaker, Voice
from scorer.league.identity import team_key
from scorer.league.listing import STANDINGS_MARK, closing_note, listings
from scorer.league.standings import Standings
from scorer.text import printable

_COLUMNS = (
    *("rank", "player", "total", "source", "game", "group", "games", "wins", "notes", "why"),
    *("season_rank", "season_points", "season_played", "sent_by"),
)
_READ = "source", "results", "ranked", "left_out", "deals", "repeated", "name_columns", "score_columns"


def stand_in_names(sources: Sequence[str]) -> list[str]:
    """An entry with no `players` goes by its file's name, and by its folder too if another folder has that name."""
    paths = {s: PurePath(s) for s in sources if s != "-" and not any(map(looks_like_code, s.split()))}
    folders = defaultdict(set)
    for path in paths.values():
        folders[team_key(path.stem)].add(path.parent)

    def name(path: PurePath) -> str:
        return path.stem if len(folders[team_key(path.stem)]) == 1 else f"{path.stem} ({path.parent})"

    return [
        printable(name(paths[s])) if s in paths else Speaker().say("league.entry-number", number=at)
        for at, s in enumerate(sources, 1)
    ]


def standings_json(standings: Standings, voice: Voice) -> dict[str, Any]:
    say = Speaker(voice)
    rows = [
        {
            "rank": placing.rank,
            "player": placing.player,
            "total": placing.total,
            "source": placing.best.origin.source,
            "game": placing.best.play.game,
            "group": say(ranking.heading),
            "games": placing.games,
            "wins": placing.wins,
            "notes": [*map(say, placing.notes)],
        }
        for ranking in standings.rankings
        for placing in ranking.placings
    ]
    left_out = [
        {"source": entry.source, "player": entry.player, "why": say(entry.why), "verdict": entry.verdict}
        for entry in standings.left_out
    ]
    season = [placing._asdict() for placing in standings.season.placings]
    read = [{key: getattr(own, key) for key in _READ} | {"notes": [*map(say, own.remarks)]} for own in standings.read]
    return {"standings": rows, "season": season, "left_out": left_out, "identical": standings.identical, "read": read}


def standings_csv(standings: Standings, voice: Voice) -> bytes:
    """Each ranked row also has its player's place in the season. A left-out entry has no rank and no player."""
    data = standings_json(standings, voice)
    season = {team_key(own["player"]): {f"season_{key}": own[key] for key in own} for own in data["season"]}
    ranked = [row | season[team_key(row["player"])] | {"notes": " ".join(row["notes"])} for row in data["standings"]]
    left_out = [row | {"player": "", "sent_by": row["player"]} for row in data["left_out"]]
    return csv_file(_COLUMNS, [*ranked, *left_out])


def standings_markdown(standings: Standings, voice: Voice) -> bytes:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#!$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", printable(text))

    def lines() -> Iterator[str]:
        yield f"<!-- {STANDINGS_MARK} -->"
        yield "# " + plain(Speaker().say("league.heading"))
        for heading, (head, *rows), _ in listings(standings, voice):
            yield f"\n## {plain(heading)}\n"
            yield from (f"| {' | '.join(map(plain, row))} |" for row in (head, ["---"] * len(head), *rows))
        yield f"\n{plain(closing_note(voice))}"

    return "\n".join([*lines(), ""]).encode()
