"""`citydeck print`"""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cli import console, options
from scorer import limits
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.game import GAMES, game_named
from scorer.words import counted, listed, printable

if TYPE_CHECKING:
    from citydeck.files import Batch
    from pnp.export.pdf import Job

_LONG_JOB = {"pdf": 250, "png": 10, "tts": 10}  # Pieces.
_DPI = {"png": 300, "tts": 150}  # At 150, ten poker cards stay within the simulator's 4,096 pixels.


class Layout(StrEnum):
    long = "duplex-long"
    short = "duplex-short"
    fold = "fold"
    fronts = "fronts"


class Format(StrEnum):
    pdf = "pdf"
    png = "png"
    tts = "tts"


class Size(StrEnum):
    poker = "poker"
    bridge = "bridge"
    mini = "mini"


class Ink(StrEnum):
    full = "full"
    low = "low"


class Printing(StrEnum):
    retail = "retail"
    citydeck = "citydeck"


class Only(StrEnum):
    cards = "cards"


def settings(paper: options.PaperName | None, layout: str) -> str:
    from pnp.layout.pages import SIDES

    return f"Printer settings: {options.paper_words(paper)}; actual size (100%), not 'fit to page'; {SIDES[layout]}."


def print_kits(
    game_name: Annotated[str | None, Argument(metavar="[GAME]", help=f"{listed(GAMES, 'or')}. Default: all.")] = None,
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write into.")] = Path("output"),
    paper: options.PaperChoice = None,
    layout: Annotated[Layout, Option(help="How backs get behind fronts.")] = Layout.long,
    format: Annotated[Format, Option(help="tts is for Tabletop Simulator.")] = Format.pdf,
    dpi: Annotated[int | None, Option(min=20, max=1200, metavar="N", help="Default: 300 for png, 150 for tts.")] = None,
    only: Annotated[Only | None, Option(help="Leave out sheets, rules and tokens.")] = None,
    select: Annotated[str | None, Option(metavar="LIST", help="Only these cards, such as 1,5,7-9.")] = None,
    copies: Annotated[int, Option(min=1, max=limits.COPIES, metavar="N", help="Of each piece.")] = 1,
    size: Annotated[Size, Option(help="The cards' size.")] = Size.poker,
    bleed: Annotated[float, Option(min=0, max=10, metavar="MM", help="Art past each cut.")] = 0,
    back_offset: options.BackOffset = "0,0",
    ink: Annotated[Ink, Option(help="low gives pale fills and keeps the outlines.")] = Ink.full,
    marks: Annotated[bool, Option(help="Camera marks, for scoring from a photo.")] = True,
    deck: Annotated[Printing | None, Option(help="citydeck reprints Sprawlopolis with the house pairing.")] = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Write a game's print-and-play kit."""
    from citydeck.files import batch
    from pnp.draw.pen import Look
    from pnp.export.pdf import Job, Order
    from pnp.kit import kit_of
    from pnp.layout.pages import Setup
    from pnp.layout.pieces import CARD_SIZES

    if select is not None and game_name is None:
        raise CitydeckError("--select needs a game, as in `citydeck print sprawlopolis --select 7`.")
    if out.suffix.lower() == ".pdf" and not out.is_dir():
        raise CitydeckError(f"--out {out}: give a folder. The kit is written into it as GAME.pdf.")
    if not bleed >= 0:
        raise CitydeckError("--bleed takes a number of millimetres.")
    database = load(cards)
    setup = Setup(options.paper_of(paper), layout.value, CARD_SIZES[size], bleed, options.offset_of(back_offset))
    order, look = Order(only is not None, select, copies, deck and deck.value), Look(ink is Ink.low, marks, font)
    lines = []
    with batch(keep_own=select is not None and format is Format.tts) as files:
        for game in map(game_named, [game_name] if game_name else database.games):
            job = Job(game, database, order, setup, look)
            if format is Format.pdf:
                lines.append(_pdf(job, files, out, options.checked_url(url)))
            else:
                lines += _pictures(job, files, out / game.name, format, dpi or _DPI[format])
            if marks and (unmarked := kit_of(game).unmarked(database.deck(game))):
                lines.append(
                    f"A photo cannot read {counted(len(unmarked), 'card')} without a mark, such as {unmarked[0]}."
                )
    print(*map(printable, lines), sep="\n")
    if format is Format.pdf:
        print(settings(paper, layout.value))
        if setup.duplex and not any(setup.back_offset):
            print("If the backs come out shifted, run `citydeck calibrate`.")


def _pdf(job: "Job", files: "Batch", out: Path, url: str | None) -> str:
    from collections import Counter

    from pnp.export.pdf import kit_pdf

    pieces = job.pieces
    groups = Counter(piece.group.lower().removesuffix("s") for piece in pieces if piece.id != "rules")
    with console.progress(job.game.title, len(pieces), _LONG_JOB["pdf"]) as done:
        data, pages = kit_pdf(job, done, url)
    path = out / f"{job.game.name}.pdf"
    if job.order.select is not None and path.is_file() and b"(Score sheet)" in path.read_bytes():
        path = path.with_stem(f"{job.game.name}-selected")  # The whole kit is there, and stays.
    files.write(path, data)
    contents = [counted(count, group) for group, count in groups.items()] or ["the rules card"]
    contents += ["the rules", "a score sheet"] if job.order.whole_kit else []
    sheets = counted(pages // 2 if job.setup.duplex else pages, "sheet")
    return f"Wrote {path}: {listed(contents)}, on {sheets} of {job.setup.paper.name}."


def _pictures(job: "Job", files: "Batch", folder: Path, format: Format, dpi: int) -> list[str]:
    from pnp.export import pictures

    count = 0
    with console.progress(job.game.title, len(job.pieces), _LONG_JOB[format]) as done:
        for name, data in (pictures.png_files if format is Format.png else pictures.tts_files)(job, dpi, done):
            files.write(folder / name, data)
            count += 1
    bleed = f", with {job.setup.bleed:g} mm of bleed" if job.setup.bleed and format is Format.png else ""
    lines = [f"Wrote {counted(count, 'picture')} at {dpi} dpi{bleed} into {folder}."]
    for number, sheet in enumerate(pictures.tts_sheets(job) if format is Format.tts else (), 1):
        columns, rows = pictures.tts_grid(len(sheet))
        lines.append(f"Custom deck tts-{number}: width {columns}, height {rows}, number {len(sheet)}, unique backs.")
    return lines
