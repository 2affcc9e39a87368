"""Rome's cards, and the fronts of its buildings."""

import re
from collections import Counter
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import WHITE, WOOD, darker, lighter, readable_on
from pnp.draw.paths import ellipse, polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, wrapped, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.rome import effects, icons, marks
from pnp.rome.art import draw_scene
from pnp.rome.backs import draw_back, draw_influence
from pnp.rome.ornament import PARCHMENT, bronze, gold, greek_key, inscribed, tablet
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.rome.deck import DECKS, RESIDENCE, TEMPLE, Building, Deck
from scorer.rome.game import GAME
from scorer.rome.guide import effect_sentences, piles

_WIDEST_BLEED = 15.0  # A face is drawn once, and so must serve any bleed at any size of card.
_PICTURE = Box(0, 11.6, CARD.width, 45.4)
_GROUND = (34.6, 43.8)  # Where the middle of the scene's ground lies.
_MEDALLION = (9.2, 9.2)
_RIBBON = Box(4.6, 12, 9.2, 0)
_MOST_BRICKS = 3
_BRICK = 4.1  # From one to the next.
_BADGES = 47.2
_TABLET = Box(10.25, 52.2, 43, 9.8)
_TEXT = Box(5.2, 62.9, 53.1, 11.6)
_THREE_LINES = 8.5  # The size at which they fit it.
_UNBROKEN = re.compile(r"(?<=\d) (?=\w)| (?=\w{1,5}\.$)")  # No line ends on a number, or leaves a short word alone.
_FRIEZE, _PLINTH = 55.4, 77.0
_PANEL = Box(3.4, 58.8, 56.7, 17.2)
_FOOT = 80.8  # The middle of the code, the kind and the seal.


def cards(deck: Deck) -> list[Piece]:
    """The starting cards by colour, then decks I to IV, then the influence cards."""
    copies: Counter[str] = Counter()
    pieces = []
    for number, (pile, building) in enumerate(piles(deck), 1):
        copies[building.id] += 1
        front = Side(partial(_building, deck, building, pile, copies[building.id]))
        name = Fact("paper.numbered-card", number=number, name=building.name)
        back = Side(partial(draw_back, deck, pile))
        pieces.append(Piece(f"{number:02d}", name, front, back, alias=building.id, line=building.line, pile=pile))
    for number, value in enumerate(deck.influence_cards, len(pieces) + 1):
        front, back = (Side(partial(draw_influence, deck, value, coded)) for coded in (True, False))
        name = Fact("paper.influence-card", value=value)
        pieces.append(Piece(f"{number:02d}", name, front, back, alias=f"influence-{value}", pile="influence"))
    return pieces


def _building(deck: Deck, building: Building, pile: str, copy: int, pen: Pen, bleed: float) -> None:
    starting, special = pile in deck.player_colours, pile == DECKS[0]
    colour, ribbon = deck.colour(building), deck.player_colours.get(pile)
    with pen.clipped(CARD.grown(bleed)):
        if building.art:
            draw_art(pen, building.art, _PICTURE, bleed)
        pen.stamp((building.id, ribbon, special), lambda: _face(pen, deck, building, ribbon, special))
    marked = pen.look.marks and building.mark is not None
    seal = 43.4 if marked else 54.2
    kind = pen.words(GAME).say(f"kind-{building.kind}", colour=Fact(f"colour-{building.colour}"))
    room = Box(17, _FOOT - 3.5, seal - 21.6, 7) if marked else Box(17, _FOOT - 2.6, 31, 6)
    write(pen, kind, room, inscribed(pen, 8.5, pen.ground(colour)))
    pen.place(("seal", pile), partial(icons.seal, pen, deck, "" if starting else pile), seal, _FOOT)
    draw_card_code(pen, CardId(GAME.name, f"{building.id}-{copy}"), 4.9, 84.4)
    draw_mark(pen, marks.number(building.mark), *marks.MARK)


def _face(pen: Pen, deck: Deck, building: Building, player_colour: str | None, special: bool) -> None:
    colour, words = deck.colour(building), pen.words(GAME)
    ground, trim, whole = pen.ground(colour), _trim(deck, building), CARD.grown(_WIDEST_BLEED)
    if not building.art:
        with pen.at(*_GROUND):
            draw_scene(pen, deck, building)
    pen.rect(whole._replace(height=_PICTURE.y - whole.y), ground)
    pen.rect((whole.x, _PICTURE.y - 0.3, whole.width, 0.6), trim)
    pen.rect(whole._replace(y=_FRIEZE), pen.ground(trim))
    pen.rect(whole._replace(y=_PLINTH), ground)
    greek_key(pen, Box(whole.x, _FRIEZE + 0.7, whole.width, 2), trim if pen.look.low_ink else gold(deck))
    pen.rect(_PANEL, pen.ground(PARCHMENT), trim, 0.6)
    if special:
        _gold_frame(pen, deck)
    write(pen, words.card(building.name), Box(16.6, 3, 43, 8), inscribed(pen, 14, ground))
    _ribbon(pen, deck, building, player_colour)
    _medallion(pen, deck, building)
    shown = building.as_starting_card() if player_colour else building
    _badges(pen, deck, shown)
    _tablet(pen, deck, shown)
    _sentences(pen, effect_sentences(building, deck, words), effect_sentences(shown, deck, words))


