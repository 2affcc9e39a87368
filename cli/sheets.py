"""`citydeck sheet` and `citydeck calibrate`: the single sheets to print."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from citydeck.files import write_whole
from cli import console, options
from cli.outputs import check_outputs
from pnp.draw.pen import Look
from pnp.layout.pages import Setup
from pnp.sheets.blank import blank_sheets
from pnp.sheets.calibration import calibration_pdf
from scorer import limits
from scorer.database.load import load
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import Overrides, read_written


def sheet(
    game_name: options.GameName,
    out: Path | None = None,
    conditions: str | None = None,
    difficulty: str | None = None,
    copies: Annotated[int, Option(min=1, max=limits.COPIES)] = 1,
    pad: Annotated[bool, Option("--pad")] = False,
    paper: options.Paper = None,
    font: Path | None = None,
    url: str | None = None,
    cards: Path | None = None,
) -> None:
    database = load(cards)
    game = database.game(game_name)
    table = read_written(f"game: {game.name}", database, Overrides(None, conditions, difficulty))
    for warning in table.warnings:
        console.error(table.speaker(TERMINAL)(warning))
    out = out or Path("output", f"{game.name}-{'pad' if pad else 'sheet'}.pdf")
    check_outputs({"--out": out}, [], cards, font)
    look = Look(font=font, url=options.checked_url(url))
    write_whole(out, blank_sheets(table, options.paper_named(paper), look, copies, pad))
    console.tell("command.wrote-pads" if pad else "command.wrote-sheets", path=out, count=copies)
    console.tell("command.print-one-sided", paper=options.paper_words(paper))


def calibrate(
    out: Path = Path("output/calibration.pdf"),
    paper: options.Paper = None,
    layout: Literal["duplex-long", "duplex-short"] = "duplex-long",
    back_offset: str = "0,0",
    cards: Path | None = None,
) -> None:
    load(cards)  # The page shows no cards, but a bad --cards is an error here as everywhere.
    check_outputs({"--out": out}, [], cards)
    setup = Setup(options.paper_named(paper), layout, back_offset=options.offset_of(back_offset))
    write_whole(out, calibration_pdf(setup, Look()))
    console.tell("command.wrote-calibration", path=out)
    console.tell("command.printer-settings", paper=options.paper_words(paper), sides=Fact(f"sides-{layout}"))
