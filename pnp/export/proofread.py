"""Draws a whole kit without keeping it, to find what would go wrong in print."""

from pnp.draw.pen import Look, Pen
from pnp.export.pdf import PAGES, Job, Order, kit_document
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import draw_side
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.faults import place_of
from scorer.game import AnyGame


def proofread(game: AnyGame, database: Database, look: Look) -> list[str]:
    """Text that does not fit, characters that the font lacks, and pictures that cannot be used.

    The look's notes get the warnings about the pictures on its pieces.
    """
    job, pen = Job(game, database, Order(), Setup(PAPERS["a4"]), look._replace(notes=None)), Pen(look)
    faults: dict[Message, str] = {}
    for piece in job.pieces:
        for side in piece.front, piece.back:
            try:
                draw_side(pen, piece, side, piece.size, 0)
            except CitydeckError as error:
                placed = error.at(game.name)
                fault = str(placed.at(place_of(piece.line)) if piece.line else placed)
                faults.setdefault(_bad_art(error.causes[0]) or fault, fault)  # One picture may be on many cards.
                pen = Pen(look)  # The old one was left in the middle of a drawing.
    for part in () if faults else PAGES:
        try:
            kit_document(job._replace(order=Order(only=part)))
        except CitydeckError as error:
            fault = str(error.at(f"{game.name}, {part}"))
            faults.setdefault(_bad_art(error.causes[0]) or fault, fault)
    return [*faults.values()]


def _bad_art(cause: object) -> Fact | None:
    """The fault of a picture, if that is the cause, without the places where it was met."""
    if not isinstance(cause, Fact):
        return None
    return cause if cause.id == "paper.bad-art" else _bad_art(cause.values.get("cause"))
