"""A kit as pictures: one PNG a side, for any use or for a printing service."""

from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from pnp.draw.pen import Pen, Size
from pnp.draw.raster import png, rendered
from pnp.export.pdf import Job
from pnp.layout.pieces import POKER, Piece, Side, draw_side

# Pixels of a poker card with its bleed, at MakePlayingCards and The Game Crafter. Second-hand: neither was tried.
SERVICES = {"mpc": (822, 1122), "tgc": (825, 1125)}
SERVICE_DPI = 300
Files = Iterator[tuple[str, bytes]]
Progress = Callable[[int], None]


def side_drawing(
    piece: Piece, side: Side, trim: Size, bleed: float = 0, upright: bool = True
) -> tuple[Size, Callable[[Pen], None]]:
    turned = side.landscape and upright
    width, height = (length + 2 * bleed for length in (trim[::-1] if turned else trim))

    def draw(pen: Pen) -> None:
        with pen.at(width / 2, height / 2, -90 if turned else 0):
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
    yield from _named(pieces, rendered(drawings, job.look, dpi), dpi, done)


def service_files(job: Job, service: str, done: Progress) -> Files:
    """Both sides of each card in portrait, with the bleed that the service asks for."""
    cards = list({piece.id: piece for piece in job.pieces if piece.size == POKER}.values())
    bleed = (SERVICES[service][0] / SERVICE_DPI * 25.4 - POKER[0]) / 2
    drawings = [side_drawing(card, side, POKER, bleed, False) for card in cards for side in (card.front, card.back)]
    yield from _named(cards, rendered(drawings, job.look, SERVICE_DPI), SERVICE_DPI, done)


def _named(pieces: Sequence[Piece], sides: Iterator[Image.Image], dpi: int, done: Progress) -> Files:
    for at, picture in enumerate(sides):
        yield f"{pieces[at // 2].id}-{('front', 'back')[at % 2]}.png", png(picture, dpi)
        done(at % 2)
