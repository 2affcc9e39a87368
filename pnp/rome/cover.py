"""Rome's cover, which is a view of the whole city, and its wordmark."""

import random

from pnp.draw.colour import darker, lighter, mix
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.layout.book import Figure
from pnp.rome.art import draw_site
from pnp.rome.landscape import HORIZON, draw_cloud, draw_land, draw_sky
from pnp.rome.ornament import DISPLAY, PARCHMENT, gold, greek_key, tablet
from scorer.rome.deck import Deck
from scorer.rome.game import GAME

_VIEW = Box(-100, -72, 200, 170)
_WORDMARK = Box(-34, -14, 68, 28)
# From the back: each building, where it stands, and how large.
_CITY = (
    *(("R3", x, -9, 0.36) for x in (-88, -47, 20, 66)),
    *(("R4", x, -8, 0.36) for x in (-68, 43, 89)),
    ("university", -24, -6, 0.5),
    ("concordia", -82, 12, 0.62),
    ("forum", -44, 12, 0.7),
    ("imperial-baths", 42, 12, 0.7),
    ("baths", 82, 13, 0.62),
    ("vesta", 6, 6, 0.66),
    ("R4", -72, 43, 0.9),
    ("market", 70, 44, 0.9),
    ("colosseum", -2, 46, 1.3),
    ("school", -88, 80, 1),
    ("R2", 86, 80, 1),
    ("R3", -36, 82, 1),
    ("pomona", 32, 83, 1),
)


def cover(deck: Deck) -> Figure:
    sky = mix(deck.colours["baths"], deck.deck_colours["II"], 0.35), lighter(deck.colours["market"], 0.5)

    def draw(pen: Pen) -> None:
        draw_sky(pen, sky, _VIEW, rays=True, height=HORIZON - _VIEW.y)
        for x, y, size in (-76, -40, 2), (-44, -27, 1.3), (52, -31, 1.6), (84, -50, 2.2), (-30, -62, 1.6):
            draw_cloud(pen, x, y, size, sky[1])
        draw_land(pen, deck, sky, _VIEW, random.Random(1))
        for id, x, y, scale in _CITY:
            if id in deck.buildings:
                with pen.at(x, y, scale=scale):
                    draw_site(pen, deck, deck.buildings[id])

    def framed(pen: Pen) -> None:
        with pen.at(-_VIEW.x, -_VIEW.y), pen.clipped(_VIEW):
            pen.stamp("cover", lambda: draw(pen))

    return Figure((_VIEW.width, _VIEW.height), framed)


def wordmark(pen: Pen, deck: Deck, box: Box) -> None:
    """The title on a tablet, with its last word large. In a low box it is one line."""
    red, (*first, last) = darker(deck.deck_colours["I"], 0.08), GAME.title.split()
    ink = darker(red, 0.2) if pen.look.low_ink else PARCHMENT
    plate = Box(-46, -6, 92, 12) if box.height < 13 else _WORDMARK
    scale = min(box.width / (plate.width + plate.height / 2), box.height / plate.height)
    with pen.at(*box.centre, scale=scale), pen.illustrating():
        tablet(pen, plate, pen.ground(red), gold(deck))
        if plate != _WORDMARK:
            write(pen, GAME.title, plate.grown(-1), centred(21, colour=ink, display=DISPLAY))
            return
        write(pen, " ".join(first), Box(-31, -12, 62, 7), centred(14, colour=ink, display=DISPLAY))
        for drop, colour in (0.45, darker(red, 0.55)), (0, ink if pen.look.low_ink else gold(deck)):
            write(pen, last.upper(), Box(drop - 31, drop - 11, 62, 24), centred(50, colour=colour, display=DISPLAY))
        greek_key(pen, Box(-30, 9.2, 60, 2), gold(deck))
