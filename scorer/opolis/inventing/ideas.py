"""The conditions from which a new game is made. Each has its names in the catalogue's section `new-game`."""

from collections.abc import Mapping
from typing import NamedTuple


class Idea(NamedTuple):
    """In `counts`, A, B and C stand for different zones, R and S for zones with roads, and P for the one without."""

    counts: str  # As YAML.
    points: Mapping[str, int | Mapping[int, int]]  # The smallest that make sense.
    scale: int  # What they are multiplied by, until games show better.


def _each(count: str, scale: int) -> Idea:
    return Idea(f"{{each: {count}}}", {"each": 1}, scale)


IDEAS = {
    "neighbours": _each("{zone: A, beside: B}", 1),
    "between": _each("{zone: A, beside-all: [B, C]}", 2),
    "flanked": _each("{zone: A, beside: B, at-least: 2}", 2),
    "apart": Idea(
        "{clear: {zone: A, beside: B, at-most: 0}, close: {zone: A, beside: B}}", {"clear": 1, "close": -1}, 1
    ),
    "sheltered": _each("{zone: A, only-beside: [B, C]}", 2),
    "inside": _each("{zone: A, edge: no}", 1),
    "outside": Idea("{edge: {zone: A, edge: yes}, inside: {zone: A, edge: no}}", {"edge": 1, "inside": -1}, 1),
    "corners": _each("{zone: A, corner: yes}", 1),
    "diagonal": _each("{zone: A, diagonal: B}", 1),
    "rivals": Idea("{wanted: {zone: A}, unwanted: {zone: B}}", {"wanted": 1, "unwanted": -1}, 1),
    "below": _each("{zone: A, below: B}", 2),
    "lonely": _each("{zone: A, beside: A, within: 2, at-most: 0}", 2),
    "pairs": _each("{zone: A, groups: {exactly: 2}}", 3),
    "clusters": Idea("{groups: {zone: A, groups: {at-least: 3}}}", {"groups": {0: -1, 1: 2, 2: 4, 3: 6}}, 2),
    "heart": _each("{zone: A, best: group}", 1),
    "best-line": _each("{zone: A, best: line}", 2),
    "long-run": _each("{zone: A, best: line, unbroken: yes}", 2),
    "runs": _each("{zone: A, runs: {at-least: 3}}", 4),
    "lines": _each("{lines: {with: {zone: A}, exactly: 2}}", 2),
    "scarcest": _each("{zone: fewest}", 1),
    "commute": _each("{roads: {through: [R, S]}}", 2),
    "long-roads": _each("{roads: {at-least: 4}}", 3),
    "roadside": _each("{zone: R, on-road: {at-least: 4}}", 2),
    "road-end": _each("{roads: {ends: P}}", 1),
    "bypass": _each("{roads: {at-least: 3, not-through: R}}", 3),
    "through-road": _each("{roads: {at-least: 3, ends: [open, open]}}", 3),
}
