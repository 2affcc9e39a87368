"""`citydeck calibrate`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options
from cli.inputs import check_outputs
from cli.printing import settings
from scorer.database.load import load
from scorer.text import printable


class Flip(StrEnum):
    long = "duplex-long"
    short = "duplex-short"


def calibrate(
    out: Annotated[Path, Option(metavar="FILE", help="The PDF to write.")] = Path("output/calibration.pdf"),
    paper: options.PaperChoice = None,
    layout: Annotated[Flip, Option(help="The flip that you will print cards with.")] = Flip.long,
    back_offset: options.BackOffset = "0,0",
    language: options.LanguageName = None,
    cards: options.Cards = None,
) -> None:
    """Write a page that measures how far your printer shifts backs."""
    from citydeck.files import write_whole
    from pnp.draw.pen import Look
    from pnp.layout.pages import Setup
    from pnp.sheets.calibration import calibration_pdf
    from scorer.languages.files import load_language

    load(cards)  # The page shows no cards, but a bad --cards is an error here as everywhere.
    check_outputs({"--out": out}, [], cards)
    setup = Setup(options.paper_of(paper), layout.value, back_offset=options.offset_of(back_offset))
    write_whole(out, calibration_pdf(setup, Look(language=load_language(language))))
    print(f"Wrote {printable(str(out))}: one two-sided sheet. Its back tells you how to read it.")
    print(settings(paper, layout.value))
