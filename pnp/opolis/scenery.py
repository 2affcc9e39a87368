"""Lays out a block: a place on one side of its road, quieter neighbours on the other, and traffic between them."""

import math
import random
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from pnp.draw.colour import darker, lighter
from pnp.draw.pen import Box, Pen
from pnp.opolis.buildings import BUILDINGS, across
from pnp.opolis.grounds import GROUNDS, PLANTS
from pnp.opolis.marks import BLOCK
from pnp.opolis.places import DEEP, NEIGHBOURS, PARKS, WIDE, YARDS
from pnp.opolis.site import COMMERCIAL, INDUSTRIAL, PARK, TONES, Palette, Site, towards_ground
from scorer.grid import OPPOSITE, STEPS

WIDTH, HEIGHT = BLOCK
SHAPES = {shape.__name__: shape for shape in (*BUILDINGS, *GROUNDS)}
_HEADING = {"e": 0, "s": 90, "w": 180, "n": 270}
_WIDE, _DEEP = 9.3, 12.4  # From the block's middle to that of such a lot.
_FRONTS = {"n": -4.4, "s": 14.2}  # Where the walls of a row stand, on each side of the road.
_KERB, _REACH = 4.2, 20.8  # How near a lot comes to the block's middle, and how far it goes.
_GAP = 1.2  # The least between neighbours.
_LANE = 1.2  # From the middle of the road.
_VEHICLES = {COMMERCIAL: ("car", 6.2, 1.7), INDUSTRIAL: ("lorry", 5.4, 1.7)}  # Besides cars.
_CAR = "car", 3.4, 1.6


class Thing(NamedTuple):
    """One shape of a plan."""

    shape: str
    x: float
    y: float
    width: float
    depth: float
    turn: float = 0
    copies: int = 1  # Side by side.


@cache
def parse_plan(plan: str) -> list[Thing]:
    things = []
    for entry in plan.split(","):
        name, *numbers = entry.split()
        shape, _, count = name.partition("*")
        x, y, width, depth, *turn = map(float, numbers)
        things.append(Thing(shape, x, y, width, depth, sum(turn), int(count or 1)))
    return things


def draw_things(pen: Pen, shades: Palette, things: Iterable[Thing], tone: int = 0) -> None:
    """They take the tones in turn, after this one."""
    for shape, x, y, width, depth, turn, count in things:
        pitch, angle = width / count, math.radians(turn)
        for along in across(width, pitch):
            tone = (tone + 1) % TONES
            site, spot = Site(pen, shades, tone), (x + along * math.cos(angle), y + along * math.sin(angle))
            if shape in PLANTS:
                plant, size = PLANTS[shape]
                with pen.at(*spot, scale=min(pitch / size[0], depth / size[1])):
                    pen.stamp((shape, shades.leaves, shades.shadow, tone), partial(plant, site))
            else:
                with pen.at(*spot, turn):
                    pen.repeat((shape, shades, tone, pitch, depth), partial(SHAPES[shape], site, pitch, depth))


def _row(scenery: str, ends: tuple[float, float], side: str, rng: random.Random) -> Iterator[Thing]:
    """As many neighbours as fit, evenly spaced, with their fronts in line."""
    left, chosen, room = min(ends), [], max(ends) - min(ends)
    for shape, width, depth in rng.sample(NEIGHBOURS[scenery], len(NEIGHBOURS[scenery])):
        if width + _GAP <= room:
            chosen.append((shape, width, depth))
            room -= width + _GAP
    gap = _GAP + room / len(chosen)
    for shape, width, depth in chosen:
        yield Thing(shape, left + (gap + width) / 2, _FRONTS[side] - depth / 2, width, depth)
        left += gap + width


def _neighbours(scenery: str, road: str, taken: str, rng: random.Random) -> Iterator[Thing]:
    """They fill what the road leaves free, but for the side that the place has `taken`."""
    away = -STEPS[taken][1]
    if not away:
        yield from _row(scenery, (-_REACH, _REACH), OPPOSITE[taken], rng)
        return
    for side in "ns":
        yield from _row(scenery, (away * (_KERB if side in road else -_KERB + _GAP), away * _REACH), side, rng)
    if road == "ns":
        yield from (thing._replace(x=thing.x + away * _DEEP) for thing in parse_plan(rng.choice(YARDS[scenery])))


def is_wide(road: str) -> bool:
    return road in ("ew", "")


def draw_scenery(pen: Pen, shades: Palette, scenery: str, road: str, variant: int) -> None:
    """An edged, paler field tells the block from others of its zone beside it. Low ink keeps only the edge."""
    field = Box(0, 0, *BLOCK).grown(-0.7)
    if pen.look.low_ink:
        pen.outline(field, shades.ground, 0.4, 1.6)
        shades = towards_ground(shades, 0.75, "roofs", "leaves", "wall", "paving", "lawn", "water", "accent", "gold")
    else:
        pen.rect(field, lighter(shades.ground, 0.1), darker(shades.ground, 0.25), 1.6)
    plans = [*(PARKS if scenery == PARK else (WIDE if is_wide(road) else DEEP)[scenery]).values()]
    place, rng = parse_plan(plans[variant % len(plans)]), random.Random(f"{scenery}{road}{variant}")
    with pen.at(WIDTH / 2, HEIGHT / 2):
        if scenery == PARK:
            draw_things(pen, shades, place)
            return
        quiet = towards_ground(shades, 0 if pen.look.low_ink else 0.3, "roofs", "wall", "dark", "accent")
        side = rng.choice([side for side in ("nns" if is_wide(road) else "ew") if side not in road])
        draw_things(pen, quiet, _neighbours(scenery, road, side, rng), variant)
        with pen.at(STEPS[side][1] * _DEEP, STEPS[side][0] * _WIDE):
            draw_things(pen, shades, place, variant)


def draw_traffic(pen: Pen, shades: Palette, scenery: str, road: str, variant: int) -> None:
    """A vehicle or two, driving on the right. They keep clear of the bend and of the block's sides."""
    rng, things = random.Random(f"{road}{scenery}{variant}"), []
    for side in rng.sample(road, rng.choice((1, 2, 2))):
        (down, right), way = STEPS[side], rng.choice((1, -1))
        shape, length, width = _VEHICLES.get(scenery, _CAR) if right and rng.random() < 0.6 else _CAR
        reach = rng.uniform(10, 15) if right else rng.uniform(8.4, 10.6)
        x, y = right * reach - down * way * _LANE, down * reach + right * way * _LANE
        things.append(Thing(shape, WIDTH / 2 + x, HEIGHT / 2 + y, length, width, _HEADING[side] + 90 - 90 * way))
    draw_things(pen, shades, things, variant)
