"""The sign of each land use, which tells it without its colour."""

from collections.abc import Sequence

from pnp.draw.artwork import draw_art
from pnp.draw.colour import INK, lighter, readable_on
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen
from scorer.database.load import load
from scorer.urbo.deck import Use
from scorer.urbo.game import GAME
from scorer.views import Art

# By a land use's `icon`: its outline, on a 10 × 10 square.
_SIGNS: dict[str, Sequence[float]] = {
    "house": (5, 0.5, 10, 5.2, 8.5, 5.2, 8.5, 9.5, 6, 9.5, 6, 6.2, 4, 6.2, 4, 9.5, 1.5, 9.5, 1.5, 5.2, 0, 5.2),
    "factory": (0, 9.5, 0, 6, 3.5, 3.5, 3.5, 6, 7, 3.5, 7, 6, 7.6, 6, 7.6, 0.5, 10, 0.5, 10, 9.5),
    "bag": (0.5, 9.5, 1.3, 3.4, 2.9, 3.4, 3.6, 0.5, 6.4, 0.5, 7.1, 3.4,
                   6.1, 3.4, 5.6, 1.5, 4.4, 1.5, 3.9, 3.4, 8.7, 3.4, 9.5, 9.5),
    "tree": (5, 0, 8, 4.2, 6.6, 4.2, 9.4, 8, 5.8, 8, 5.8, 10, 4.2, 10, 4.2, 8, 0.6, 8, 3.4, 4.2, 2, 4.2),
    # Cut out of a shield, since a bare cross below a number reads as a plus.
    "cross": (5, 0.3, 9.4, 0.3, 9.4, 5.4, 8, 8.1, 5, 10, 2, 8.1, 0.6, 5.4, 0.6, 0.3, 5, 0.3,
              5, 1.7, 4, 1.7, 4, 3.6, 2.1, 3.6, 2.1, 5.6, 4, 5.6, 4, 7.5,
              6, 7.5, 6, 5.6, 7.9, 5.6, 7.9, 3.6, 6, 3.6, 6, 1.7, 5, 1.7),
    "diamond": (5, 0, 10, 5, 5, 10, 0, 5),
}  # fmt: skip


def pictured(use: Use) -> Use:
    """Where the database gives no `art` or `icon`, a land use has those of the built-in one of its name or letter."""
    if use.art and use.icon:
        return use
    builtin = load().deck(GAME).uses
    like = next((other for other in builtin.values() if other.name == use.name), builtin.get(use.letter))
    art, icon = (like.art, like.icon) if like else ("street", "diamond")
    return use._replace(art=use.art or art, icon=use.icon or icon)


def ground_for_ink(colour: str) -> str:
    """A land use's colour, paler if it is very dark. An index is always dark on light, which a photo shows best."""
    return colour if readable_on(lighter(colour, 0.15)) == INK else lighter(colour, 0.55)


def draw_sign(pen: Pen, use: Use, x: float, y: float, side: float, colour: str) -> None:
    icon = pictured(use).icon
    if isinstance(icon, Art):
        draw_art(pen, icon, Box(x, y, side, side), whole=True)
        return
    with pen.at(x, y, scale=side / 10):
        pen.solid(polyline(_SIGNS[icon]), colour)
