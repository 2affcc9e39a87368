"""A kit as pictures: one PNG a side, for any use or for a printing service."""

from collections.abc import Callable, Iterator, Sequence

from pnp.draw.pen import Pen, Size
from pnp.draw.raster import pngs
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


def png_files(job: Job, dpi: int, done: Progress, pieces: Sequence[Piece] | None = None, upright: bool = True) -> Files:
    """Both sides of each piece, once. Without `upright`, a landscape side lies in portrait."""
    pieces = list({piece.id: piece for piece in (job.pieces if pieces is None else pieces)}.values())
    drawings = [
        side_drawing(piece, side, piece.trim(job.setup.card_size), job.setup.bleed or 0, upright)
        for piece in pieces
        for side in (piece.front, piece.back)
    ]
    for at, file in enumerate(pngs(drawings, job.look, dpi) if drawings else ()):
        yield f"{pieces[at // 2].id}-{('front', 'back')[at % 2]}.png", file
        done(at % 2)


def service_files(job: Job, service: str, done: Progress) -> Files:
    """Both sides of each card in portrait, with the bleed that the service asks for."""
    setup = job.setup._replace(card_size=POKER, bleed=(SERVICES[service][0] / SERVICE_DPI * 25.4 - POKER[0]) / 2)
    cards = [piece for piece in job.pieces if piece.size == POKER]
    return png_files(job._replace(setup=setup), SERVICE_DPI, done, cards, upright=False)
