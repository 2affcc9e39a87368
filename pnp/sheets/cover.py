"""A game's cover: its picture under its title."""

from pnp.draw.colour import INK, WHITE
from pnp.draw.paths import rounded
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import centred, write
from pnp.games import kit_of
from scorer.game import AnyGame, SomeDeck


def draw_cover(pen: Pen, game: AnyGame, deck: SomeDeck, box: Box, banner: bool = False) -> None:
    """Fill the box with the game's picture. The title lies across its middle, or over a banner's lower edge."""
    kit, (x, y) = kit_of(game), box.centre
    with pen.clipped(box, 3 if banner else 0):
        pen.rect(box, pen.ground(kit.accent(deck)))
        if kit.rulebook:
            (width, height), draw = kit.rulebook().cover(deck)
            scale = max(box.width / width, box.height / height)
            with pen.at(x - width * scale / 2, y - height * scale / 2, scale=scale), pen.illustrating():
                draw(pen)
    width = min(box.width * 0.86, pen.bold.width(game.title) * 26 * POINT + 14)
    plate = Box(x - width / 2, box.bottom - 6, width, 14) if banner else Box(x - width / 2, y - 8.5, width, 17)
    pen.solid(rounded(plate, 2.5), WHITE)
    pen.outline(plate, INK, 0.5, 2.5)
    write(pen, game.title, plate.grown(-1), centred(26))


def pitch(pen: Pen, game: AnyGame, deck: SomeDeck) -> list[str]:
    """For how many players the game is, and what it is about."""
    words = pen.words(game)
    if not words.has("tagline"):
        return []
    return [f"**{words.say('players', most=kit_of(game).most_players(deck))}.**", words.say("tagline")]
