"""`citydeck print`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from cli import options
from scorer import limits
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.text import counted, printable

if TYPE_CHECKING:
    from pnp.export.pdf import Job

Layout = Literal["duplex-long", "duplex-short", "fold", "fronts"]
Format = Literal["pdf", "png", "tts"]
Service = Literal["mpc", "tgc"]
Only = Literal["cards", "rules", "sheets", "tokens", "box"]
Size = Literal["poker", "bridge", "mini"]
Ink = Literal["full", "low"]
Printing = Literal["retail", "citydeck"]

_DPI = {"png": 300, "tts": 150}  # At 150, ten poker cards stay within the simulator's 4,096 pixels.
_SHORT_URL = 45  # Characters. With more, a card's code has modules under 0.3 mm.


def settings(paper: options.PaperName | None, layout: str) -> str:
    from scorer.languages.speaker import Speaker

    sides = Speaker().say(f"sides-{layout}")
    return f"Printer settings: {options.paper_words(paper)}; actual size (100%), not 'fit to page'; {sides}."


def print_kits(
    game_name: Annotated[
        str | None, Argument(metavar="[GAME]", help=f"{options.GAME_NAMES}. Default: all that have cards.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write into.")] = Path("output"),
    paper: options.PaperChoice = None,
    layout: Annotated[Layout, Option(help="How backs get behind fronts.")] = "duplex-long",
    format: Annotated[Format, Option(help="tts is for Tabletop Simulator.")] = "pdf",
    service: Annotated[Service | None, Option(help="With png: sized for a card printing service.")] = None,
    dpi: Annotated[int | None, Option(min=20, max=1200, metavar="N", help="Default: 300 for png, 150 for tts.")] = None,
    only: Annotated[Only | None, Option(help="One part of the kit.")] = None,
    select: Annotated[str | None, Option(metavar="LIST", help="Only these cards, such as 1,5,7-9.")] = None,
    copies: Annotated[int, Option(min=1, max=limits.COPIES, metavar="N", help="Of each piece.")] = 1,
    size: Annotated[Size, Option(help="The cards' size.")] = "poker",
    bleed: Annotated[float, Option(min=0, max=10, metavar="MM", help="Art past each cut.")] = 0,
    gutter: Annotated[float | None, Option(min=0, max=20, metavar="MM", help="Between cards; 0 shares cuts.")] = None,
    cut_lines: Annotated[bool, Option("--cut-lines", help="Also write SVG and DXF for a cutter.")] = False,
    thickness: Annotated[float, Option(min=0.05, max=3, metavar="MM", help="Of one card, for the box.")] = 0.32,
    sleeved: Annotated[bool, Option("--sleeved", help="Make the box for cards in sleeves.")] = False,
    back_offset: options.BackOffset = "0,0",
    ink: Annotated[Ink, Option(help="low gives pale fills and keeps the outlines.")] = "full",
    marks: Annotated[bool | None, Option(help="Camera marks. Default: only where a photo needs them.")] = None,
    codes: Annotated[bool, Option(help="A QR code on each card, by which the app finds its rules.")] = True,
    deck: Annotated[Printing | None, Option(help="citydeck reprints Sprawlopolis with the house pairing.")] = None,
    language: options.LanguageName = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Write a game's print-and-play kit."""
    from citydeck.files import batch
    from cli import kit_files
    from pnp.draw.pen import ArtNotes, Look
    from pnp.export.pdf import Job, Order
    from pnp.layout.pages import Setup
    from pnp.layout.pieces import CARD_SIZES
    from pnp.layout.tuck_box import Stock
    from scorer.languages.files import load_language

    pdf = format == "pdf"
    for wrong, message in (
        (
            select is not None and not game_name,
            "--select needs a game, as in `citydeck print sprawlopolis --select 7`.",
        ),
        (select is not None and only == "sheets", "--select chooses cards and tokens, not sheets. Leave it out."),
        (
            out.suffix.lower() == ".pdf" and not out.is_dir(),
            f"--out {out}: give a folder. The kit is written into it as GAME.pdf.",
        ),
        (not bleed >= 0, "--bleed takes a number of millimetres."),
        (not (gutter or 0) >= 0, "--gutter takes a number of millimetres."),
        (not thickness > 0, "--thickness takes a number of millimetres."),
        (not pdf and only in ("sheets", "box"), f"--only {only} needs --format pdf."),
        (not pdf and cut_lines, "--cut-lines match the pages of a PDF, so they need --format pdf."),
        (service and format != "png", "--service needs --format png."),
        (service and only == "tokens", "--service is for cards, not tokens."),
        (
            service and (bleed or dpi not in (None, 300) or size != "poker"),
            "--service sets the size, the bleed and the dpi. Leave out --size, --bleed and --dpi.",
        ),
    ):
        if wrong:
            raise CitydeckError(message)
    database = load(cards)
    setup = Setup(options.paper_of(paper), layout, CARD_SIZES[size], bleed, options.offset_of(back_offset), gutter)
    order = Order(only, select, copies, deck, Stock(thickness, sleeved))
    look = Look(
        ink == "low",
        font=font,
        language=load_language(language, database),
        codes=codes,
        url=options.checked_url(url),
        notes=ArtNotes(),
    )
    jobs = [
        Job(database.game(name), database, order, setup, look).with_marks(marks)
        for name in ([game_name] if game_name else database.games)
    ]
    if not game_name:
        jobs = [job for job in jobs if not job.why_no_deck]
    if not jobs:
        raise CitydeckError("no game here has cards to print. Name one, to print its rules and score sheets.")
    if jobs[0].why_no_deck and not (pdf and select is None and jobs[0].parts):
        raise CitydeckError(_no_deck(jobs[0]))
    if only == "tokens" and not (jobs := [job for job in jobs if job.pieces]):
        raise CitydeckError("--only tokens: there are none to print.")
    lines = []
    with batch(keep_own=select is not None and format == "tts") as files:
        for job in jobs:
            if pdf:
                lines += kit_files.write_pdf(job, files, out, cut_lines)
            elif format == "png":
                lines += kit_files.write_pictures(job, files, out / job.game.name, dpi or _DPI[format], service)
            else:
                lines += kit_files.write_tabletop(job, files, out / job.game.name, dpi or _DPI[format])
            lines += [_no_deck(job)] if job.why_no_deck else _unmarked_warning(job)
    print(*map(printable, [*dict.fromkeys(lines), *_notes(jobs[0], language)]), sep="\n")
    if pdf:
        print(settings(paper, layout))
        if setup.duplex and not any(setup.back_offset) and not jobs[0].why_no_deck:
            print("If the backs come out shifted, run `citydeck calibrate`.")


def _no_deck(job: "Job") -> str:
    return f"{job.game.title} prints only its rules and score sheets, as a PDF. {job.why_no_deck}"


def _unmarked_warning(job: "Job") -> list[str]:
    from pnp.games import kit_of

    if job.look.marks and (unmarked := kit_of(job.game).unmarked(job.deck)):
        return [f"A photo cannot read {counted(len(unmarked), 'card')} without a mark, such as {unmarked[0]}."]
    return []


def _notes(job: "Job", name: str | None) -> list[str]:
    language = job.look.language
    lines = job.look.notes.sentences() if job.look.notes else []
    if language and language.note:
        lines.append(f"{language.name}: {language.note}")
    if language and language.lacking:
        phrases = counted(len(language.lacking), "phrase")
        lines.append(f"{phrases} had no translation. `citydeck cards check --language {name}` lists them.")
    if job.look.codes and len(job.look.url or "") > _SHORT_URL:
        lines.append("So long a --url makes the cards' codes very fine. Scan one before you print them all.")
    return lines
