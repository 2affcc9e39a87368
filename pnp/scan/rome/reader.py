"""Rome's buildings, as the photo reader meets them."""

from pnp.rome import marks
from pnp.rome.geometry import BUILDING, MARK
from pnp.scan.city.game_reader import Camera, CityFile, Findings
from pnp.scan.rome.template_match import ArtEye
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.rome.deck import Deck


def _shows(deck: Deck, mark: int, turned: bool) -> list[str] | None:
    return [building.id for building in deck.buildings.values() if building.mark == mark] or None


def _city_file(deck: Deck, findings: Findings) -> CityFile:
    stanzas = [Stanza({"game": "rome"}), Stanza({"player": "Player 1"}, findings.survey.cells)]
    return CityFile(stanzas, [Fact("only-buildings")], [])


CAMERA = Camera[Deck](
    game="rome",
    meaning=marks.meaning,
    cell=BUILDING,
    mark=MARK,
    span=1,
    needs_marks=True,
    eyes=lambda deck, photo: [ArtEye("rome", BUILDING, photo)],
    shows=_shows,
    city_cards=lambda deck: None,
    city_file=_city_file,
)
