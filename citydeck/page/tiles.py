"""How each cell's text looks on the page."""

from collections.abc import Iterable

from citydeck.page.request import Json
from scorer.entering import TileLook, entering_of
from scorer.game import AnyGame, SomeDeck
from scorer.reading.reader import BadCell
from scorer.views import Board


def looks(game: AnyGame, deck: SomeDeck, texts: Iterable[str], boards: Iterable[Board] = ()) -> Json:
    """A tile that its game gives no colour has the one that it has on a board."""
    colours = {tile.text: tile.colour for board in boards for tile in board.tiles.values()}
    entering = entering_of(game)

    def look(text: str) -> TileLook:
        try:
            found = entering.look(text, deck)
        except BadCell:
            return TileLook(text, label=text)
        # Someone who steers by voice says the label that they see.
        said = not found.label or found.label.casefold() in found.name.casefold().split()
        name = found.name if said else f"{found.name}, {found.label}"
        return found._replace(name=name, colour=found.colour or colours.get(text, ""))

    return {text: look(text)._asdict() for text in dict.fromkeys(texts)}
