"""The faces of cards that give none, version 1. They are printed and are in fingerprints, so this can never change.

A ruleset has one endless series of faces, and a card takes the one at its number. The series rests on SHA-256, and
on the zones' letters and the signs of what they carry: not on names, colours or the order of the file.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from scorer.grid import square
from scorer.opolis.blocks import Block, Face, half_turned
from scorer.opolis.city import City, Rulings, meetings
from scorer.opolis.ruleset import Ruleset

VERSION = 1
_SHAPES = {"straight": ("ew", "ns"), "bent": ("ne", "nw", "es", "sw")}
_MARKED = 3  # Of the blocks that may bear a mark, one in so many does.
_ATTEMPTS = 24  # At a face that is new, and on which two sections join.
_T = TypeVar("_T")
_Used = Counter[tuple[str, ...]]  # How often each choice has been made.


class _Lots:
    """Choices for one attempt at one face. Each takes a byte of a hash."""

    def __init__(self, number: int, attempt: int) -> None:
        from hashlib import sha256  # Slow to import, and no built-in card needs it.

        self._bytes = iter(sha256(f"citydeck face {VERSION}\n{number}\n{attempt}".encode()).digest())

    def any_of(self, options: Sequence[_T]) -> _T:
        return options[next(self._bytes) % len(options)]

    def least_used(self, options: Sequence[str], uses: Sequence[tuple[int, ...]]) -> str:
        return self.any_of([option for option, own in zip(options, uses, strict=True) if own == min(uses)])


class FilledFaces:
    """Each face uses what the faces before it have used least, so any first part of the series is even."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._faces: list[Face] = []
        self._seen: set[Face] = set()
        self._used: _Used = Counter()

    def numbered(self, number: int) -> Face:
        while len(self._faces) < number:
            face, self._used = self._next()
            self._faces.append(face)
            self._seen |= {face, half_turned(face)}
        return self._faces[number - 1]

    def _next(self) -> tuple[Face, _Used]:
        """The first legal attempt that is new and has a join; failing that, the first that comes nearest."""
        legal = []
        for attempt in count():
            used = self._used.copy()
            face = self._attempt(_Lots(len(self._faces) + 1, attempt), used)
            city = City(dict(zip(square((0, 0)), face, strict=True)), Rulings())
            if meetings(city.blocks, self._ruleset.never_meet):
                continue
            merit = face not in self._seen, any(len(route.cells) > 1 for route in city.all_routes)
            legal.append((merit, face, used))
            if all(merit) or len(legal) == _ATTEMPTS:
                break
        return max(legal, key=lambda found: found[0])[1:]

    def _attempt(self, lots: _Lots, used: _Used) -> Face:
        names = sorted(self._ruleset.zones, key=lambda name: self._ruleset.zones[name].letter)
        zones: list[str] = []
        for _ in range(4):
            zones.append(lots.least_used(names, [(zones.count(name), used["zone", name]) for name in names]))
            used["zone", zones[-1]] += 1
        order = [zones.pop(lots.any_of(range(len(zones)))) for _ in range(4)]
        return tuple(self._block(zone, lots, used) for zone in order)

    def _block(self, zone: str, lots: _Lots, used: _Used) -> Block:
        ruleset, own = self._ruleset, self._ruleset.zones[zone]

        def evenly(kind: str, options: Sequence[str]) -> str:
            """The one that this zone has had least, and of those the one that all zones have."""
            chosen = lots.least_used(options, [(used[kind, zone, option], used[kind, option]) for option in options])
            used.update([(kind, zone, chosen), (kind, chosen)])
            return chosen

        sides = network = ""
        if own.networks:
            network = evenly("network", sorted(own.networks, key=lambda name: ruleset.networks[name].sign))
            sides = lots.any_of(_SHAPES[evenly("shape", [*_SHAPES])])
        marks = []
        if own.marks:
            if used["markable", zone] % _MARKED == 0:
                marks.append(evenly("mark", sorted(own.marks, key=lambda name: ruleset.marks[name].sign)))
            used["markable", zone] += 1
        return ruleset.block(zone, sides, network, marks)
