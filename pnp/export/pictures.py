"""A kit as pictures: one PNG a side, or Tabletop Simulator sheets."""

import math
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from pnp.draw.pen import Pen, Size
from pnp.draw.raster import png, rendered
from pnp.export.pdf import Job
from pnp.layout.pieces import POKER, Piece, Side, draw_side
from scorer import limits
from scorer.errors import CitydeckError

TTS_COLUMNS, TTS_ROWS = 10, 7
Files = Iterator[tuple[str, bytes]]
Progress = Callable[[int], None]


def side_drawing(
    piece: Piece, side: Side, trim: Size, bleed: float = 0, upright: bool = True
) -> tuple[Size, Callable[[Pen], None]]:
    turned = side.landscape and upright
    width, height = (length + 2 * bleed for length in (trim[::-1] if turned else trim))

    def draw(pen: Pen) -> None:
        with pen.at(width / 2, height / 2, -90 * turned):
            draw_side(pen, piece, side, trim, bleed)

    return (width, height), draw


def png_files(job: Job, dpi: int, done: Progress, pieces: Sequence[Piece] | None = None) -> Files:
    pieces = list({piece.id: piece for piece in (job.pieces if pieces is None else pieces)}.values())
    if not pieces:
        return
    drawings = [
        side_drawing(piece, side, piece.trim(job.setup.card_size), job.setup.bleed)
        for piece in pieces
        for side in (piece.front, piece.back)
    ]
    for at, picture in enumerate(rendered(drawings, job.look, dpi)):
        yield f"{pieces[at // 2].id}-{('front', 'back')[at % 2]}.png", png(picture, dpi)
        done(at % 2)


def tts_grid(cards: int) -> tuple[int, int]:
    """Columns and rows. The simulator wants at least 2 × 2, and shows the last slot for a hidden card."""
    columns = max(2, min(TTS_COLUMNS, max(math.ceil(math.sqrt(cards + 1)), math.ceil((cards + 1) / TTS_ROWS))))
    return columns, max(2, math.ceil((cards + 1) / columns))


def tts_sheets(job: Job) -> list[list[Piece]]:
    cards, most = [piece for piece in job.pieces if piece.size == POKER], TTS_COLUMNS * TTS_ROWS - 1
    return [cards[start : start + most] for start in range(0, len(cards), most)]


def tts_files(job: Job, dpi: int, done: Progress) -> Files:
    trim = job.setup.card_size
    width, height = (round(length / 25.4 * dpi) for length in trim)
    for number, cards in enumerate(tts_sheets(job), 1):
        columns, rows = tts_grid(len(cards))
        if columns * width * rows * height > limits.PIXELS:
            raise CitydeckError(f"a sheet at {dpi} dpi is past the limit of {limits.PIXELS:,} pixels. Lower --dpi.")
        for name, sides in (("fronts", [c.front for c in cards]), ("backs", [c.back for c in cards])):
            sheet = Image.new("RGB", (columns * width, rows * height), "white")
            drawings = [side_drawing(card, side, trim, upright=False) for card, side in zip(cards, sides, strict=True)]
            for at, picture in enumerate(rendered(drawings, job.look, dpi)):
                sheet.paste(picture, (at % columns * width, at // columns * height))
            yield f"tts-{number}-{name}.png", png(sheet, dpi)
        done(len(cards))
    yield from png_files(job, dpi, done, [piece for piece in job.pieces if piece.size != POKER])
