"""Small grey pictures of the cards that a photo may show.

Those of each edition of the built-in cards are stored, so that reading them draws nothing and old prints still read.
After changing the art of Rome or Urbo, run `python -m pnp.scan.matching.card_pictures GAME`.
"""

import sys
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pnp.scan.pixels import Pixels
from scorer.database.load import Database, load
from scorer.game import DeckT, Game, StateT

if TYPE_CHECKING:
    from PIL.Image import Image

FOLDER = Path(__file__).parent / "pictures"
GAMES = "rome", "urbo"
CARD = 63.5, 88.9  # Millimetres.
WIDTH, HEIGHT = 61, 85  # Of a picture, at one pixel to the millimetre. It leaves out the edge, where cuts stray.
TODAY, OWN = "edition-4", "own"  # In the files' names. The app cannot draw, so it is given a designer's as a file.
_DPI = 101.6


class Pictures(NamedTuple):
    """One design of a game's cards."""

    texts: list[str]  # As a city file has them.
    pixels: Pixels  # Indexed by full or low ink, card, row and column.

    def as_file(self) -> bytes:
        file = BytesIO()
        np.savez_compressed(file, texts=self.texts, pixels=self.pixels)
        return file.getvalue()


def path_of(game: str, design: str) -> Path:
    return FOLDER / f"{game}-{design}.npz"


def latest_edition(game: str) -> Path:
    """The pictures of today's art. A game has an edition only where its art changed."""
    return max(FOLDER.glob(f"{game}-edition-*.npz"), key=lambda path: int(path.stem.rpartition("-")[2]))


@cache
def stored(path: Path) -> Pictures:
    with np.load(path) as file:
        return Pictures(file["texts"].tolist(), file["pixels"])


def reduced(fronts: Sequence["Image"]) -> Pixels:
    """Pictures of whole cards, as the matcher takes them."""
    from PIL.Image import Resampling

    inset = (1 - np.divide((WIDTH, HEIGHT), CARD)) / 2
    boxes = [(*(inset * front.size), *((1 - inset) * front.size)) for front in fronts]
    greys = (front.convert("L") for front in fronts)
    return np.array([grey.resize((WIDTH, HEIGHT), Resampling.BOX, box) for grey, box in zip(greys, boxes, strict=True)])


def texts_of(game: Game[DeckT, StateT], deck: DeckT) -> list[str]:
    """What a cell of a city can hold."""
    return [*dict.fromkeys(game.entering().palette(deck))]


def drawn(game: Game[DeckT, StateT], deck: DeckT) -> Pictures:
    from pnp.draw.pen import Look
    from pnp.draw.raster import rendered
    from pnp.games import kit_of

    kit, texts = kit_of(game), texts_of(game, deck)
    fronts = {piece.alias: piece.front for piece in kit.cards(deck, kit.printings(deck)[0]) if piece.alias in texts}
    drawings = [(CARD, lambda pen, front=front: front.draw(pen, 0)) for front in fronts.values()]
    inks = [reduced([*rendered(drawings, Look(low_ink, marks=False), _DPI)]) for low_ink in (False, True)]
    return Pictures([*fronts], np.array(inks))


def designs(game: Game[DeckT, StateT], deck: DeckT) -> list[Pictures]:
    """Every edition's pictures, and this deck's if it is a designer's."""
    known = [stored(path) for path in sorted(FOLDER.glob(f"{game.name}-*.npz"))]
    is_known = path_of(game.name, OWN).exists() or deck == load().deck(game)
    return known if is_known else [*known, drawn(game, deck)]


def own_files(database: Database) -> dict[Path, bytes]:
    """What a reader that cannot draw needs for a designer's cards."""
    decks = [(game, database.deck(game)) for game in database.all_games() if game.name in GAMES]
    own = [(game, deck) for game, deck in decks if deck != load().deck(game)]
    return {path_of(game.name, OWN): drawn(game, deck).as_file() for game, deck in own}


if __name__ == "__main__":
    built_in = load().game(sys.argv[1])
    path_of(built_in.name, TODAY).write_bytes(drawn(built_in, load().deck(built_in)).as_file())
