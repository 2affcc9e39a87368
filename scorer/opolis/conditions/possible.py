"""Whether a deck has the blocks that a count needs. It does not ask whether they can be laid as the count says."""

from collections.abc import Collection

from scorer.opolis.blocks import Block
from scorer.opolis.conditions.counts import BLOCK, OPEN, Count, RouteTest, SetTest


def is_possible(count: Count, blocks: Collection[Block]) -> bool:
    """False only where no city of these blocks has anything for it to count."""
    if count.roads:
        return bool(_on_route(count.roads, blocks))
    if count.lines and not _set_is_possible(count.lines, blocks, blocks):
        return False
    return bool(_passing(count, blocks))


def _passing(count: Count, blocks: Collection[Block]) -> list[Block]:
    """Those that might pass its tests, in some city."""
    needed = [count.beside if count.at_least else (), count.diagonal, count.in_line_with]
    needed += [*(zones for _, zones in count.directions), *((zone,) for zone in count.beside_all)]
    present = {block.zone for block in blocks}
    if any(zones and present.isdisjoint(zones) for zones in needed):
        return []
    zones = {*count.zone}
    for test in filter(None, (count.groups, count.in_group)):
        zones = {zone for zone in zones if _set_is_possible(test, [b for b in blocks if b.zone == zone], blocks)}
    return [
        block
        for block in (_on_route(count.on_road, blocks) if count.on_road else blocks)
        if block.zone in zones
        and {block.network, *block.marks}.issuperset(count.carries)
        and {block.network, *block.marks}.isdisjoint(count.lacks)
    ]


def _set_is_possible(test: SetTest, members: Collection[Block], blocks: Collection[Block]) -> bool:
    """Whether some of `members` might form such a group or line."""
    inner = filter(None, (test.all, test.having if test.at_least else None))
    return all(any(block in members for block in _passing(count, blocks)) for count in inner)


def _on_route(test: RouteTest, blocks: Collection[Block]) -> list[Block]:
    """Those that might lie on such a route."""
    sections = [block for block in blocks if block.network == test.network and block.zone not in test.not_through]
    has_ends = {OPEN, BLOCK, *(block.zone for block in blocks)}.issuperset(test.ends)
    return sections if has_ends and {block.zone for block in sections}.issuperset(test.through) else []
