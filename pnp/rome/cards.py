"""Rome's buildings and influence cards."""

from collections import Counter
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import CREAM, INK, WHITE, darker, lighter, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.rome import icons, marks
from pnp.rome.art import PICTURE, draw_building
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.rome.deck import DECKS, Building, Deck
from scorer.rome.game import GAME
from scorer.rome.guide import effect, influence_text, piles


def cards(deck: Deck) -> list[Piece]:
    """The starting cards by colour, then decks I to IV, then the influence cards."""
    copies: Counter[str] = Counter()
    pieces = []
    for number, (pile, building) in enumerate(piles(deck), 1):
        copies[building.id] += 1
        front = Side(partial(_building, deck, building, pile, copies[building.id]))
        name = f"card {number} ({building.name})"
        back = Side(partial(_back, deck, pile))
        pieces.append(Piece(f"{number:02d}", name, front, back, alias=building.id, line=building.line, pile=pile))
    for number, value in enumerate(deck.influence_cards, len(pieces) + 1):
        front, back = (Side(partial(_influence, deck, value, coded)) for coded in (True, False))
        pieces.append(
            Piece(f"{number:02d}", f"influence card {value}", front, back, alias=f"influence-{value}", pile="influence")
        )
    return pieces


def _building(deck: Deck, building: Building, pile: str, copy: int, pen: Pen, bleed: float) -> None:
    pen.rect(CARD.grown(bleed), pen.ground(deck.colour(building)))
    if pile == DECKS[0]:
        pen.outline(CARD.grown(-1.9), darker(deck.colours["special"], 0.55), 1.8, 2)
        pen.outline(CARD.grown(-1.9), deck.colours["special"], 1.3, 2)
    starting = pile in deck.player_colours
    pen.stamp((building.id, starting), lambda: _face(pen, deck, building, starting))
    if starting:
        with pen.at(10, 19, scale=1):
            icons.figure(pen, deck.player_colours[pile])
    say = pen.words(GAME).say
    where = say("card-start", colour=say(f"colour-{pile}")) if starting else say("card-deck", deck=pile)
    write(pen, f"{building.id}\n{where}\n{say('card-house')}", Box(18, 72.2, 29, 12.6), centred(6.5, False))
    draw_card_code(pen, CardId(GAME.name, f"{building.id}-{copy}"), 5.4, 73.1)
    draw_mark(pen, marks.number(building.mark), *marks.MARK)


def _face(pen: Pen, deck: Deck, building: Building, starting: bool) -> None:
    ink = readable_on(pen.tint(pen.ground(deck.colour(building))))
    words = pen.words(GAME)
    write(pen, words.card(building.name), Box(4.5, 3.6, 54.5, 8), Style(14, True, ink, 0.5, 0.5))
    picture = Box(3.6, 12.4, 56.3, 56.3 * PICTURE[1] / PICTURE[0])
    if building.art:
        draw_art(pen, building.art, picture)
    else:
        with pen.at(picture.x, picture.y, scale=picture.width / PICTURE[0]):
            draw_building(pen, deck, building)
    pen.rect(picture, None, INK)
    pen.rect((3.6, picture.bottom, 56.3, 85.9 - picture.bottom), WHITE, INK)
    if building.cost and not starting:
        pen.rect((picture.x, picture.y, 1.6 + 6.4 * building.cost, 7), WHITE, INK)
        for at in range(building.cost):
            with pen.at(7.6 + at * 6.4, 15.9, scale=0.55):
                icons.brick(pen, deck)
    if building.stars:  # A reward, so it is far from the cost, and beside what else the building gives.
        plaque = Box(picture.x + 1, picture.bottom - 7.6, 5 + 5.6 * building.stars, 6.6)
        pen.rect(plaque, pen.ground(darker(deck.colours["baths"], 0.4)), INK, 3.3)
        write(
            pen, "+", plaque._replace(x=plaque.x + 1, width=3.4), centred(12, colour=INK if pen.look.low_ink else WHITE)
        )
        for at in range(building.stars):
            with pen.at(plaque.x + 6.9 + at * 5.6, plaque.y + 3.5, scale=0.52):
                icons.star(pen, deck)
    if building.value:
        pen.oval(53.6, 18.6, 5, WHITE, INK)
        write(pen, str(building.value), Box(48.6, 13.6, 10, 10), centred(20))
    kind = words.say(f"kind-{building.kind}", colour=Fact(f"colour-{building.colour}"))
    pen.rect((3.7, picture.bottom + 0.1, 56.1, 4.4), pen.ground(lighter(deck.colour(building), 0.5)))
    write(pen, kind, Box(5, picture.bottom + 0.1, 53.5, 4.4), centred(7.5))
    write(pen, words(effect(building, deck)), Box(5, 57.6, 53.5, 14), centred(9, False))


def _back(deck: Deck, pile: str, pen: Pen, bleed: float) -> None:
    """White to the edge, and the same throughout a deck."""

    def draw() -> None:
        starting, say = pile in deck.player_colours, pen.words(GAME).say
        colour = pen.ground((deck.player_colours if starting else deck.deck_colours)[pile])
        ink = readable_on(pen.tint(colour))
        if art := deck.art.get("back"):
            draw_art(pen, art, CARD, bleed)
            for plate in (8, 9, 47.5, 10), (8, 72, 47.5, 7):
                pen.rect(plate, colour, INK, 2)
        else:
            pen.rect(CARD.grown(-3.5), colour, INK, 3)
            pen.rect(CARD.grown(-5.5), None, ink, 2)
        pen.oval(*CARD.centre, 22, CREAM)
        with pen.at(*CARD.centre, scale=3.7):
            icons.laurel(pen, deck)
        write(pen, say("back-start") if starting else pile, Box(19, 35, 25.5, 18), centred(20 if starting else 38))
        write(pen, say("back-title"), Box(8, 9, 47.5, 10), centred(18, colour=ink))
        write(
            pen,
            say("back-note", whose=say(f"colour-{pile}" if starting else "back-unofficial").capitalize()),
            Box(8, 72, 47.5, 7),
            centred(8, False, ink),
        )

    pen.stamp(("back", pile, bleed), draw)


def _influence(deck: Deck, value: int, coded: bool, pen: Pen, bleed: float) -> None:
    """Its value shows on both sides: it has to be seen on top of deck I."""
    pen.rect(CARD.grown(-3.5), pen.ground(lighter(deck.colours["market"], 0.6)), deck.colours["special"], 3)
    write(pen, pen.words(GAME).say("influence-title"), Box(6, 7, 51.5, 9), centred(17))
    with pen.at(CARD.centre[0], 38, scale=4):
        icons.star(pen, deck)
    write(pen, str(value), Box(22, 31, 19.5, 14), centred(26))
    write(pen, influence_text(value, deck, pen.words(GAME)), Box(6, 56, 51.5, 14), centred(8, False))
    if coded:
        draw_card_code(pen, CardId(GAME.name, f"influence-{value}"), 26.25, 72)
