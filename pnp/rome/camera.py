"""Rome's buildings, as the photo reader meets them."""

from collections.abc import Mapping, Sequence

from pnp.rome import marks
from pnp.rome.geometry import BUILDING, MARK
from pnp.scan.camera import Camera, CityFile
from scorer.formats.marks import Meaning
from scorer.grid import Cell
from scorer.rome.deck import Deck
from scorer.writing import Stanza


def _shows(deck: Deck, mark: int, turned: bool) -> list[str] | None:
    return [building.id for building in deck.buildings.values() if building.mark == mark] or None


def _city_file(deck: Deck, grid: Mapping[Cell, str], apart: Sequence[Meaning], conditions: str | None) -> CityFile:
    warning = (
        "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you add them "
        "on the page, or in a --save-city file."
    )
    return CityFile([Stanza({"game": "rome"}), Stanza({"player": "Player 1"}, grid)], [warning], [])


CAMERA = Camera[Deck](
    meaning=marks.meaning,
    cell=BUILDING,
    mark=MARK,
    span=1,
    shows=_shows,
    turned=lambda text: text,
    city_cards=lambda deck: None,
    city_file=_city_file,
)
