"""How each cell's text looks on the page."""

from collections.abc import Iterable

from citydeck.page.request import Json
from scorer.entering import TileLook, entering_of
from scorer.game import AnyGame, SomeDeck
from scorer.reading.reader import BadCell
from scorer.views import Board


def looks(game: AnyGame, deck: SomeDeck, texts: Iterable[str], boards: Iterable[Board] = ()) -> Json:
    """A TileLook for each text, as JSON. If the game gives a tile no colour, it takes its colour from `boards`."""
    colours = {tile.text: tile.colour for board in boards for tile in board.tiles.values()}
    entering = entering_of(game)

    def look(text: str) -> TileLook:
        try:
            found = entering.look(text, deck)
        except BadCell:
            return TileLook(text, label=text)
        # For voice control, a tile's spoken name must include its visible label.
        said = not found.label or found.label.casefold() in found.name.casefold().split()
        name = found.name if said else f"{found.name}, {found.label}"
        return found._replace(name=name, colour=found.colour or colours.get(text, ""))

    return {text: look(text)._asdict() for text in dict.fromkeys(texts)}
