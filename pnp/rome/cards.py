"""Rome's buildings and influence cards."""

from collections import Counter
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import CREAM, GREY, INK, WHITE, darker, lighter, readable_on
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import FLOOR, Style, centred, lettering, wrapped, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.rome import effects, icons, marks
from pnp.rome.architecture import LINE, PICTURE
from pnp.rome.art import draw_building
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.rome.deck import AQUEDUCT, DECKS, Building, Deck
from scorer.rome.game import GAME
from scorer.rome.guide import effect_sentences, influence_text, piles

_PICTURE = Box(3.6, 11.4, 56.3, 56.3 * PICTURE[1] / PICTURE[0])
_PANEL = Box(3.6, _PICTURE.bottom, 56.3, 85.6 - _PICTURE.bottom)
_BANNER = Box(2.6, 2.2, 12.4, 20.6)
_COST = Box(3.2, 14.4, 11.2, 7.4)
_FOOT = 73.5  # Below this lie the code, the small print and the camera mark.


def cards(deck: Deck) -> list[Piece]:
    """The starting cards by colour, then decks I to IV, then the influence cards."""
    copies: Counter[str] = Counter()
    pieces = []
    for number, (pile, building) in enumerate(piles(deck), 1):
        copies[building.id] += 1
        front = Side(partial(_building, deck, building, pile, copies[building.id]))
        name = Fact("paper.numbered-card", number=number, name=building.name)
        back = Side(partial(_back, deck, pile))
        pieces.append(Piece(f"{number:02d}", name, front, back, alias=building.id, line=building.line, pile=pile))
    for number, value in enumerate(deck.influence_cards, len(pieces) + 1):
        front, back = (Side(partial(_influence, deck, value, coded)) for coded in (True, False))
        name = Fact("paper.influence-card", value=value)
        pieces.append(Piece(f"{number:02d}", name, front, back, alias=f"influence-{value}", pile="influence"))
    return pieces


def _building(deck: Deck, building: Building, pile: str, copy: int, pen: Pen, bleed: float) -> None:
    pen.rect(CARD.grown(bleed), pen.ground(deck.colour(building)))
    if pile == DECKS[0]:
        pen.outline(CARD.grown(-1.9), darker(deck.colours["special"], 0.55), 1.5, 2)
        pen.outline(CARD.grown(-1.9), deck.colours["special"], 1.1, 2)
    starting = pile in deck.player_colours
    shown = building.as_starting_card() if starting else building
    pen.stamp((building.id, starting), lambda: _face(pen, deck, shown, starting))
    say = pen.words(GAME).say
    if starting:  # In place of a cost.
        pen.rect(_COST, deck.player_colours[pile], LINE, 1.2)
        write(pen, say("back-start"), _COST, centred(8, colour=readable_on(pen.tint(deck.player_colours[pile]))))
    where = say("card-start", colour=say(f"colour-{pile}")) if starting else say("card-deck", deck=pile)
    write(pen, f"{building.id}\n{where}\n{say('card-house')}", Box(18, 74.6, 29, 10.4), centred(6, False, GREY))
    draw_card_code(pen, CardId(GAME.name, f"{building.id}-{copy}"), 5.4, 84.2)
    draw_mark(pen, marks.number(building.mark), *marks.MARK)


def _face(pen: Pen, deck: Deck, building: Building, starting: bool) -> None:
    colour, words = deck.colour(building), pen.words(GAME)
    ink = readable_on(pen.tint(pen.ground(colour)))
    write(pen, words.card(building.name), Box(16, 3, 43.6, 8), centred(13.5, colour=ink))
    draw_picture(pen, deck, building, _PICTURE)
    pen.rect(_PICTURE, None, LINE)
    pen.rect(_PANEL, lighter(CREAM, 0.4), LINE)
    _banner(pen, deck, building, starting)
    _plates(pen, deck, building)
    frieze = Box(_PANEL.x, _PANEL.y - 2.4, _PANEL.width, 3.2)
    _frieze(pen, frieze, darker(colour, 0.5))
    kind = words.say(f"kind-{building.kind}", colour=Fact(f"colour-{building.colour}"))
    width = min(pen.bold.width(kind) * 7.5 * POINT + 4, 50)
    tablet = Box(frieze.centre[0] - width / 2, frieze.y - 0.4, width, 4)
    pen.rect(tablet, WHITE, LINE, 0.6)
    write(pen, kind, tablet, centred(7))
    sentences = effect_sentences(building, deck, words)
    usual, smallest = centred(6.5, False), Style(max(6, FLOOR / pen.scale))
    # Each sentence starts a line, unless that takes more lines.
    text = min("\n".join(sentences), " ".join(sentences), key=lambda text: len(wrapped(pen, text, 54.3, usual)))
    needed = len(wrapped(pen, text, 54.3, smallest)) * smallest.line_height
    sentence = min(max(6.6, needed), 16)  # A long one takes room from the icons.
    row = Box(13.8, 54.2, 45.4, _FOOT - sentence - 54.2)
    timing = Box(_PANEL.x + 1, row.y + 0.2, 8.4, row.height - 0.6)
    pen.rect(timing, lighter(colour, 0.55), LINE, 1.4)
    with pen.at(*timing.centre, scale=0.7):
        effects.when(building)(pen, deck)
    effects.draw_row(pen, deck, effects.symbols(building, deck), row)
    write(pen, text, Box(4.6, row.bottom, 54.3, sentence), usual)


