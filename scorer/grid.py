"""Cells on a square grid, as (row, column) from 1."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

Cell = tuple[int, int]
T = TypeVar("T")

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}


def step(cell: Cell, side: str) -> Cell:
    down, right = STEPS[side]
    return cell[0] + down, cell[1] + right


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    row, column = cell
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def square(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The 2 × 2 with this top-left cell, in reading order."""
    row, column = cell
    return cell, (row, column + 1), (row + 1, column), (row + 1, column + 1)


def groups(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The cells, parted into those joined by sides: largest first, then in reading order."""
    left = set(cells)
    found = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        group = [start]
        for cell in group:
            joined = [other for other in beside(cell) if other in left]
            left.difference_update(joined)
            group += joined
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True)


def detached(cells: Iterable[Cell]) -> list[Cell]:
    """The cells that are not joined to the largest part."""
    return sorted(cell for part in groups(cells)[1:] for cell in part)


def around(cells: Collection[Cell]) -> list[Cell]:
    """The cells beside these, each once."""
    return sorted({other for cell in cells for other in beside(cell)}.difference(cells))


def lines(cells: Iterable[Cell], axis: int) -> dict[int, list[Cell]]:
    """The cells by row (axis 0) or by column (axis 1). Lines without a cell are left out."""
    found: dict[int, list[Cell]] = {}
    for cell in sorted(cells, key=lambda cell: (cell[axis], cell)):
        found.setdefault(cell[axis], []).append(cell)
    return found


def extent(cells: Collection[Cell]) -> tuple[range, range]:
    """The rows and the columns that the cells span."""
    if not cells:
        return range(1, 1), range(1, 1)
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def trimmed(grid: Mapping[Cell, T]) -> dict[Cell, T]:
    """The grid moved so that it starts at row 1, column 1."""
    rows, columns = extent(grid)
    return {(r - rows.start + 1, c - columns.start + 1): value for (r, c), value in grid.items()}
