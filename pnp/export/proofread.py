"""Draws a whole kit without keeping it, to find what would go wrong in print."""

from typing import NamedTuple

from pnp.draw.pen import Look, Pen
from pnp.export.pdf import PAGES, Job, Order, kit_document
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import draw_side
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.faults import place_of
from scorer.game import AnyGame
from scorer.views import Art


class Proofreading(NamedTuple):
    faults: list[str]  # Text that does not fit, a character that the font lacks, a picture that cannot be used.
    notes: dict[Art, str]


def proofread(game: AnyGame, database: Database, look: Look) -> Proofreading:
    job = Job(game, database, Order(), Setup(PAPERS["a4"]), look)
    pen, found = Pen(look), Proofreading([], {})
    for piece in job.pieces:
        for side in piece.front, piece.back:
            try:
                draw_side(pen, piece, side, piece.size, 0)
                found.notes.update(pen.notes)
            except CitydeckError as error:
                placed = error.at(game.name)
                found.faults.append(str(placed.at(place_of(piece.line)) if piece.line else placed))
                pen = Pen(look)  # The old one was left in the middle of a drawing.
    for part in () if found.faults else PAGES:
        try:
            kit_document(job._replace(order=Order(only=part)))
        except CitydeckError as error:
            found.faults.append(str(error.at(f"{game.name}, {part}")))
    # One missing picture may be on many cards.
    once = {fault.partition("the picture ")[2] or fault: fault for fault in reversed(found.faults)}
    return found._replace(faults=[fault for fault in dict.fromkeys(found.faults) if fault in once.values()])