def draw_picture(pen: Pen, deck: Deck, building: Building, box: Box) -> None:
    if building.art:
        draw_art(pen, building.art, box)
    else:
        with pen.at(box.x, box.y, scale=box.width / PICTURE[0]):
            draw_building(pen, deck, building)


def _banner(pen: Pen, deck: Deck, building: Building, starting: bool) -> None:
    """The kind, colour, value and cost hang down the left edge, which is all that shows in a fanned hand."""
    left, top, right, middle = _BANNER.x, _BANNER.y, _BANNER.right, _BANNER.centre[0]
    bottom = _BANNER.bottom
    pen.poly((left, top, right, top, right, bottom + 3, middle, bottom + 0.6, left, bottom + 3), WHITE, LINE)
    pen.rect((left, top, _BANNER.width, 0.9), darker(deck.colour(building), 0.5), LINE)
    with pen.at(middle, top + 6.4, scale=0.88):
        if building.colour:
            icons.public(pen, deck, building.colour)
        elif building.value:
            icons.valued_house(pen, deck, building.value)
        else:
            effects.THINGS[building.kind](pen, deck)
    if not starting:
        effects.draw_row(pen, deck, effects.cost(building.cost), _COST)


def _plates(pen: Pen, deck: Deck, building: Building) -> None:
    """Down the picture's right edge, far from the cost: any stars, any bonus, and an aqueduct's rules for placing."""
    rows = [(effects.stars(building.stars), 0.55)] if building.stars else []
    if bonus := effects.bonus(building):
        rows.append((bonus, 0.55))
    if building.kind == AQUEDUCT:
        rows += [([rule], 0.95) for rule in effects.AQUEDUCT_RULES.values()]
    y = _PICTURE.y + 1
    for row, scale in rows:
        width = min(sum(term.width for term in row) * scale, 42) + 1.6
        plate = Box(_PICTURE.right - 1 - width, y, width, effects.SIDE * scale + 1.6)
        pen.rect(plate, WHITE, LINE, 1.6)
        effects.draw_row(pen, deck, row, plate.grown(-0.8))
        y = plate.bottom + 1


def _frieze(pen: Pen, box: Box, colour: str) -> None:
    """A band with a Greek key."""
    pen.rect(box, pen.ground(colour), LINE)
    count = round(box.width / box.height / 0.85)
    key = (0, 4), (0, 0), (3.75, 0), (3.75, 2.7), (2.5, 2.7), (2.5, 1.3), (1.25, 1.3), (1.25, 4), (5, 4)
    across, down = (box.width - 1) / count / 5, (box.height - 1.1) / 4
    points = [
        n for at in range(count) for x, y in key for n in (box.x + 0.5 + (5 * at + x) * across, box.y + 0.55 + y * down)
    ]
    pen.line(points, colour if pen.look.low_ink else CREAM, 0.24)


def _back(deck: Deck, pile: str, pen: Pen, bleed: float) -> None:
    """White to the edge, and the same throughout a deck."""

    def draw() -> None:
        starting, say = pile in deck.player_colours, pen.words(GAME).say
        colour = pen.ground((deck.player_colours if starting else deck.deck_colours)[pile])
        ink = readable_on(pen.tint(colour))
        if art := deck.art.get("back"):
            draw_art(pen, art, CARD, bleed)
            for plate in (8, 7, 47.5, 10), (8, 74, 47.5, 7):
                pen.rect(plate, colour, INK, 2)
        else:
            pen.rect(CARD.grown(-3.5), colour, INK, 3)
            for y in 18.6, 67.1:
                _frieze(pen, Box(3.5, y, 56.5, 3.2), darker(colour, 0.4))
        pen.oval(*CARD.centre, 22, CREAM)
        with pen.at(*CARD.centre, scale=3.7):
            icons.laurel(pen, deck)
        write(pen, say("back-start") if starting else pile, Box(19, 35, 25.5, 18), centred(20 if starting else 38))
        write(pen, say("back-title"), Box(8, 7, 47.5, 10), centred(18, colour=ink))
        whose = say(f"colour-{pile}" if starting else "back-unofficial").capitalize()
        write(pen, say("back-note", whose=whose), Box(8, 74, 47.5, 7), centred(8, False, ink))

    pen.stamp(("back", pile, bleed), draw)


def _influence(deck: Deck, value: int, coded: bool, pen: Pen, bleed: float) -> None:
    """Its value shows on both sides: it has to be seen on top of deck I."""
    purple, words = deck.deck_colours["IV"], pen.words(GAME)
    ground = pen.ground(purple)
    pen.rect(CARD.grown(-3.5), ground, LINE, 3)
    write(pen, words.say("influence-title"), Box(6, 5, 51.5, 9), centred(17, colour=readable_on(pen.tint(ground))))
    with pen.at(CARD.centre[0], 34, scale=3.5):
        icons.laurel(pen, deck)
        lettering(pen, str(value), 4.9)
    pen.rect((3.5, 57, 56.5, 28.4), lighter(CREAM, 0.4), LINE)
    _frieze(pen, Box(3.5, 55, 56.5, 3.2), darker(purple, 0.4))
    write(pen, influence_text(value, deck, words), Box(5.5, 59, 52.5, 13), centred(7.5, False))
    with pen.at(CARD.centre[0], 78.6):
        icons.influence(pen, deck)
    if coded:
        draw_card_code(pen, CardId(GAME.name, f"influence-{value}"), 5.4, 83.7)
