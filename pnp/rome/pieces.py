"""Rome's action strips, tokens and standees. All are rectangles, so that straight cuts free them."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import INK, WHITE, darker, lighter, mix
from pnp.draw.paths import corner, polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering, write
from pnp.layout.pieces import POKER, Piece, Side
from pnp.rome import figures, icons
from pnp.rome.ornament import PARCHMENT, gold, greek_key, inscribed
from scorer.facts import Fact
from scorer.rome.deck import Deck
from scorer.rome.game import GAME

STRIP = (POKER[1], 32.0)  # As long as a card, so that it fits the box.
TOKEN = (18.0, 18.0)
_FACE, _FOOT = 31.0, 9.0  # A standee is a foot, two faces that meet at the top, and a foot.
STANDEE = (16.0, 2 * (_FACE + _FOOT))
_FOLDS = (_FOOT, _FOOT + _FACE, _FOOT + 2 * _FACE)
_TWO_PLAYER_COLOURS = ("white", "brown")


def extras(deck: Deck) -> list[Piece]:
    strips = []
    for number, order in enumerate(deck.pieces.strips, 1):
        front, back = (Side(partial(_strip, deck, spaces)) for spaces in (order, order[::-1]))
        strips.append(Piece(f"strip-{number}", Fact("paper.strip", number=number), front, back, STRIP, "strips"))
    return strips + _tokens(deck) + _standees(deck)


def space_of(number: int) -> Box:
    return Box(2.6 + number * 17, 10.6, 15.7, 19)


def _niche(pen: Pen, box: Box, fill: str, edge: str) -> None:
    """An opening with a round head."""
    spring = box.y + box.width / 2
    left, top, right = (box.x, spring), (box.centre[0], box.y), (box.right, spring)
    head = corner(left, (box.x, box.y), top) + corner(top, (box.right, box.y), right)
    path = f"{polyline((box.x, box.bottom, *left))}{head} {box.right:.2f} {box.bottom:.2f} l h"
    pen.paint(path, fill, pen.tint(edge), 0.6)


def _strip(deck: Deck, order: str, pen: Pen, bleed: float) -> None:
    """An arcade, with a brick or a cog in each arch."""
    red, stone, whole = pen.ground(deck.deck_colours["I"]), deck.colours["residence"], Box(0, 0, *STRIP).grown(bleed)
    pen.rect(whole, pen.ground(darker(stone, 0.1)))
    joints = [(whole.x, y, whole.right, y) for y in range(12, 34, 3)]
    pen.lines(joints, pen.tint(darker(stone, 0.22)), 0.12)
    pen.rect(whole._replace(height=8.8 - whole.y), red)
    pen.rect((whole.x, 8.5, whole.width, 0.7), gold(deck))
    with pen.at(7, 4.8, scale=0.62):
        icons.crown(pen, deck)
    write(pen, pen.words(GAME).say("piece-emperor"), Box(11.5, 1.6, 23, 6.4), inscribed(pen, 11, red)._replace(align=0))
    greek_key(pen, Box(36, 3.5, 50, 2.6), gold(deck))
    for at, letter in enumerate(order):
        space = space_of(at)
        _niche(pen, space, PARCHMENT, darker(stone, 0.45))
        with pen.at(space.centre[0], space.centre[1] + 1, scale=1.22):
            (icons.brick if letter == "B" else icons.cog)(pen, deck)


def _tokens(deck: Deck) -> list[Piece]:
    def tokens(id: str, count: int, ground: str, icon: Callable[[Pen], None], value: int = 0) -> list[Piece]:
        side = Side(partial(_token, id, ground, icon, value))
        name = Fact("paper.token", id=id)
        return [Piece(f"{id}-{n}", name, side, side, TOKEN, "tokens", id) for n in range(1, count + 1)]

    colours, pieces, found = deck.colours, deck.pieces, []
    # Gold, silver and copper, each on its own ground. The higher ones are larger too.
    mintings = (
        (colours["market"], lighter(colours["market"], 0.7), 1.2),
        (lighter(colours["aqueduct"], 0.45), deck.deck_colours["II"], 1.38),
        (lighter(mix(colours["arena"], colours["market"], 0.35), 0.25), darker(deck.deck_colours["I"], 0.3), 1.54),
    )
    for rank, (value, count) in enumerate(sorted(pieces.coins.items())):
        metal, ground, size = mintings[rank % len(mintings)]
        found += tokens(
            f"coin-{value}", count, ground, _enlarged(partial(icons.coin, deck=deck, metal=metal), size), value
        )
    for rank, (value, count) in enumerate(sorted(pieces.point_tokens.items())):
        ground = mix(lighter(colours["school"], 0.7), darker(colours["school"], 0.5), min(1, rank / 2))
        found += tokens(f"points-{value}", count, ground, _enlarged(partial(icons.laurel, deck=deck), 1.36), value)
    cart, shield = (_enlarged(partial(icon, deck=deck), 1.36) for icon in (icons.cart, icons.influence))
    found += tokens("brick", pieces.brick_tokens, icons.brick_token_ground(deck), cart)
    return found + tokens("influence-token", pieces.influence_tokens, lighter(deck.deck_colours["IV"], 0.65), shield)


def _enlarged(icon: Callable[[Pen], None], scale: float) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        with pen.at(0, 0, scale=scale):
            icon(pen)

    return draw


def _token(id: str, ground: str, icon: Callable[[Pen], None], value: int, pen: Pen, bleed: float) -> None:
    def draw() -> None:
        whole = Box(0, 0, *TOKEN)
        pen.rect(whole.grown(bleed), pen.ground(ground))
        with pen.at(*whole.centre):
            icon(pen)
            if value:
                lettering(pen, str(value), 7 if value < 100 else 5)

    pen.stamp(("token", id, bleed), draw)


def _standees(deck: Deck) -> list[Piece]:
    def standees(id: str, count: int, colour: str, figure: Callable[[Pen], None], label: str) -> list[Piece]:
        outside, inside = Side(partial(_outside, id, colour, figure, label)), Side(partial(_inside, colour))
        name = Fact("paper.token", id=id)
        return [
            Piece(f"{id}-{n}", name, outside, inside, STANDEE, "standees", id, folds=_FOLDS)
            for n in range(1, count + 1)
        ]

    found = []
    for name, colour in deck.player_colours.items():
        count, figure = 2 if name in _TWO_PLAYER_COLOURS else 1, partial(figures.emissary, deck=deck, toga=colour)
        found += standees(f"emissary-{name}", count, colour, figure, f"colour-{name}")
    found += standees("emperor", 1, deck.deck_colours["I"], partial(figures.emperor, deck=deck), "piece-emperor")
    return found + standees(
        "first-player", 1, deck.deck_colours["II"], partial(figures.standard, deck=deck), "piece-first"
    )


def _outside(id: str, colour: str, figure: Callable[[Pen], None], label: str, pen: Pen, bleed: float) -> None:
    """The figure in a niche, twice, head to head."""
    whole, ground = Box(0, 0, *STANDEE), pen.ground(colour)

    def face() -> None:
        _niche(pen, Box(-6.5, 2, 13, 23.6), lighter(darker(colour, 0.45), 0.72), darker(colour, 0.4))
        with pen.at(0, 25.1):
            figure(pen)
        write(pen, pen.words(GAME).say(label).capitalize(), Box(-7.3, 26, 14.6, 4.7), inscribed(pen, 7.5, ground))
        greek_key(pen, Box(-6.5, _FACE + 3.4, 13, 2.2), darker(colour, 0.3))

    pen.rect(whole.grown(bleed), ground)
    for turn in 0, 180:
        with pen.at(*whole.centre, turn):
            pen.stamp(("standee", id), face)
    _fold_lines(pen, inscribed(pen, 0, ground).colour)


def _inside(colour: str, pen: Pen, bleed: float) -> None:
    pen.rect(Box(0, 0, *STANDEE).grown(bleed), mix(WHITE, pen.ground(colour), 0.35))
    _fold_lines(pen, INK)


def _fold_lines(pen: Pen, colour: str) -> None:
    pen.dashed(" ".join(polyline((0, y, STANDEE[0], y)) for y in _FOLDS), colour, 0.15, 0.8)
