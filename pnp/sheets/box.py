"""A tuck box for all of a kit's pieces."""

import math
from collections.abc import Sequence

from pnp.draw.colour import BLACK, GREY, lighter
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import centred, write, write_paragraphs
from pnp.games import kit_of
from pnp.layout.flow import BODY, HEADING, Flow
from pnp.layout.imposition import FOOTER, MARGIN
from pnp.layout.pages import MARK_WIDTH, Cuts, Document, Setup
from pnp.layout.pieces import POKER, Piece
from pnp.layout.tuck_box import Net, Stock
from pnp.sheets.blank import credit
from pnp.sheets.cover import draw_cover, pitch
from scorer.game import AnyGame, SomeDeck

_HEAD = 40.0  # From the top of the page: room for the instructions.
_BLEED = 1.0
_LOOSE = 2.5  # Loose tokens are given so many times the room that they would take in neat layers.


def _room(setup: Setup) -> Box:
    width, height = setup.paper.size
    return Box(MARGIN, _HEAD, width - 2 * MARGIN, height - _HEAD - MARGIN - FOOTER).grown(-_BLEED)


def _fits(size: Size, room: Box) -> bool:
    return size[0] <= room.width and size[1] <= room.height


def boxes_for(cards: int, setup: Setup, stock: Stock) -> list[int]:
    """How many cards go into each box. Where one box for all would not fit the paper, several share them."""
    for count in range(1, cards + 1):
        size = Net.around(-(-cards // count), setup.card_size, stock).size
        if _fits(size, _room(setup)) or _fits(size[::-1], _room(setup)):
            break
    return [(cards + at) // count for at in reversed(range(count))]


def _stacked(pieces: Sequence[Piece], card_size: Size) -> tuple[Size, int]:
    """The pieces as one stack: the size that the largest needs, and the stack's height in cards."""
    trims = [piece.trim(card_size) for piece in pieces]
    width, height = max(map(min, trims)), max(map(max, trims))
    loose = [math.prod(piece.size) for piece in pieces if piece.size != POKER]
    return (width, height), len(pieces) - len(loose) + math.ceil(_LOOSE * sum(loose) / (width * height))


def add_boxes(document: Document, game: AnyGame, deck: SomeDeck, pieces: Sequence[Piece], stock: Stock) -> None:
    """Where there are several, the cards fill the first ones, and the other pieces go into the last."""
    pen, room = document.pen, _room(document.setup)
    size, layers = _stacked(pieces, document.setup.card_size)
    boxes = boxes_for(layers, document.setup._replace(card_size=size), stock)
    cards_left = sum(piece.size == POKER for piece in pieces)
    for number, depth in enumerate(boxes, 1):
        net, count = Net.around(depth, size, stock), min(depth, cards_left)
        cards_left -= count
        flow = Flow(document, pen.say("box"))
        flow.text(
            pen.say("box-heading" if len(boxes) > 1 else "box-only-heading", number=number, boxes=len(boxes)), HEADING
        )
        sizes = {name: _decimal(pen, length, 1) for name, length in net._asdict().items()}
        thickness = _decimal(pen, stock.card(document.setup.card_size)[2], 2)
        fits = pen.say("box-fits-sleeved" if stock.sleeved else "box-fits", count=count, thickness=thickness, **sizes)
        if count < depth:
            fits += f" {pen.say('box-pieces')}"
        write(pen, f"{fits} {pen.say('box-steps')}", Box(flow.area.x, flow.y, flow.area.width, _HEAD - flow.y), BODY)
        turned = not _fits(net.size, room)
        with pen.at(*room.centre, 90 if turned else 0), pen.at(-net.size[0] / 2, -net.size[1] / 2):
            _decorate(pen, net, game, deck, count)
        outline = _on_page(net.outline, net, room, turned)
        folds = [_on_page(list(fold), net, room, turned) for fold in net.folds]
        pen.paint(polyline(outline) + " h", None, BLACK, 2 * MARK_WIDTH)
        pen.dashed(" ".join(map(polyline, folds)), BLACK, MARK_WIDTH, 1.5)
        document.cuts[pen.pages] = Cuts((), outline, folds)
        flow.end()


def _decimal(pen: Pen, number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", pen.say("decimal-mark"))


def _on_page(points: list[Size], net: Net, room: Box, turned: bool) -> list[float]:
    (x, y), (width, height) = room.centre, net.size
    around = [(a - width / 2, b - height / 2) for a, b in points]
    return [n for a, b in around for n in ((x - b, y + a) if turned else (x + a, y + b))]


def _decorate(pen: Pen, net: Net, game: AnyGame, deck: SomeDeck, count: int) -> None:
    glue, back, near, front, far = net.panels
    ground = pen.ground(lighter(kit_of(game).accent(deck), 0.45))
    lids = [Box(back.x, y, back.width, net.depth) for y in (back.y - net.depth, back.bottom)]
    for box in back, near, far, *lids:
        pen.rect(box.grown(_BLEED), ground)
    draw_cover(pen, game, deck, Box(front.x, front.y - _BLEED, front.width, front.height + 2 * _BLEED))
    hatching = range(round(glue.y) + 5, round(glue.bottom) - 8, 3)
    pen.lines(((0.6, y + glue.width / 2, glue.width - 1.4, y) for y in hatching), GREY)
    for box, turn in (near, 90), (far, 90), (lids[0], 180), (lids[1], 0):
        length, depth = (box.height, box.width) if turn == 90 else box[2:]
        with pen.at(*box.centre, turn):
            write(pen, game.title, Box(-length / 2, -depth / 2, length, depth).grown(-0.8), centred(15))
    text = back.grown(-4.5)
    blurb = [*pitch(pen, game, deck), pen.say("box-cards", count=count)]
    write_paragraphs(pen, blurb, text._replace(y=text.y + 3, height=text.height * 0.6), 10.5, 0.5)
    small_print = Box(text.x, text.bottom - text.height * 0.33, text.width, text.height * 0.33)
    write(pen, credit(pen, game), small_print, centred(6.5, False)._replace(rise=1))
