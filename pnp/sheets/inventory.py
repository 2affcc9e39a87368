"""A picture of all of a kit's pieces, with their counts, to check the cutting against."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pnp.draw.colour import CREAM, GREY, darker, lighter
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import Style, centred, write
from pnp.games import kit_of
from pnp.kit import AID
from pnp.layout.book import draw_figure, laid_out
from pnp.layout.flow import BODY, Flow
from pnp.layout.pages import Document
from pnp.layout.pieces import POKER, Piece, Side
from scorer.game import AnyGame, SomeDeck

_HEADING, _COUNT, _GAP = 10.0, 4.2, 1.6
_TOKEN_SCALE = 2.6  # Small pieces are shown so many times as large as cards are.
_MOST_SHOWN = 120  # Different pieces of one kind. Of a larger deck, only each pile's back is shown, with its count.


class _Thumbnail(NamedTuple):
    piece: Piece
    side: Side
    copies: int
    pile: bool = False  # Whether it is a pile's back, with the count of the whole pile.

    def size(self, scale: float) -> Size:
        width, height = self.piece.size[::-1] if self.side.landscape else self.piece.size
        scale = min(1, scale * (_TOKEN_SCALE if max(width, height) < POKER[0] else 1))
        return width * scale, height * scale


def by_kind(pen: Pen, game: AnyGame, pieces: Sequence[Piece]) -> list[tuple[str, list[Piece]]]:
    """The cards, the player aids and so on, each with a label that counts them."""
    kinds = _grouped(pieces, lambda piece: "aids" if piece.pile == AID else piece.group)
    name = pen.words(game).say
    return [(pen.say("inventory-count", kind=name(f"group-{id}"), count=len(kind)), kind) for id, kind in kinds.items()]


def _grouped(pieces: Sequence[Piece], key: Callable[[Piece], str]) -> dict[str, list[Piece]]:
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(key(piece), []).append(piece)
    return groups


def _likeness(piece: Piece) -> str:
    return piece.alias or piece.id


def _thumbnails(pieces: Sequence[Piece]) -> Iterator[_Thumbnail]:
    """One for each different piece. Where there are several piles, each starts with its back."""
    piles, few = _grouped(pieces, lambda piece: piece.pile), len(_grouped(pieces, _likeness)) <= _MOST_SHOWN
    for pile in piles.values():
        if len(piles) > 1 or not few:
            yield _Thumbnail(pile[0], pile[0].back, len(pile), pile=True)
        for alike in _grouped(pile, _likeness).values() if few else ():
            yield _Thumbnail(alike[0], alike[0].front, len(alike))


def _arranged(thumbnails: Sequence[_Thumbnail], width: float, scale: float) -> list[Box]:
    """In rows, from the origin. Each has room for its count below it."""
    boxes, x, y, bottom = [], 0.0, 0.0, 0.0
    for thumbnail in thumbnails:
        across, down = thumbnail.size(scale)
        if x and x + across + thumbnail.pile * (_GAP + across) > width:  # A pile's back never ends a row.
            x, y = 0, bottom + _COUNT + _GAP
        boxes.append(Box(x, y, across, down))
        x, bottom = x + across + _GAP, max(bottom, y + down)
    return boxes


def _height(boxes: Sequence[Box]) -> float:
    return _HEADING + max(box.bottom for box in boxes) + _COUNT


def add_inventory(document: Document, game: AnyGame, deck: SomeDeck, pieces: Sequence[Piece]) -> None:
    pen, colour = document.pen, kit_of(game).accent(deck)
    flow = Flow(document, pen.say("inventory"), own_sheet=False)
    flow.text(pen.say("inventory"), Style(20, colour=darker(colour, 0.42), display=game.folder))
    kinds = by_kind(pen, game, pieces)
    shown = [[*_thumbnails(group)] for _, group in kinds]
    piled = any(thumbnail.pile for thumbnails in shown for thumbnail in thumbnails)
    flow.text(pen.say("inventory-piles" if piled else "inventory-purpose"), BODY._replace(colour=GREY), after=0)
    for percent in range(70, 4, -1):
        arranged = [_arranged(thumbnails, flow.area.width, percent / 100) for thumbnails in shown]
        if sum(map(_height, arranged)) <= flow.room:
            break
    for (title, _), thumbnails, boxes in zip(kinds, shown, arranged, strict=True):
        x, y, width, _ = flow.take(_height(boxes))
        write(pen, title, Box(x, y, width, _HEADING - 1.5), Style(12, True, darker(colour, 0.42), rise=1))
        for thumbnail, box in zip(thumbnails, boxes, strict=True):
            box = box._replace(x=x + box.x, y=y + _HEADING + box.y)
            count = Box(box.x, box.bottom + 0.4, box.width, _COUNT - 0.4)
            draw_figure(pen, laid_out([(thumbnail.side, 0, 0)], thumbnail.piece.size), box)
            pen.rect(count, pen.ground(lighter(colour, 0.45) if thumbnail.pile else CREAM), radius=1)
            write(pen, f"{'=' if thumbnail.pile else '×'} {thumbnail.copies}", count, centred(8))
    flow.end()
