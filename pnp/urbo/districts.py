"""What each land use builds, at each intensity."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.draw.colour import RULE
from pnp.draw.pen import Box, Pen
from pnp.urbo import park, yards
from pnp.urbo.buildings import (
    arcade,
    cinema,
    clock_tower,
    cooling_tower,
    cottage,
    crane,
    factory,
    fire_station,
    flats,
    high_rise,
    hospital,
    mansion,
    mill,
    offices,
    school,
    shop,
    silos,
    skyscraper,
    television_tower,
    terrace,
    town_hall,
    villa,
    workshop,
)
from pnp.urbo.shapes import Brush
from pnp.urbo.signs import pictured
from scorer.urbo.deck import Use

Prop = Callable[[Brush, float, float], None]  # Drawn at the origin, to a width and a height.


class District(NamedTuple):
    """What a land use builds."""

    roof: str
    accent: str
    buildings: Sequence[Sequence[Prop]]  # By intensity, in the order of its plan's lots.
    yards: Sequence[Prop]
    fillers: Sequence[Prop]
    is_wooded: bool = False  # Then fillers grow thicker with the intensity, and stand behind the buildings too.


# By a land use's `art`.
_DISTRICTS = {
    "houses": District(
        "#cf7430",
        "#2f7f86",
        (
            (cottage,),
            (villa, cottage),
            (cottage, villa, terrace),
            (terrace, villa, mansion, terrace),
            (flats, mansion, terrace, high_rise, terrace),
            (high_rise, mansion, flats, high_rise, terrace, mansion),
        ),
        (yards.allotment, yards.pool),
        (park.tree, park.tree, park.pine),
    ),
    "factories": District(
        "#566379",
        "#f0922f",
        (
            (workshop,),
            (factory, workshop),
            (workshop, silos, factory),
            (mill, silos, factory, crane),
            (cooling_tower, mill, silos, crane, factory),
            (cooling_tower, crane, mill, silos, factory, mill),
        ),
        (yards.containers, yards.car_park),
        (yards.crates, yards.street_lamp, park.pine),
    ),
    "shops": District(
        "#8e2b3a",
        "#f3a73b",
        (
            (shop,),
            (arcade, shop),
            (shop, cinema, arcade),
            (offices, shop, arcade, cinema),
            (skyscraper, offices, shop, offices, cinema),
            (skyscraper, offices, offices, skyscraper, shop, cinema),
        ),
        (yards.market, yards.car_park),
        (park.tree, yards.parasol, park.tree, yards.street_lamp),
    ),
    "trees": District(
        "#23705f",
        "#e8684f",
        (
            (park.oak,),
            (park.oak, park.bandstand),
            (park.bandstand, park.oak, park.glasshouse),
            (park.pagoda, park.bandstand, park.glasshouse, park.carousel),
            (park.big_wheel, park.pagoda, park.windmill, park.glasshouse, park.carousel),
            (park.big_wheel, park.balloon, park.pagoda, park.windmill, park.carousel, park.glasshouse),
        ),
        (yards.pond, yards.flower_beds),
        (park.tree, park.pine, park.cherry),
        is_wooded=True,
    ),
    "halls": District(
        "#2b5797",
        "#f3a73b",
        (
            (school,),
            (fire_station, school),
            (school, hospital, fire_station),
            (hospital, fire_station, school, town_hall),
            (clock_tower, hospital, school, fire_station, town_hall),
            (clock_tower, hospital, television_tower, hospital, fire_station, town_hall),
        ),
        (yards.playing_field, yards.fountain),
        (park.tree, park.tree, park.cherry),
    ),
    "street": District(
        "#6d5a7d",
        "#2f7f86",
        (
            (villa,),
            (shop, terrace),
            (arcade, terrace, shop),
            (mansion, shop, terrace, cinema),
            (offices, clock_tower, shop, flats, terrace),
            (skyscraper, flats, offices, mansion, shop, terrace),
        ),
        (yards.fountain, yards.market),
        (park.tree, yards.parasol),
    ),
}


def district_of(pen: Pen, use: Use | None) -> tuple[District, Brush]:
    """A use that is unknown, or has its own picture, is a street."""
    art, colour = (pictured(use).art, use.colour) if use else (None, RULE)
    district = _DISTRICTS[art if isinstance(art, str) else "street"]
    return district, Brush(pen, colour, district.roof, district.accent)


def stand(brush: Brush, prop: Prop, box: Box) -> None:
    """Draw a prop on the bottom edge of a box."""
    with brush.pen.at(box.x, box.bottom, scale=(1, -1)):
        prop(brush, box.width, box.height)
