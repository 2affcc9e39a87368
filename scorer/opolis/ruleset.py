"""What sets one game of the family apart: its zones, its networks and the marks on its blocks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.opolis.blocks import SECTIONS, Block
from scorer.views import Art

PHOTOGRAPHED = "sprawlopolis"  # The one game of the family that the photo reader has learnt, and that has camera marks.
_PUBLISHED = ("sprawlopolis", "naturopolis")
SCENERY = ("commercial", "industrial", "park", "residential")
ICONS = ("pine", "flower", "peak", "waves", "cottage", "barn", "wheat", "apple", "sheep", "tent", "star")


class Zone(NamedTuple):
    letter: str
    colour: str
    networks: tuple[str, ...]  # Each of its blocks has a section of one of these. With none, it has no section.
    marks: tuple[str, ...]  # Those that its blocks may bear.
    scenery: str = ""  # Which of citydeck's own pictures stands on its blocks.
    icon: Art | str = ""  # For a zone with no scenery: a file, or one of citydeck's icons by its name.


NO_ZONE = Zone("X", "#e4e0d6", (), ())  # For the blocks of an expansion.


class Network(NamedTuple):
    """Roads, or rivers. One whole road or river is a route."""

    cost: int  # Of each route.
    sign: str  # Written before a section's sides. One network of a game may do without.
    colour: str
    water: bool = False  # Whether it is drawn as a river.
    paved: bool = False  # Whether it is drawn as a road. With neither, it is drawn as a path.


class Mark(NamedTuple):
    sign: str  # Written after the sides.
    icon: Art | str = ""


class Ruleset(NamedTuple):
    name: str
    title: str
    credit: str
    bgg_id: int | None
    zones: Mapping[str, Zone]
    networks: Mapping[str, Network]
    marks: Mapping[str, Mark]
    never_meet: tuple[str, ...] = ()  # Two networks: an end of one may never lie against an end of the other.
    second_hand: str = ""  # If its cards are known only from others' reports, a sentence that says so.

    @property
    def published(self) -> bool:
        """If not, it is a designer's own game."""
        return self.name in _PUBLISHED or bool(self.second_hand)

    @property
    def main_network(self) -> str:
        """The one that a condition means unless it names another."""
        return next(iter(self.networks))

    @property
    def costly_networks(self) -> list[str]:
        """Those that have a line in the score."""
        return [name for name, network in self.networks.items() if network.cost]

    @property
    def bare_zones(self) -> list[str]:
        return [name for name, zone in self.zones.items() if not zone.networks]

    @property
    def signs(self) -> dict[str, str]:
        """Of each network and mark that has one."""
        networks = {name: network.sign for name, network in self.networks.items() if network.sign}
        return networks | {name: mark.sign for name, mark in self.marks.items()}

    @property
    def names(self) -> dict[str, str]:
        """The English of each of its names, by its id in a language file."""
        facts = *map(zone_name, self.zones), *map(line_name, self.networks), *map(word, (*self.networks, *self.marks))
        return {fact.key: str(fact.values["english"]) for fact in facts}

    def zone(self, name: str) -> Zone:
        return self.zones[name] if name else NO_ZONE

    def block(self, zone: str, sides: str = "", network: str = "", marks: Sequence[str] = ()) -> Block:
        network = (network or self.main_network) if sides else ""
        section = self.networks[network].sign + sides if sides else ""
        text = self.zone(zone).letter + section + "".join(self.marks[mark].sign for mark in marks)
        return Block(text, zone, sides, network, tuple(marks))

    def printable_blocks(self) -> list[Block]:
        """Every block that a card may show, with at most one mark. Those with no section come first."""
        blocks = [
            self.block(name, sides, network, marks)
            for name, zone in self.zones.items()
            for marks in ((), *((mark,) for mark in zone.marks))
            for network in zone.networks or ("",)
            for sides in (SECTIONS if network else ("",))
        ]
        return sorted(blocks, key=lambda block: bool(block.sides))

    def broken_rules(self, block: Block) -> list[Fact]:
        """Why no card may show this block."""
        if not block.zone:
            return []
        zone, broken = self.zones[block.zone], []
        if zone.networks and not block.sides:
            id = "opolis.block-without-road-but" if self.bare_zones else "opolis.block-without-road"
            networks, bare = [*map(word, self.networks)], [*map(zone_name, self.bare_zones)]
            broken.append(Fact(id, rule="block-without-road", networks=networks, zones=bare))
        for thing in block.network, *block.marks:
            if thing not in ("", *zone.networks, *zone.marks):
                rule = f"{thing}-on-{block.zone}"
                broken.append(Fact("opolis.thing-on-zone", rule=rule, thing=word(thing), zone=zone_name(block.zone)))
        return broken

    def described(self, block: Block) -> Fact:
        id = "block" if block.sides else "bare-block" if self.zones[block.zone].networks else "park-block"
        zone, network = zone_name(block.zone), word(block.network or self.main_network)
        road, marks = Fact(f"opolis.road-{block.sides}"), [*map(word, block.marks)]
        fact = Fact(f"opolis.{id}", text=block.text, zone=zone, area=zone, network=network, road=road)
        return Fact("opolis.marked-block", block=fact, text=block.text, marks=marks) if marks else fact


def word(thing: str, count: int = 1) -> Fact:
    """The name of a network or a mark, in the plural unless there is one."""
    return Fact(f"opolis.{thing}-word", english=f"{{count:{thing}|{thing}s}}", count=count)


def zone_name(zone: str) -> Fact:
    return Fact(f"opolis.{zone}", english=zone)


def line_name(network: str) -> Fact:
    """The label of a network's line in the score."""
    return Fact(f"opolis.{network}s", english=f"{network.title()}s")
