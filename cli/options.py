"""Options that several commands share."""

import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.text import listed, quoted

if TYPE_CHECKING:
    from pnp.layout.pages import Setup
    from pnp.layout.paper import Paper

MOST_OFFSET = 10


class PaperName(StrEnum):
    a4 = "a4"
    letter = "letter"
    a3 = "a3"
    legal = "legal"
    tabloid = "tabloid"


GAME_NAMES = listed(load().games, "or")
GameName = Annotated[str, Argument(metavar="GAME", help=f"{GAME_NAMES}.")]
Sources = Annotated[
    list[str],
    Argument(
        metavar="SOURCE...",
        help="A city file, - for standard input, a result code, a PDF, a picture or a folder.",
    ),
]
Cards = Annotated[Path | None, Option(metavar="FILE", help="Another card database.")]
Json = Annotated[bool, Option("--json", help="One JSON object per source, one per line.")]
Game = Annotated[str | None, Option("--game", metavar="GAME", help="Override the file's game.")]
Conditions = Annotated[str | None, Option(metavar="LIST", help="Sprawlopolis conditions, such as 2,3,17.")]
Difficulty = Annotated[str | None, Option(metavar="LEVEL", help="easy, normal or hard.")]
Claim = Annotated[
    list[str] | None, Option("--claim", metavar="CLAIM", help="A total, NAME=TOTAL, or the winner's name. May repeat.")
]
Sheet = Annotated[Path | None, Option(metavar="FILE.pdf", help="Write the filled score sheet.")]
Csv = Annotated[Path | None, Option(metavar="FILE", help="Write the table of results for a spreadsheet.")]
SaveCity = Annotated[Path | None, Option(metavar="FILE", help="Write what was read as a city file.")]
Overlay = Annotated[Path | None, Option(metavar="FILE", help="Draw what was read onto the photo.")]
PaperChoice = Annotated[PaperName | None, Option("--paper", case_sensitive=False, help="Default: by your locale.")]
Font = Annotated[Path | None, Option(metavar="FILE.ttf", help="A font to use before the built-in one.")]
LanguageName = Annotated[str | None, Option(metavar="NAME", help="en (default), de, or a language file.")]
Url = Annotated[str | None, Option(metavar="BASE", help="Make sheets' QR codes links to the table page at BASE.")]
BackOffset = Annotated[str, Option(metavar="X,Y", help="Move the backs right and down, in mm: see calibrate.")]


def paper_of(name: PaperName | None) -> "Paper":
    from pnp.layout.paper import PAPERS, local_paper

    return PAPERS[name] if name else local_paper()


def page_setup(name: PaperName | None) -> "Setup":
    from pnp.layout.pages import Setup

    return Setup(paper_of(name))


def paper_words(name: PaperName | None) -> str:
    return f"{paper_of(name).name} paper" + ("" if name else " (from your locale; --paper changes it)")


def offset_of(text: str) -> tuple[float, float]:
    number = r"\s*([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*"
    found = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if found is None or max(abs(float(found[1])), abs(float(found[2]))) > MOST_OFFSET:
        raise CitydeckError(
            f"--back-offset {quoted(text)}: give X,Y in mm, each within ±{MOST_OFFSET}, such as 1.5,-2."
        )
    return float(found[1]), float(found[2])


def checked_url(url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[!-~]{1,200}", url, re.IGNORECASE):
        raise CitydeckError(f"--url {quoted(url)}: give the page's address, such as http://localhost:8000/")
    return url
