"""Sprawlopolis cards, as the photo reader meets them."""

from collections.abc import Mapping, Sequence

from pnp.scan.camera import Camera, CityFile
from pnp.sprawlopolis import marks
from pnp.sprawlopolis.geometry import BLOCK, MARK
from scorer.formats.marks import Meaning
from scorer.grid import Cell
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.sprawlopolis.spelling import parse_block
from scorer.words import counted
from scorer.writing import Stanza


def _shows(deck: Deck, card: int, turned: bool) -> list[str] | None:
    return [str(block) for block in deck.cards[card].shows(turned)] if card in deck.cards else None


def _city_file(deck: Deck, grid: Mapping[Cell, str], apart: Sequence[Meaning], conditions: str | None) -> CityFile:
    seen = sorted({mark.card for mark in apart if mark.card in deck.cards})
    keys = {"game": "sprawlopolis", "conditions": ", ".join(map(str, seen))}
    warnings, doubts = [], []
    if conditions is not None:
        if seen:
            warnings.append(f"The photo shows the conditions {keys['conditions']}; --conditions was used instead.")
    elif len(seen) == CONDITIONS_IN_PLAY:
        parts = {mark.part for mark in apart}
        keys["deck"] = next((name for name in deck.pairings if parts == {marks.CONDITIONS[name]}), "any")
    else:
        doubts.append(
            f"The photo shows {counted(len(seen), 'condition card')}, not {CONDITIONS_IN_PLAY}. "
            "Choose them (on the page, or with --conditions), or take it again with those cards in view."
        )
    return CityFile([Stanza(keys, grid)], warnings, doubts)


CAMERA = Camera[Deck](
    meaning=marks.meaning,
    cell=BLOCK,
    mark=MARK,
    span=2,
    shows=_shows,
    turned=lambda text: str(parse_block(text).turned()),
    city_cards=lambda deck: deck.city_cards,
    city_file=_city_file,
)
