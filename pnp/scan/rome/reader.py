"""Describes Rome's building cards to the photo reader."""

from pnp.rome import marks
from pnp.rome.marks import BUILDING, MARK
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import CityFile, GameReader, LocatedCity
from pnp.scan.rome.template_match import TemplateMatcher
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.rome.deck import Deck


def _city_file(deck: Deck, city: LocatedCity, read: CellReadings, conditions_given: bool) -> CityFile:
    stanzas = [Stanza({"game": "rome"}), Stanza({"player": "Player 1"}, read.cells)]
    return CityFile(stanzas, [Fact("only-buildings")], [])


READER = GameReader[Deck](
    game="rome",
    meaning=marks.meaning,
    cell=BUILDING,
    mark=MARK,
    span=1,
    needs_marks=True,
    classifiers=lambda deck, photo: [TemplateMatcher(photo)],
    card_texts=lambda deck, mark, turned: [one.id for one in deck.buildings.values() if one.mark == mark] or None,
    city_cards=lambda deck: None,
    city_file=_city_file,
)
