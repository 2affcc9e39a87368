"""The games that a photo may show. Rome's and Urbo's cards are matched against their pictures."""

from typing import Any

from pnp.rome import marks
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import CityFile, GameReader, LocatedCity
from pnp.scan.matching.card_pictures import CARD
from pnp.scan.matching.template_matcher import matchers
from pnp.scan.matching.templates import templates_of
from pnp.scan.opolis.reader import READER as SPRAWLOPOLIS
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.formats.marks import Meaning
from scorer.grid import extent
from scorer.rome.deck import CITY_SIDE
from scorer.rome.deck import Deck as RomeDeck
from scorer.rome.game import GAME as ROME
from scorer.urbo.deck import Deck as UrboDeck
from scorer.urbo.game import GAME as URBO

_URBO_INDEX = slice(2, 20), slice(3, 10)  # The intensity and the land use's sign. Little else tells a 5 from a 6.


def _rome_file(deck: RomeDeck, city: LocatedCity, read: CellReadings, conditions_given: bool) -> CityFile:
    for cell in read.unsure.keys() - read.cells.keys():  # No card lies beyond a city's fourth row or column.
        grown, own = extent([*read.cells, cell]), extent(read.cells)
        if any(len(lines) > max(CITY_SIDE, len(before)) for lines, before in zip(grown, own, strict=True)):
            del read.unsure[cell]
    stanzas = [Stanza({"game": ROME.name}), Stanza({"player": "Player 1"}, read.cells)]
    return CityFile(stanzas, [Fact("photo.only-buildings")])


SIDE_BY_SIDE: list[GameReader[Any]] = [
    GameReader[RomeDeck](
        game=ROME.name,
        meaning=marks.meaning,
        cell=CARD,
        mark=marks.MARK,
        span=1,
        classifiers=lambda deck, photo: matchers(photo, templates_of(ROME, deck)),
        card_texts=lambda deck, mark, turned: [one.id for one in deck.buildings.values() if one.mark == mark] or None,
        city_file=_rome_file,
    ),
    GameReader[UrboDeck](
        game=URBO.name,
        cell=CARD,
        span=1,
        classifiers=lambda deck, photo: matchers(photo, templates_of(URBO, deck, _URBO_INDEX)),
        city_file=lambda deck, city, read, conditions_given: CityFile([Stanza({"game": URBO.name}, read.cells)]),
    ),
]
READERS: list[GameReader[Any]] = [SPRAWLOPOLIS, *SIDE_BY_SIDE]


def meaning_of(number: int) -> Meaning | None:
    """What the camera mark of this number stands for, in any game."""
    return next(filter(None, (reader.meaning(number) for reader in READERS)), None)
