"""Writes one game's kit for `citydeck print`, and says what it wrote."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from citydeck.files import Batch
from cli import console
from pnp.export.pdf import Job, is_whole_kit, kit_document, part_of
from pnp.layout.imposition import MARGIN
from pnp.layout.pieces import POKER
from scorer.languages.speaker import Speaker
from scorer.text import counted, listed

_LONG_PDF, _LONG_PICTURES = 250, 10  # Pieces, from which a progress bar shows.
_PAGES = {"rules": "the rules", "sheets": "score sheets", "box": "a box"}
_PIECES = {"cards": "card", "rules": "player aid"}


def write_pdf(job: Job, files: Batch, out: Path, cut_lines: bool) -> list[str]:
    pieces, order, setup = job.pieces, job.order, job.setup
    with console.progress(job.game.title, len(pieces), _LONG_PDF) as done:
        document = kit_document(job, done)
    path, pages = out / f"{job.game.name}.pdf", document.pen.pages
    part = "selected" if order.select is not None else order.only if order.only != "cards" else None
    if part and path.is_file() and is_whole_kit(path.read_bytes()):  # A part never replaces a whole kit.
        path = path.with_stem(f"{job.game.name}-{part}")
    files.write(path, document.pen.finish())
    say = Speaker(game=job.game.sections).say
    nouns = Counter(
        _PIECES.get(part_of(piece), say(f"group-{piece.group}").lower().removesuffix("s")) for piece in pieces
    )
    contents = [counted(count, noun) for noun, count in nouns.items()]
    contents += [words for part, words in _PAGES.items() if job.has_pages(part)]
    sheets = counted(pages // 2 if setup.duplex else pages, "sheet")
    lines = [f"Wrote {path}: {listed(contents)}, on {sheets} of {setup.paper.name}."]
    if (boxes := sum(bool(cuts.outline) for cuts in document.cuts.values())) > 1:
        lines.append(f"One box for everything would not fit on {setup.paper.name}, so there are {boxes}.")
    if pieces and (grid := setup.plan_for(pieces[0])).margin < MARGIN:
        lines.append(
            f"{len(grid.fronts)} cards to a sheet need a printer that reaches to {grid.margin:g} mm from the edge."
        )
    if cut_lines:
        from pnp.export.cut_lines import as_dxf, as_svg

        for page, cuts in document.cuts.items():
            for suffix, written in ("svg", as_svg), ("dxf", as_dxf):
                files.write(path.with_name(f"{path.stem}-cut-{page:02d}.{suffix}"), written(cuts, setup.paper))
        lines.append(
            f"Wrote cut lines for {counted(len(document.cuts), 'page')}, as {path.stem}-cut-PAGE.svg and .dxf."
        )
    return lines


def _write_each(job: Job, files: Batch, folder: Path, make: Callable[..., Iterator[tuple[str, bytes]]]) -> str:
    """Write the files as they are made, under a progress bar. Returns the number of pictures, in words."""
    count = 0
    with console.progress(job.game.title, len(job.pieces), _LONG_PICTURES) as done:
        for name, data in make(done):
            files.write(folder / name, data)
            count += name.endswith(".png")
    return counted(count, "picture")


def write_pictures(job: Job, files: Batch, folder: Path, dpi: int, service: str | None) -> list[str]:
    from pnp.export import pictures

    make = partial(pictures.service_files, job, service) if service else partial(pictures.png_files, job, dpi)
    written = _write_each(job, files, folder, make)
    bleed = f", with {job.setup.bleed:g} mm of bleed" if job.setup.bleed else ""
    lines = [f"Wrote {written} at {dpi} dpi{bleed} into {folder}."]
    if service:
        size = "{} × {}".format(*pictures.SERVICES[service])
        lines.append(f"Each is {size} pixels. That size is second-hand: check it against the service's own template.")
        if any(piece.size != POKER for piece in job.pieces):
            lines.append("Only cards are among them. Print the other pieces with --only tokens.")
    return lines


def write_tabletop(job: Job, files: Batch, folder: Path, dpi: int) -> list[str]:
    from pnp.export import tabletop

    written = _write_each(job, files, folder, partial(tabletop.tts_files, job, dpi, folder=folder))
    lines = [f"Wrote {written} at {dpi} dpi into {folder}."]
    for number, sheet in enumerate(tabletop.tts_sheets(job), 1):
        columns, rows = tabletop.tts_grid(len(sheet))
        lines.append(f"Custom deck tts-{number}: width {columns}, height {rows}, number {len(sheet)}, unique backs.")
    saved = folder / f"{job.game.name}.json"
    return [*lines, f"Copy {saved} into the simulator's 'Saves/Saved Objects' folder, and leave the pictures in place."]
