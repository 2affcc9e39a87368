"""Finds an order in which a city's cards form one chain, each beside the last: a Hamiltonian path."""

import random
from collections.abc import Collection

from scorer.grid import Cell, beside
from scorer.results import check_deadline


class _Restart(Exception):
    pass


def find_chain(cells: Collection[Cell], last: Cell | None, deadline: float) -> list[Cell] | None:
    """The cells in playing order, or None if there is no such order. Raises OutOfTime."""
    return _Search(sorted(cells), deadline).run(last)


class _Search:
    """A depth-first search from one end of the chain. A set of cells is an integer, with a bit for each.

    One start can take very long where another is instant. So each try stops after a number of steps, and is repeated
    with more. Dead ends are remembered between tries, so no work is lost.
    """

    def __init__(self, cells: list[Cell], deadline: float) -> None:
        self.cells = cells
        self.deadline = deadline
        top, left = min(r for r, _ in cells), min(c for _, c in cells)
        self.width = max(c for _, c in cells) - left + 2  # A spare column keeps rows apart.
        self.bits = {(r, c): 1 << (r - top) * self.width + c - left for r, c in cells}
        self.near = {bit: [self.bits[o] for o in beside(cell) if o in self.bits] for cell, bit in self.bits.items()}
        self.dark = sum(bit for (r, c), bit in self.bits.items() if (r + c) % 2)
        self.failed: set[tuple[int, int]] = set()
        self.random = random.Random(0)

    def run(self, last: Cell | None) -> list[Cell] | None:
        tips = [bit for bit, near in self.near.items() if len(near) == 1]
        # A card with one neighbour must be an end, and a chain is a chain in both directions.
        starts = [self.bits[last]] if last else tips[:1] or sorted(self.near, key=lambda b: len(self.near[b]))
        steps = 4 * len(self.cells)
        cell_of = {bit: cell for cell, bit in self.bits.items()}
        while starts:
            for start in list(starts):
                try:
                    path = self._walk(start, steps)
                except _Restart:
                    continue
                if path:
                    return [cell_of[bit] for bit in (path[::-1] if last else path)]
                starts.remove(start)
            steps += steps // 2
        return None

    def _walk(self, start: int, steps: int) -> list[int] | None:
        path, left = [start], sum(self.near) - start
        options = [self._moves(start, left)]
        while left:
            check_deadline(self.deadline)
            if options[-1]:
                if (steps := steps - 1) < 0:
                    raise _Restart
                path.append(options[-1].pop())
                left -= path[-1]
                options.append(self._moves(path[-1], left))
                continue
            self.failed.add((path[-1], left))
            left += path.pop()
            options.pop()
            if not path:
                return None
        return path

    def _shifted(self, bits: int) -> tuple[int, int, int, int]:
        return bits << 1, bits >> 1, bits << self.width, bits >> self.width

    def _moves(self, head: int, left: int) -> list[int]:
        """Where to go next, the most promising last."""
        if not left or (head, left) in self.failed or not self._possible(head, left):
            return []
        moves = [bit for bit in self.near[head] if bit & left]
        return sorted(moves, key=lambda m: self.random.random() * 1.5 - sum(bool(o & left) for o in self.near[m]))

    def _possible(self, head: int, left: int) -> bool:
        """False if the cells that are left plainly cannot be walked from `head`."""
        # A chain alternates between the colours of a chessboard.
        same = left & self.dark if head & self.dark else left & ~self.dark
        surplus = left.bit_count() - 2 * same.bit_count()
        if surplus not in (0, 1):
            return False
        # A cell with one way in must be the far end, whose colour is known.
        a, b, c, d = self._shifted(left | head)
        dead_ends = left & ~(a & b | c & d | (a | b) & (c | d))
        if dead_ends.bit_count() > 1 or dead_ends & (same if surplus else ~same):
            return False
        reached = left & -left
        while True:
            a, b, c, d = self._shifted(reached)
            grown = reached | left & (a | b | c | d)
            if grown == reached:
                return reached == left
            reached = grown
