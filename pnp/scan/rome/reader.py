"""Describes Rome's building cards to the photo reader."""

from pnp.rome import marks
from pnp.rome.marks import BUILDING, MARK
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import CityFile, GameReader, LocatedCity
from pnp.scan.matching.template_matcher import matchers
from pnp.scan.matching.templates import templates_of
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.rome.deck import Deck
from scorer.rome.game import GAME


def _city_file(deck: Deck, city: LocatedCity, read: CellReadings, conditions_given: bool) -> CityFile:
    stanzas = [Stanza({"game": GAME.name}), Stanza({"player": "Player 1"}, read.cells)]
    return CityFile(stanzas, [Fact("photo.only-buildings")])


READER = GameReader[Deck](
    game=GAME.name,
    meaning=marks.meaning,
    cell=BUILDING,
    mark=MARK,
    span=1,
    classifiers=lambda deck, photo: matchers(photo, templates_of(GAME, deck)),
    card_texts=lambda deck, mark, turned: [one.id for one in deck.buildings.values() if one.mark == mark] or None,
    city_file=_city_file,
)
