"""A tuck box for all of a kit's pieces."""

import math
from collections.abc import Sequence

from pnp.draw.colour import BLACK, GREY, INK, WHITE, darker
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import FLOOR, centred, typeset, write, write_paragraphs
from pnp.games import kit_of
from pnp.kit import AID
from pnp.layout import leaves
from pnp.layout.book import draw_figure, laid_out
from pnp.layout.flow import BODY, HEADING, Flow
from pnp.layout.imposition import FOOTER, MARGIN
from pnp.layout.pages import HALO, MARK_WIDTH, Cuts, Document, Setup
from pnp.layout.pieces import POKER, Piece
from pnp.layout.tuck_box import NOTCH, Net, Stock
from pnp.sheets.blank import credit
from pnp.sheets.cover import draw_plate, draw_scene, draw_wordmark, pitch
from pnp.sheets.inventory import by_kind
from scorer.game import AnyGame, SomeDeck

_HEAD = 40.0  # From the top of the page: room for the instructions.
_BLEED = 1.0
_FAN = 0.65  # The greatest height of the cards on the back, against their width.
_LEAST_FAN = 10.0  # The height below which the back shows no cards.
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


def add_boxes(
    document: Document, game: AnyGame, deck: SomeDeck, pieces: Sequence[Piece], stock: Stock, booklet: int
) -> None:
    """Where there are several, the cards fill the first ones. The other pieces go into the last, with the booklet.

    `booklet` is its count of pages.
    """
    pen, room = document.pen, _room(document.setup)
    size, layers = _stacked(pieces, document.setup.card_size)
    loose = any(piece.size != POKER for piece in pieces)
    layers += math.ceil(leaves.thickness(booklet) / stock.card(size)[2])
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
        if loose and count < depth:
            fits += f" {pen.say('box-pieces')}"
        if number == len(boxes):
            fits += f" {pen.say('box-booklet')}"
        write(pen, f"{fits} {pen.say('box-steps')}", Box(flow.area.x, flow.y, flow.area.width, _HEAD - flow.y), BODY)
        turned = not _fits(net.size, room)
        with pen.at(*room.centre, 90 if turned else 0), pen.at(-net.size[0] / 2, -net.size[1] / 2):
            _decorate(pen, net, game, deck)
            _describe(pen, net, game, deck, pieces)
        outline = _on_page(net.outline, net, room, turned)
        folds = [_on_page(list(fold), net, room, turned) for fold in net.folds]
        for colour, width in (WHITE, HALO + MARK_WIDTH), (BLACK, 2 * MARK_WIDTH):
            pen.paint(polyline(outline) + " h", None, colour, width)
        pen.lines(folds, WHITE, MARK_WIDTH)  # Between the dashes, to show them on dark art.
        pen.dashed(" ".join(map(polyline, folds)), BLACK, MARK_WIDTH, 1.5)
        document.cuts[pen.pages] = Cuts((), outline, folds)
        flow.end()


