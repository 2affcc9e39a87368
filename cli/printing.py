"""`citydeck print`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Option

from citydeck.files import batch
from cli import console, kit_files, options
from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order
from pnp.games import kit_of
from pnp.layout.pages import Setup
from pnp.layout.pieces import CARD_SIZES
from pnp.layout.tuck_box import THICKNESS, Stock
from scorer import limits
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.languages.catalogue import spoken
from scorer.text import printable

_DPI = {"png": 300, "tts": 150}  # At 150, ten poker cards stay within the simulator's 4,096 pixels.
_ONLY_PDF = ("booklet", "sheets", "box")
_SHORT_URL = 45  # Characters. With more, a card's code has modules under 0.3 mm.


def print_kits(
    context: Context,
    game_name: Annotated[str | None, Argument(metavar="[GAME]")] = None,
    out: Path = Path("output"),
    paper: options.Paper = None,
    layout: Literal["duplex-long", "duplex-short", "fold", "fronts"] = "duplex-long",
    format: Literal["pdf", "png", "tts"] = "pdf",
    service: Literal["mpc", "tgc"] | None = None,
    dpi: Annotated[int | None, Option(min=20, max=1200)] = None,
    only: Literal["cards", "rules", "booklet", "sheets", "tokens", "box"] | None = None,
    select: str | None = None,
    copies: Annotated[int, Option(min=1, max=limits.COPIES)] = 1,
    size: Literal["poker", "bridge", "mini"] = "poker",
    bleed: Annotated[float | None, Option(min=0, max=10)] = None,
    gutter: Annotated[float | None, Option(min=0, max=20)] = None,
    cut_lines: Annotated[bool, Option("--cut-lines")] = False,
    thickness: Annotated[float, Option(min=0.05, max=3)] = THICKNESS,
    sleeved: Annotated[bool, Option("--sleeved")] = False,
    back_offset: str = "0,0",
    ink: Literal["full", "low"] = "full",
    marks: bool | None = None,
    codes: bool = True,
    deck: Literal["retail", "citydeck"] | None = None,
    font: Path | None = None,
    url: str | None = None,
    cards: Path | None = None,
) -> None:
    pdf, lengths = format == "pdf", {"--bleed": bleed or 0, "--gutter": gutter or 0, "--thickness": thickness}
    for wrong, cause in (
        (select is not None and not game_name, Fact("command.select-needs-game")),
        (select is not None and only in ("booklet", "sheets"), Fact("command.select-no-sheets")),
        (out.suffix.lower() == ".pdf" and not out.is_dir(), Fact("command.out-is-folder", path=out)),
        *((not length >= 0, Fact("command.not-millimetres", flag=flag)) for flag, length in lengths.items()),
        (not pdf and only in _ONLY_PDF, Fact("command.needs-format", flag=f"--only {only}", format="pdf")),
        (not pdf and cut_lines, Fact("command.cut-lines-need-pdf")),
        (service and format != "png", Fact("command.needs-format", flag="--service", format="png")),
        (service and only == "tokens", Fact("command.service-no-tokens")),
        (service and (bleed or dpi not in (None, 300) or size != "poker"), Fact("command.service-sets-size")),
    ):
        if wrong:
            raise CitydeckError(cause)
    database, offset, url = load(cards), options.offset_of(back_offset), options.checked_url(url)
    setup = Setup(options.paper_named(paper), layout, CARD_SIZES[size], bleed, offset, gutter)
    order = Order(only, select, copies, deck, Stock(thickness, sleeved))
    look = Look(ink == "low", font=font, language=spoken(), codes=codes, url=url, notes={})
    names = [game_name] if game_name else database.games
    jobs = [Job(database.game(name), database, order, setup, look).with_marks(marks) for name in names]
    if not (jobs := [job for job in jobs if game_name or not job.why_no_deck]):
        raise CitydeckError(Fact("command.no-cards"))
    if jobs[0].why_no_deck and not (pdf and select is None and jobs[0].parts):
        raise CitydeckError(*_lacks(jobs[0]))
    if only == "tokens" and not (jobs := [job for job in jobs if job.pieces]):
        raise CitydeckError(Fact("command.no-tokens"))
    if select is not None and only != "box" and not jobs[0].pieces:
        raise CitydeckError(*kit_files.selection(jobs[0], service))
    lines: list[Message] = []
    with batch(keep_own=select is not None and format == "tts") as files:
        for job in jobs:
            if pdf:
                lines += kit_files.write_pdf(job, files, out, cut_lines)
            elif format == "png":
                lines += kit_files.write_pictures(job, files, out / job.game.name, dpi or _DPI[format], service)
            else:
                lines += kit_files.write_tabletop(job, files, out / job.game.name, dpi or _DPI[format])
            lines += *kit_files.selection(job, service), *_lacks(job)
    for line in (*dict.fromkeys(lines), *_notes(look, context.obj)):
        print(printable(console.speaker(line)))
    if pdf:
        console.tell("command.printer-settings", paper=options.paper_words(paper), sides=Fact(f"sides-{layout}"))
        if setup.duplex and not any(setup.back_offset) and not jobs[0].why_no_deck:
            console.tell("command.try-calibrate")


def _lacks(job: Job) -> Iterator[Fact]:
    if job.why_no_deck:
        yield Fact("command.no-deck", game=job.game.title, why=console.speaker.card(job.why_no_deck))
    elif job.look.marks and (unmarked := kit_of(job.game).unmarked(job.deck)):
        yield Fact("command.unmarked", count=len(unmarked), card=unmarked[0])


def _notes(look: Look, language_name: str | None) -> Iterator[Message]:
    yield from look.notes.values() if look.notes else ()
    if (language := look.language) and language.note:
        yield Fact("at", place=language.name, cause=language.note)
    if language and language.lacking and language_name:
        yield Fact("command.untranslated", count=len(language.lacking), language=language_name)
    if look.codes and len(look.url or "") > _SHORT_URL:
        yield Fact("command.long-url")