def _sentences(pen: Pen, built: list[str], shown: list[str]) -> None:
    """Each starts a line if there is room. A starting card keeps the lines of a built one, so a photo reads both."""
    style, unbroken = centred(9, False), [_UNBROKEN.sub("\u00a0", sentence) for sentence in shown]
    text = "\n".join(unbroken) + "\n" * (len(built) - len(shown))
    fits = len(wrapped(pen, text, _TEXT.width, style._replace(size=_THREE_LINES))) <= 3
    write(pen, text if fits else " ".join(unbroken), _TEXT, style)


def _trim(deck: Deck, building: Building) -> str:
    """A dark shade for the card's lines. The two palest kinds would give a dull one, so they borrow theirs."""
    borrowed = {TEMPLE: darker(deck.deck_colours["IV"], 0.2), RESIDENCE: darker(WOOD, 0.05)}
    return borrowed.get(building.kind, darker(deck.colour(building), 0.5))


def _gold_frame(pen: Pen, deck: Deck) -> None:
    """It runs out past the trim, so that a cut that strays does not show."""
    inner, thickness = CARD.grown(-2.3), _WIDEST_BLEED + 3
    pen.outline(inner.grown(thickness / 2), pen.tint(pen.ground(gold(deck))), thickness, thickness / 2 + 1.6)
    pen.outline(inner, bronze(deck), 0.3, 1.6)
    pen.outline(inner.grown(0.6), lighter(gold(deck), 0.6), 0.25, 2.2)


def _ribbon(pen: Pen, deck: Deck, building: Building, player_colour: str | None) -> None:
    """The cost, brick by brick, down the left edge, which is all that shows in a fanned hand."""
    left, top, right, middle = _RIBBON.x, _RIBBON.y, _RIBBON.right, _RIBBON.centre[0]
    bottom = 16.8 + _BRICK * _MOST_BRICKS
    outline = left, top, right, top, right, bottom + 2.6, middle, bottom + 0.6, left, bottom + 2.6
    pen.paint(polyline(outline) + " h", PARCHMENT, bronze(deck), 0.4)
    if player_colour:
        pen.rect((left, 16.4, _RIBBON.width, 4.8), player_colour, bronze(deck))
        style = centred(8, colour=readable_on(pen.tint(player_colour)))
        write(pen, pen.words(GAME).say("back-start"), Box(left + 0.3, 16, _RIBBON.width - 0.6, 5.6), style)
    for at in reversed(range(0 if player_colour else building.cost)):
        with pen.at(middle, 18.6 + _BRICK * at, scale=0.68):
            icons.brick(pen, deck)


def _medallion(pen: Pen, deck: Deck, building: Building) -> None:
    with pen.at(*_MEDALLION):
        pen.oval(0, 0, 6.6, gold(deck), bronze(deck))
        pen.paint(ellipse(0, 0, 5.7, 5.7), WHITE, bronze(deck))
        with pen.at(
            0, -0.3 if building.value else 0, scale=1.1 if building.colour else 0.88 if building.value else 0.78
        ):
            if building.colour:
                icons.public(pen, deck, building.colour)
            elif building.value:
                icons.valued_house(pen, deck, building.value)
            else:
                effects.THINGS[building.kind](pen, deck)


def _tablet(pen: Pen, deck: Deck, building: Building) -> None:
    """When the building acts, and what it gives or scores. Its place never varies, since photos find cards by it."""
    trim = _trim(deck, building)
    tablet(pen, _TABLET, WHITE, trim)
    timing = _TABLET._replace(width=8.4)
    pen.rect(timing, trim)
    pen.oval(*timing.centre, 3.4, PARCHMENT)
    with pen.at(*timing.centre, scale=0.52):
        effects.when(building)(pen, deck)
    room = Box(timing.right + 0.6, _TABLET.y + 0.9, _TABLET.right - timing.right - 1.7, _TABLET.height - 1.8)
    effects.draw_row(pen, deck, effects.symbols(building, deck), room)


def _badges(pen: Pen, deck: Deck, building: Building) -> None:
    """What building it also gives, in the picture's lower corners: any goods on the left, and stars on the right."""
    if row := effects.bonus(building):
        plate = Box(3.4, _BADGES - 3.2, min(sum(term.width for term in row) * 0.48, 28) + 1.6, 6.4)
        pen.rect(plate, PARCHMENT, bronze(deck), 3.2)
        effects.draw_row(pen, deck, row, plate.grown(-0.7))
    for at in range(building.stars):
        with pen.at(55.8 - 9.2 * at, _BADGES, scale=0.68):
            pen.oval(0, 0, 6.5, gold(deck), bronze(deck))
            pen.oval(0, 0, 5.8, darker(deck.deck_colours["IV"], 0.2))
            icons.star(pen, deck)
