"""Plays a build card by card. It shares no code with the search, and so can check it."""

from collections.abc import Mapping, Sequence

from scorer.opolis.blocks import Block

_HALF_TURN = str.maketrans("nesw", "swne")
_MIDDLES = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}


def replays(
    moves: Sequence[tuple[int, int, int, bool]],
    faces: Mapping[int, Sequence[Block]],
    count: int,
    city: Mapping[tuple[int, int], Block],
    order: Sequence[int] = (),
    never_meet: Sequence[str] = (),
) -> bool:
    """Whether these (card, row, column, turned) are `count` legal moves that leave exactly this city.

    With an order, its first card starts the city, and each other card is laid from a hand of three.
    After no move may an end of one of the two networks in `never_meet` lie against an end of the other.
    """
    table: dict[tuple[int, int], tuple[str, set[str], str, tuple[str, ...]]] = {}
    unplayed = dict(faces)
    waiting = list(order)
    for card, row, column, turned in moves:
        if card not in unplayed or (order and card not in waiting[: 3 if table else 1]):
            return False
        waiting = [other for other in waiting if other != card]
        cells = [(row + down, column + right) for down in (0, 1) for right in (0, 1)]
        if table and not any(abs(r - r2) + abs(c - c2) <= 1 for r, c in cells for r2, c2 in table):
            return False
        for cell, block in zip(cells[::-1] if turned else cells, unplayed.pop(card), strict=True):
            sides = block.sides.translate(_HALF_TURN) if turned else block.sides
            table[cell] = block.zone, set(sides), block.network, block.marks
        ends: dict[tuple[int, int], set[str]] = {}  # By the middle of a side, in half cells.
        for (r, c), (_, reached, network, _) in table.items():
            for down, right in map(_MIDDLES.__getitem__, reached):
                ends.setdefault((2 * r + down, 2 * c + right), set()).add(network)
        if never_meet and set(never_meet) in ends.values():
            return False
    wanted = {cell: (block.zone, set(block.sides), block.network, block.marks) for cell, block in city.items()}
    return len(moves) == count and table == wanted
