"""Urbo's pictures: a sign for each land use, and a street that grows with intensity."""

from collections.abc import Sequence

from pnp.draw import scenery
from pnp.draw.artwork import draw_art
from pnp.draw.colour import CREAM, GLASS, GREY, WHITE, darker, lighter
from pnp.draw.paths import ellipse, polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.scenery import Prop
from scorer.database.load import load
from scorer.urbo.deck import Use
from scorer.urbo.game import GAME
from scorer.views import Art

SCENE = (24.0, 22.0)

# By a land use's `art`: its low and its tall building. By its `icon`: its sign, on a 10 × 10 square.
_PROPS: dict[str, tuple[Prop, Prop]] = {
    "houses": (scenery.house, scenery.flats),
    "factories": (scenery.factory, scenery.silo),
    "shops": (scenery.shop, scenery.tower),
    "trees": (scenery.tree, scenery.pine),
    "halls": (scenery.civic, scenery.clinic),
    "street": (scenery.shop, scenery.flats),
}
_SIGNS: dict[str, Sequence[float]] = {
    "house": (5, 0.5, 10, 5.2, 8.5, 5.2, 8.5, 9.5, 6, 9.5, 6, 6.2, 4, 6.2, 4, 9.5, 1.5, 9.5, 1.5, 5.2, 0, 5.2),
    "factory": (0, 9.5, 0, 6, 3.5, 3.5, 3.5, 6, 7, 3.5, 7, 6, 7.6, 6, 7.6, 0.5, 10, 0.5, 10, 9.5),
    "bag": (0.5, 9.5, 1.3, 3.4, 2.9, 3.4, 3.6, 0.5, 6.4, 0.5, 7.1, 3.4,
                   6.1, 3.4, 5.6, 1.5, 4.4, 1.5, 3.9, 3.4, 8.7, 3.4, 9.5, 9.5),
    "tree": (5, 0, 8, 4.2, 6.6, 4.2, 9.4, 8, 5.8, 8, 5.8, 10, 4.2, 10, 4.2, 8, 0.6, 8, 3.4, 4.2, 2, 4.2),
    "cross": (3.4, 0.5, 6.6, 0.5, 6.6, 3.4, 9.5, 3.4, 9.5, 6.6, 6.6, 6.6,
                 6.6, 9.5, 3.4, 9.5, 3.4, 6.6, 0.5, 6.6, 0.5, 3.4, 3.4, 3.4),
    "diamond": (5, 0, 10, 5, 5, 10, 0, 5),
}  # fmt: skip
# Each building's left edge, width and height, in the order in which rising intensity adds them.
_FRONT = ((7.6, 8.8, 9), (0.6, 7, 8), (16.4, 7, 8.4))
_BACK = ((3.2, 6.4, 14), (14.6, 6.4, 15.5), (9, 6.2, 18))


def pictured(use: Use) -> Use:
    """Where the database gives no `art` or `icon`, a land use has those of the built-in one of its name or letter."""
    if use.art and use.icon:
        return use
    builtin = load().deck(GAME).uses
    like = next((other for other in builtin.values() if other.name == use.name), builtin.get(use.letter))
    art, icon = (like.art, like.icon) if like else ("street", "diamond")
    return use._replace(art=use.art or art, icon=use.icon or icon)


def draw_sign(pen: Pen, use: Use, x: float, y: float, side: float, colour: str) -> None:
    icon = pictured(use).icon
    if isinstance(icon, Art):
        draw_art(pen, icon, Box(x, y, side, side), whole=True)
        return
    with pen.at(x, y, scale=side / 10):
        pen.solid(polyline(_SIGNS[icon]), colour)


def draw_scene(pen: Pen, name: str, colour: str, intensity: int) -> None:
    """One building for each step of intensity, up to six."""
    width, height = SCENE
    low, tall = _PROPS[name]
    pen.rect((0, 0, width, height), pen.ground(lighter(colour, 0.72)))
    pen.oval(20.2, 3.4, 1.9, CREAM if name == "houses" else WHITE)
    pen.paint(
        " ".join(ellipse(x, y, r * 1.5, r) for x, y, r in ((2.8, 3.2, 0.8), (4.4, 2.7, 1.1), (6, 3.3, 0.7))), WHITE
    )
    street = height - 2.6
    far = [
        n
        for at, top in enumerate((5, 8, 6, 10, 7, 9, 5.5, 7.5))
        for n in (3 * at, street - top, 3 * at + 3, street - top)
    ]
    pen.poly((0, street, *far, width, street), pen.ground(lighter(colour, 0.5)))
    for prop, spots in ((tall, _BACK[: max(0, intensity - 3)]), (low, _FRONT[: max(1, intensity)])):
        for x, across, up in spots:
            across, x = (across + 3, x - 1.5) if prop is scenery.pine else (across, x)
            prop(pen, Box(x, street - up, across, up), colour)
    pen.rect((0, street, width, 2.6), darker(colour, 0.2) if name == "trees" else GREY)
    if name == "trees":
        for x in (1.5, 10, 18.5):
            scenery.flowers(pen, x, street + 1.2, CREAM)
    else:
        pen.dashed(polyline((0, street + 1.3, width, street + 1.3)), GLASS, 0.25, 1.5, 2.25)
