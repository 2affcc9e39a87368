"""Gives the zones of a new game their letters, colours and icons."""

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from scorer.opolis.ruleset import NO_ZONE

ROAD_COLOUR = "#4a4038"
# Any two stay apart under simulated colour blindness, and from the road.
COLOURS = {
    "blue": "#6bb7ee",
    "green": "#3f9a6e",
    "yellow": "#f0e442",
    "red": "#d95f3b",
    "purple": "#9c6bb0",
    "orange": "#e9a23b",
    "grey": "#a9adb3",
    "white": "#eef1f4",
}
_WATER = "waves"
# The colour and the icon that some English names call for. Any other zone shows its letter.
_SUITED = {
    ("blue", _WATER): "bay lagoon lake marsh ocean pond sea water",
    ("green", "pine"): "forest grove jungle park pine wood",
    ("green", "sheep"): "pasture sheep",
    ("purple", "flower"): "flower garden heath meadow",
    ("yellow", "wheat"): "corn field wheat",
    ("yellow", ""): "beach desert dune sand",
    ("red", "apple"): "apple orchard",
    ("red", "barn"): "barn farm yard",
    ("red", ""): "coral lava volcano",
    ("orange", "cottage"): "cottage home house lodge town village",
    ("orange", "tent"): "camp tent",
    ("grey", "peak"): "cliff hill mountain peak rock",
    ("white", "peak"): "glacier slope snow",
}
_BY_NAME = {name: look for look, names in _SUITED.items() for name in names.split()}


class ZoneLook(NamedTuple):
    letter: str
    colour: str
    icon: str


def looks(zones: Sequence[str]) -> dict[str, ZoneLook]:
    """No two zones share a letter, a colour or an icon."""
    suited = {zone: _BY_NAME.get(zone) or _BY_NAME.get(zone.removesuffix("s"), ("", "")) for zone in zones}
    spelt = {zone: unicodedata.normalize("NFD", zone.upper()) for zone in zones}
    capitals = [letter for letter in ascii_uppercase if letter != NO_ZONE.letter]
    letters = _shared_out({zone: [own for own in spelt[zone] if own in capitals] for zone in zones}, capitals)
    colours = _shared_out({zone: [colour] if colour else [] for zone, (colour, _) in suited.items()}, [*COLOURS])
    icons = _shared_out({zone: [icon] for zone, (_, icon) in suited.items()}, [])
    return {zone: ZoneLook(letters[zone], COLOURS[colours[zone]], icons.get(zone, "")) for zone in zones}


def _shared_out(wishes: dict[str, list[str]], spare: Sequence[str]) -> dict[str, str]:
    """All first wishes are met before any second one."""
    given: dict[str, str] = {}
    for options_of in lambda own: own[:1], lambda own: own, lambda own: spare:
        for zone, own in wishes.items():
            free = [option for option in options_of(own) if option not in given.values()]
            if free:
                given.setdefault(zone, free[0])
    return given


def roadless(zones: Sequence[str]) -> str:
    """One zone has no roads, as a park has none: water if there is any, or else the last."""
    return next((zone for zone, look in looks(zones).items() if look.icon == _WATER), zones[-1])
