"""Describes Urbo's cards to the photo reader."""

from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import CityFile, GameReader, LocatedCity
from pnp.scan.matching.card_pictures import CARD
from pnp.scan.matching.template_matcher import matchers
from pnp.scan.matching.templates import templates_of
from scorer.formats.city_file import Stanza
from scorer.urbo.deck import Deck
from scorer.urbo.game import GAME

_INDEX = slice(2, 20), slice(3, 10)  # The intensity and the land use's sign. Little else tells a 5 from a 6.


def _city_file(deck: Deck, city: LocatedCity, read: CellReadings, conditions_given: bool) -> CityFile:
    return CityFile([Stanza({"game": GAME.name}, read.cells)])


READER = GameReader[Deck](
    game=GAME.name,
    cell=CARD,
    span=1,
    classifiers=lambda deck, photo: matchers(photo, templates_of(GAME, deck, _INDEX)),
    city_file=_city_file,
)
