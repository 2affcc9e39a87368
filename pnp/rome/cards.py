"""Rome's buildings and influence cards."""

from collections import Counter
from functools import partial

from pnp.draw.codes import card_id, draw_mark, draw_qr
from pnp.draw.colour import CREAM, INK, WHITE, lighter, readable_on
from pnp.draw.pen import Box, Pen, rounded
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.rome import marks, signs
from pnp.rome.art import PICTURE, draw_building
from pnp.rome.geometry import MARK
from scorer.rome.deck import DECKS, Building, Deck
from scorer.rome.guide import effect


def cards(deck: Deck) -> list[Piece]:
    """The starting cards by colour, then decks I to IV, then the influence cards."""
    buildings = deck.buildings.values()
    piles = [(colour, b) for colour in deck.player_colours for b in buildings if b.start]
    piles += [(pile, b) for pile in DECKS for b in buildings for _ in range(b.copies.get(pile, 0))]
    copies: Counter[str] = Counter()
    pieces = []
    for number, (pile, building) in enumerate(piles, 1):
        copies[building.id] += 1
        front = Side(partial(_building, deck, building, pile, copies[building.id]))
        name = f"card {number} ({building.name})"
        pieces.append(
            Piece(
                f"{number:02d}",
                name,
                front,
                Side(partial(_back, deck, pile)),
                alias=building.id,
                line=building.line,
            )
        )
    for number, value in enumerate(deck.influence_cards, len(pieces) + 1):
        front, back = (Side(partial(_influence, deck, value, coded)) for coded in (True, False))
        pieces.append(Piece(f"{number:02d}", f"influence card {value}", front, back, alias=f"influence-{value}"))
    return pieces


def _building(deck: Deck, building: Building, pile: str, copy: int, pen: Pen, bleed: float) -> None:
    pen.rect(CARD.grown(bleed), pen.ground(deck.colour(building)))
    if pile == DECKS[0]:
        pen.paint(rounded(CARD.grown(-1.9), 2), None, deck.colours["special"], 1.5)
    starting = pile in deck.player_colours
    pen.stamp((building.id, starting), lambda: _face(pen, deck, building, starting))
    if starting:
        with pen.at(8.5, 17.4, scale=0.6):
            signs.figure(pen, deck.player_colours[pile])
    where = f"Start: {pile}" if starting else f"Deck {pile}"
    write(pen, f"{building.id}\n{where}\nHouse card", Box(20.5, 72.2, 26.5, 12.6), centred(6.5, False))
    draw_qr(pen, card_id("rome", f"{building.id}-{copy}"), 5.6, 72, 12.6)
    draw_mark(pen, marks.number(building.mark), *MARK)


def _face(pen: Pen, deck: Deck, building: Building, starting: bool) -> None:
    ink = readable_on(pen.tint(pen.ground(deck.colour(building))))
    write(pen, building.name, Box(4.5, 3.6, 54.5, 8), Style(14, True, ink, 0.5, 0.5))
    picture = Box(3.6, 12.4, 56.3, 56.3 * PICTURE[1] / PICTURE[0])
    with pen.at(picture.x, picture.y, scale=picture.width / PICTURE[0]):
        draw_building(pen, deck, building)
    pen.rect(picture, None, INK)
    pen.rect((3.6, picture.bottom, 56.3, 85.9 - picture.bottom), WHITE, INK)
    shown = [signs.brick] * building.cost * (not starting) + [signs.star] * building.stars
    if shown:
        pen.rect((picture.x, picture.y, 1.6 + 6.4 * len(shown), 7), WHITE, INK)
    for at, sign in enumerate(shown):
        with pen.at(7.6 + at * 6.4, 15.9, scale=0.55):
            sign(pen, deck)
    if building.value:
        pen.oval(53.6, 18.6, 5, WHITE, INK)
        write(pen, str(building.value), Box(48.6, 13.6, 10, 10), centred(20))
    kind = f"Public building: {building.colour}" if building.colour else building.kind.capitalize()
    pen.rect((3.7, picture.bottom + 0.1, 56.1, 4.4), pen.ground(lighter(deck.colour(building), 0.5)))
    write(pen, kind, Box(5, picture.bottom + 0.1, 53.5, 4.4), centred(7.5))
    write(pen, effect(building, deck), Box(5, 57.6, 53.5, 13), centred(9, False))


def _back(deck: Deck, pile: str, pen: Pen, bleed: float) -> None:
    """White to the edge, and the same throughout a deck."""

    def draw() -> None:
        starting = pile in deck.player_colours
        colour = pen.ground((deck.player_colours if starting else deck.deck_colours)[pile])
        ink = readable_on(pen.tint(colour))
        pen.rect(CARD.grown(-3.5), colour, INK, 3)
        pen.rect(CARD.grown(-5.5), None, ink, 2)
        pen.oval(*CARD.centre, 22, CREAM)
        with pen.at(*CARD.centre, scale=3.7):
            signs.laurel(pen, deck)
        write(pen, "Start" if starting else pile, Box(19, 35, 25.5, 18), centred(20 if starting else 38))
        write(pen, "ROME", Box(8, 9, 47.5, 10), centred(18, colour=ink))
        write(
            pen,
            f"{pile.capitalize() if starting else 'Unofficial'} · house deck",
            Box(8, 72, 47.5, 7),
            centred(8, False, ink),
        )

    pen.stamp(("back", pile), draw)


def _influence(deck: Deck, value: int, coded: bool, pen: Pen, bleed: float) -> None:
    """Its value shows on both sides: it has to be seen on top of deck I."""
    pen.rect(CARD.grown(-3.5), pen.ground(lighter(deck.colours["market"], 0.6)), deck.colours["special"], 3)
    write(pen, "Influence", Box(6, 7, 51.5, 9), centred(17))
    with pen.at(CARD.centre[0], 38, scale=4):
        signs.star(pen, deck)
    write(pen, str(value), Box(22, 31, 19.5, 14), centred(26))
    only_two = "" if value in deck.standard.influence.values() else " Two players only."
    write(
        pen,
        f"Worth {value} points to the one player with the most influence tokens.{only_two}",
        Box(6, 56, 51.5, 11.5),
        centred(8, False),
    )
    if coded:
        pen.rect((23.5, 68, 16.5, 16.5), WHITE, radius=1.2)
        draw_qr(pen, card_id("rome", f"influence-{value}"), 25.45, 69.95, 12.6)
