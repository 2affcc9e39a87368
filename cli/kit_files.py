"""Writes one game's kit for `citydeck print`, and says what it wrote."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from citydeck.files import Batch
from cli import console
from pnp.export.pdf import PAGES, Job, is_whole_kit, kit_document, part_of
from pnp.layout.imposition import MARGIN
from pnp.layout.pieces import POKER, Piece
from scorer.facts import Fact

_LONG_PDF, _LONG_PICTURES = 250, 10  # Pieces, from which a progress bar shows.


def write_pdf(job: Job, files: Batch, out: Path, cut_lines: bool) -> Iterator[Fact]:
    pieces, order, setup = job.pieces, job.order, job.setup
    with console.progress(job.game.title, len(pieces), _LONG_PDF) as done:
        document = kit_document(job, done)
    path, pages = out / f"{job.game.name}.pdf", document.pen.pages
    part = "selected" if order.select is not None else order.only if order.only != "cards" else None
    if part and path.is_file() and is_whole_kit(path.read_bytes()):  # A part never replaces a whole kit.
        path = path.with_stem(f"{job.game.name}-{part}")
    files.write(path, document.pen.finish())
    kinds = Counter(piece.group if part_of(piece) == "tokens" else part_of(piece) for piece in pieces)
    contents = [Fact(f"command.pieces-{kind}", count=count) for kind, count in kinds.items()]
    contents += [Fact(f"command.pages-{part}") for part in PAGES if job.has_pages(part)]
    sheets = pages // 2 if setup.duplex else pages
    yield Fact("command.wrote-kit", path=path, contents=contents, sheets=sheets, paper=setup.paper.name)
    if (boxes := sum(bool(cuts.outline) for cuts in document.cuts.values())) > 1:
        yield Fact("command.several-boxes", paper=setup.paper.name, count=boxes)
    if pieces and (grid := setup.plan_for(pieces[0])).margin < MARGIN:
        yield Fact("command.narrow-margin", count=len(grid.fronts), margin=f"{grid.margin:g}")
    if cut_lines:
        from pnp.export.cut_lines import as_dxf, as_svg

        for page, cuts in document.cuts.items():
            for suffix, written in ("svg", as_svg), ("dxf", as_dxf):
                files.write(path.with_name(f"{path.stem}-cut-{page:02d}.{suffix}"), written(cuts, setup.paper))
        yield Fact("command.wrote-cut-lines", count=len(document.cuts), stem=path.stem)


def selection(job: Job, service: str | None) -> Iterator[Fact]:
    """How many copies of each selected piece are printed, and which names another flag leaves out."""
    if job.order.select is None or job.order.only == "box":
        return

    def names(pieces: Iterable[Piece]) -> Counter[str]:
        return Counter(piece.alias or piece.id for piece in pieces)

    printed, in_kit = names(piece for piece in job.pieces if not service or piece.size == POKER), names(job.whole_kit)
    counts = []
    for name, count in printed.items():
        id = "command.selected-some" if count < in_kit[name] else "command.selected-piece"
        counts.append(Fact(id, name=name, count=count, total=in_kit[name]))
    if counts:
        yield Fact("command.selected", pieces=counts)
    if left_out := [name for name in names(job.chosen) if name not in printed]:
        flag = f"--only {job.order.only}" if job.order.only else "--service"
        yield Fact("command.selected-left-out", names=left_out, flag=flag)


def _write_each(job: Job, files: Batch, folder: Path, make: Callable[..., Iterator[tuple[str, bytes]]]) -> int:
    """Write the files as they are made, under a progress bar. Returns the number of pictures."""
    count = 0
    with console.progress(job.game.title, len(job.pieces), _LONG_PICTURES) as done:
        for name, data in make(done):
            files.write(folder / name, data)
            count += name.endswith(".png")
    return count


def write_pictures(job: Job, files: Batch, folder: Path, dpi: int, service: str | None) -> Iterator[Fact]:
    from pnp.export import pictures

    make = partial(pictures.service_files, job, service) if service else partial(pictures.png_files, job, dpi)
    count, bleed = _write_each(job, files, folder, make), job.setup.bleed or 0
    id = "command.wrote-with-bleed" if bleed else "command.wrote-pictures"
    yield Fact(id, count=count, dpi=dpi, bleed=f"{bleed:g}", path=folder)
    if service:
        yield Fact("command.service-size", size="{} × {}".format(*pictures.SERVICES[service]))
        if any(piece.size != POKER for piece in job.pieces):
            yield Fact("command.service-only-cards")


def write_tabletop(job: Job, files: Batch, folder: Path, dpi: int) -> Iterator[Fact]:
    from pnp.export import tabletop

    count = _write_each(job, files, folder, partial(tabletop.tts_files, job, dpi, folder=folder))
    yield Fact("command.wrote-pictures", count=count, dpi=dpi, path=folder)
    for number, sheet in enumerate(tabletop.tts_sheets(job), 1):
        columns, rows = tabletop.tts_grid(len(sheet))
        yield Fact("command.custom-deck", deck=f"tts-{number}", columns=columns, rows=rows, count=len(sheet))
    yield Fact("command.saved-object", path=folder / f"{job.game.name}.json")