def _decimal(pen: Pen, number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", pen.say("decimal-mark"))


def _on_page(points: list[Size], net: Net, room: Box, turned: bool) -> list[float]:
    (x, y), (width, height) = room.centre, net.size
    around = [(a - width / 2, b - height / 2) for a, b in points]
    return [n for a, b in around for n in ((x - b, y + a) if turned else (x + a, y + b))]


def _decorate(pen: Pen, net: Net, game: AnyGame, deck: SomeDeck) -> None:
    """One picture runs round the front and both sides. Every face has the wordmark."""
    _, back, near, front, far = net.panels
    ground = pen.ground(kit_of(game).accent(deck))
    pen.paint(polyline([n for point in net.outline for n in point]) + " h", ground, pen.tint(ground), 2 * _BLEED)
    for flap in net.glued:
        pen.rect(flap.grown(_BLEED / 2), WHITE)
        x, y, width, height = flap.grown(-1)
        with pen.clipped(flap.grown(-1)):
            pen.lines(((x, y + at, x + width, y + at - width) for at in range(0, round(width + height), 3)), GREY)
    draw_scene(pen, game, deck, back)
    draw_scene(pen, game, deck, Box(near.x, near.y - _BLEED, far.right + _BLEED - near.x, near.height + _BLEED))
    pen.oval(front.centre[0], front.y, NOTCH - _BLEED / 2, WHITE)  # Or its cut could not be seen on dark art.
    for box, turn in (net.lid, 180), (net.base, 0):
        with pen.at(*box.centre, turn):
            draw_scene(
                pen, game, deck, Box(-box.width / 2 - _BLEED, -box.height / 2, box.width + 2 * _BLEED, box.height)
            )
    draw_wordmark(pen, game, deck, Box(front.x + 3, front.y + NOTCH + 2, front.width - 6, front.height * 0.22))
    for box, turn in (near, 90), (far, 90), (net.lid, 180), (net.base, 0):
        length, depth = (box.height, box.width) if turn == 90 else box[2:]
        depth = max(5, min(depth - 2.4, 18))
        with pen.at(*box.centre, turn):
            draw_wordmark(pen, game, deck, Box(4 - length / 2, -depth / 2, length - 8, depth))


def _describe(pen: Pen, net: Net, game: AnyGame, deck: SomeDeck, pieces: Sequence[Piece]) -> None:
    """On the front, who it is for. On the back: some of its cards, what it is about, its pieces, and the credits."""
    _, back, _, front, _ = net.panels
    ink, blurb = darker(kit_of(game).accent(deck), 0.42), pitch(pen, game, deck)
    if blurb:
        label = Box(front.x + 4, front.bottom - 10.5, front.width - 8, 6.5)
        draw_plate(pen, label, ink)
        write(pen, blurb[0].strip("*."), label.grown(-0.8), centred(8.5, colour=ink))
    room, scale = back.grown(-5.5), min(1, (back.width / POKER[0]) ** 0.8)
    contents = " · ".join(label.replace(" ", "\u00a0") for label, _ in by_kind(pen, game, pieces))
    texts = []
    for words, size in ([credit(pen, game)], 5.25), ([f"**{contents}**"], 6.5), (blurb[1:], 8):
        size = max(FLOOR, size * scale)
        height = min(typeset(pen, words, room.width, size).height, room.height)
        texts.append((words, room._replace(y=room.bottom - height, height=height), size))
        room = room._replace(height=room.height - height - 1.5)
    above = max(0, room.height - room.width * _FAN)  # The picture shows in what the cards and the words leave.
    plate, room = (box._replace(y=box.y + above, height=box.height - above) for box in (back.grown(-3.5), room))
    draw_plate(pen, plate, ink)
    for words, box, size in texts:
        write_paragraphs(pen, words, box, size, 0.5)
    cards = [piece for piece in pieces if piece.size == POKER and piece.pile != AID]
    if cards and room.height > _LEAST_FAN:
        _fan(pen, [cards[len(cards) * at // 8] for at in (1, 6, 3)], room)


def _fan(pen: Pen, cards: Sequence[Piece], box: Box) -> None:
    """Three cards: one to the left, one to the right, and one on top of both."""
    height = box.height * 0.86
    width = height * POKER[0] / POKER[1]
    for card, side in zip(cards, (-1, 1, 0), strict=True):
        with pen.at(box.centre[0] + side * width * 0.62, box.centre[1] + (abs(side) - 0.5) * 1.5, side * 11):
            pen.rect(Box(-width / 2, -height / 2, width, height).grown(0.6), WHITE, INK, 1.6)
            size = (height, width) if card.front.landscape else (width, height)
            with pen.at(0, 0, 90 * card.front.landscape):
                draw_figure(pen, laid_out([(card.front, 0, 0)], POKER), Box(-size[0] / 2, -size[1] / 2, *size))
