"""Finds the leading dots that a typed grid lacks: the shifts of its rows with which the city can be built.

Short rows are allowed, so most such grids are sound. Two quick tests let them pass without the solver.
"""

import time
from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from random import Random

from scorer.facts import Fact
from scorer.grid import Cell, extent, lines, square
from scorer.opolis.blocks import Grid
from scorer.opolis.deck import Deck
from scorer.opolis.score import result_of
from scorer.opolis.state import ANY, State
from scorer.opolis.verify import is_buildable, off_every_card

_SECONDS = 2
_OVERHANG = 2  # How far past its widest row a mended grid may reach.
_BEAM = 200
_MOST_TRIED = 12
_STARTS, _MOST_LIFTS = 30, 40
_FIT = {3: 1, 4: 4}  # For a 2 × 2 of blocks, by how many of them agree with one card.

Shifts = Mapping[int, int]  # How many dots go before each row that moves.


def missing_dots(state: State, deck: Deck) -> Fact | None:
    """A warning, if the city cannot be built as typed but can with some rows shifted."""
    if state.extras or len(state.blocks) > 4 * deck.city_cards or _comes_apart(state.blocks, deck):
        return None
    deadline = time.monotonic() + _SECONDS
    state = state._replace(pairing=ANY, order=())  # Which cards the table may use is for `verify` to say.
    likely = _likely_shifts(state.blocks, deck)
    if not likely or is_buildable(state, deck, deadline) is not False:
        return None
    for shifts in likely:
        mended = state._replace(blocks=_shifted(state.blocks, shifts))
        if is_buildable(mended, deck, deadline):
            rows = [Fact("verdict.dots-before", count=count, row=row) for row, count in shifts.items()]
            return Fact("verdict.missing-dots", rows=rows, total=result_of(mended, state.rulings).total)
    return None


def _shifted(blocks: Grid, shifts: Shifts) -> Grid:
    return {(row, column + shifts.get(row, 0)): block for (row, column), block in blocks.items()}


def _comes_apart(blocks: Grid, deck: Deck) -> bool:
    """Whether a short search can lift the city off card by card, with each card used once at most."""
    bits = {cell: 1 << at for at, cell in enumerate(blocks)}
    lifts = []  # A card, the cells under it, and those of them that a later card must have covered.
    for cells in (square(cell) for cell in blocks if all(map(blocks.__contains__, square(cell)))):
        under = sum(map(bits.__getitem__, cells))
        for card in deck.cards.values():
            for face in card.shows(False), card.shows(True):
                covered = sum(bits[cell] for cell, block in zip(cells, face, strict=True) if blocks[cell] != block)
                if covered != under:
                    lifts.append((card.number, under, covered))
    tried: set[tuple[int, frozenset[int]]] = set()

    def lifts_off(left: int, used: frozenset[int]) -> bool:
        if not left:
            return True
        if (left, used) in tried or len(tried) > _MOST_LIFTS or left.bit_count() > 4 * (deck.city_cards - len(used)):
            return False
        tried.add((left, used))
        unused = [lift for lift in lifts if lift[0] not in used]
        if left & ~reduce(or_, (under - covered for _, under, covered in unused), 0):
            return False  # Some block is on no card that is left.
        free = [(card, under & left) for card, under, covered in unused if not covered & left]
        free.sort(key=lambda lift: -lift[1].bit_count())
        return any(lifts_off(left - shown, used | {card}) for card, shown in free if shown)

    for start in range(_STARTS):  # One wrong card early on can use up a search, so several short ones do better.
        if lifts_off((1 << len(blocks)) - 1, frozenset()):
            return True
        tried.clear()
        Random(start).shuffle(lifts)
    return False


def _likely_shifts(blocks: Grid, deck: Deck) -> list[Shifts]:
    """Those with a possible outline. The more the rows then agree with the cards, the likelier."""
    faces = [card.shows(turned) for card in deck.cards.values() for turned in (False, True)]
    rows, width = lines(blocks, 0), extent(blocks)[1].stop - 1 + _OVERHANG

    @cache
    def fit(row: int, past_row_above: int) -> int:
        pair: dict[Cell, object] = {cell: blocks[cell] for cell in rows.get(row - 1, ())}
        pair |= {(row, column + past_row_above): blocks[row, column] for _, column in rows[row]}
        squares = ([*map(pair.get, square(cell))] for cell in rows.get(row - 1, ()))
        agreeing = (max(sum(a == b for a, b in zip(own, f, strict=True)) for f in faces) for own in squares if all(own))
        return sum(_FIT.get(count, 0) for count in agreeing)

    beam: list[tuple[int, Shifts]] = [(0, {})]
    for row, cells in rows.items():
        room = width - cells[-1][1]
        longer = [
            (total + fit(row, dots - shifts.get(row - 1, 0)) - bool(dots), {**shifts, row: dots} if dots else shifts)
            for total, shifts in beam
            for dots in range(room + 1)
        ]
        beam = sorted(longer, key=lambda found: -found[0])[:_BEAM]
    moved = (shifts for _, shifts in beam if 0 < len(shifts) < len(rows))
    return [shifts for shifts in moved if not off_every_card(_shifted(blocks, shifts))][:_MOST_TRIED]
