"""What the page is told about a table: the command line's JSON, and what it needs to draw."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from citydeck.sources import read_source
from pnp.layout.paper import Paper
from scorer import report
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.game import game_named
from scorer.grid import Cell, trimmed
from scorer.reading.tables import NO_OVERRIDES, read_text
from scorer.table import Table
from scorer.voice import PLAIN

Json = dict[str, Any]
_OVERLAY_PIXELS = 1400


def _cells(grid: Mapping[Cell, str]) -> dict[str, str]:
    return {f"{row},{column}": text for (row, column), text in grid.items()}


def answer(table: Table, check: bool = False) -> Json:
    """A table that cannot be scored yet still has its code, so the address can keep it."""
    data: Json = {
        "game": table.game.name,
        "code": table.code,
        "city": table.city,
        "blocks": [{"keys": dict(block.keys), "grid": _cells(trimmed(block.grid))} for block in table.stanzas],
    }
    if table.missing:
        return data
    try:
        scored = report.verify(table) if check else report.score(table)
    except CitydeckError as error:
        return {**data, "lacking": error.worded(PLAIN)}
    say = table.speaker(PLAIN)
    steps = scored.check.build or () if scored.check else ()
    return {
        **data,
        "report": scored.as_json("page", PLAIN),
        "notes": [{"heading": say(note.heading), "lines": [*map(say, note.lines)]} for note in scored.score.notes],
        "undecided": say(scored.check.undecided) if scored.check else "",
        "steps": [{"text": say(step.fact), "lays": _cells(step.lays)} for step in steps],
    }


def checked(text: str, database: Database) -> Json:
    return answer(read_text(text, database), check=True)


def opened(data: bytes, database: Database) -> Json:
    table, photo = read_source(data, database, NO_OVERRIDES)
    remarks = [*map(table.speaker(PLAIN), (*(doubt.fact for doubt in table.doubts), *table.warnings))]
    if photo is None:
        return {**answer(table), "remarks": remarks}
    from pnp.scan.overlay import overlay

    picture = base64.b64encode(overlay(photo, "JPEG", _OVERLAY_PIXELS)).decode()
    return {
        **answer(table),
        "remarks": remarks,
        "overlay": f"data:image/jpeg;base64,{picture}",
        "unsure": [cell for cell, spot in photo.spots.items() if spot.unsure],
    }


def sheet(text: str, check: bool, database: Database, paper: Paper, font: Path | None) -> bytes:
    from pnp.draw.pen import Look
    from pnp.layout.pages import Setup
    from pnp.sheets.blank import blank_sheets
    from pnp.sheets.filled import filled_sheet

    table = read_text(text, database)
    if table.missing:
        return blank_sheets(table, Setup(paper), Look(font=font), 1, None)
    return filled_sheet(report.verify(table) if check else report.score(table), Setup(paper), Look(font=font))


def kit(game: str, database: Database, paper: Paper, font: Path | None) -> bytes:
    from pnp.draw.pen import Look
    from pnp.export.pdf import Job, Order, kit_pdf
    from pnp.layout.pages import Setup

    return kit_pdf(Job(game_named(game), database, Order(), Setup(paper, "duplex-long"), Look(font=font)))[0]
