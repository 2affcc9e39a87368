"""Draws a table's cities on a sheet, in the cards' own art."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import GREY, RULE
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import FLOOR, LEADING, centred, write
from pnp.games import kit_of
from pnp.layout.flow import HEADING, Flow
from scorer.grid import extent
from scorer.table import Table
from scorer.views import Board

_LABEL = 4.0  # The height of a tile's text, and of the column numbers.
_NAME = 5.5  # Of a tile's name, which may take two lines.


def add_boards(flow: Flow, table: Table, shown: Callable[[str], str] = str) -> None:
    """Draw each city, two to a row. `shown` turns a name into text that the font can print."""
    boards = [board for board in table.boards if board.tiles]
    across = min(len(boards), 2)
    for start in range(0, len(boards), across or 1):
        row = boards[start : start + across]
        width = flow.area.width / across - 3
        height = max(_board_height(table, board, width, 100 if across == 1 else 66) for board in row)
        area = flow.take(height + 3)
        for number, board in enumerate(row):
            _board(flow, table, board, Box(area.x + number * (width + 6), area.y + 2, width, height), shown)


def _head(board: Board) -> float:
    """The height of the player's name and the column numbers."""
    return _LABEL + (HEADING.line_height if board.player else 0)


def _cell(table: Table, board: Board, width: float, height: float) -> tuple[float, float, float]:
    """A cell's width and height in a box of this size, and the height of its label, if there is room for one."""
    kit = kit_of(table.game)
    rows, columns = map(len, extent(board.tiles))
    height -= _head(board)
    aspect = kit.tile_size[1] / kit.tile_size[0]
    wanted = _NAME if any(tile.name for tile in board.tiles.values()) else _LABEL
    for label in (wanted if kit.labelled_tiles else 0, 0):
        across = min(22, (width - 6) / columns, (height / rows - label) / aspect)
        if across >= 6:
            break
    return across, across * aspect + label, label


def _board_height(table: Table, board: Board, width: float, most: float) -> float:
    down = _cell(table, board, width, most)[1]
    return len(extent(board.tiles)[0]) * down + _head(board)


def _board(flow: Flow, table: Table, board: Board, box: Box, shown: Callable[[str], str]) -> None:
    pen, kit = flow.pen, kit_of(table.game)
    rows, columns = extent(board.tiles)
    across, down, label = _cell(table, board, box.width, box.height)
    top, left = box.y + _head(board), box.x + 6
    if board.player:
        write(pen, shown(board.player), box._replace(height=HEADING.line_height), HEADING)
    if min(across, down) >= 3.5:
        number = centred(6.5, False, GREY)
        for at, column in enumerate(columns):
            write(pen, str(column), Box(left + at * across, top - _LABEL, across, _LABEL), number)
        for at, row in enumerate(rows):
            write(pen, str(row), Box(box.x, top + at * down, 6, down), number)
    for (row, column), tile in board.tiles.items():
        cell = Box(left + (column - columns.start) * across, top + (row - rows.start) * down, across, down)
        with pen.at(cell.x, cell.y, scale=across / kit.tile_size[0]):
            pen.stamp(("tile", tile.text), partial(kit.tile, pen, table.deck, tile.text))
        if label:
            pen.rect(cell, None, RULE)
            text = _shortened(pen, shown(pen.words(table.game)(tile.name or tile.text)), across - 0.6, label)
            write(pen, text, Box(cell.x + 0.3, cell.bottom - label, across - 0.6, label), centred(7, False))


def _shortened(pen: Pen, text: str, width: float, height: float) -> str:
    """As much of it as fits at the smallest size. The result code has it in full."""
    em = FLOOR * POINT
    lines: list[str] = []
    words = (own if pen.regular.width(own) * em < width else own.replace("-", "- ") for own in text.split())
    for word in " ".join(words).split():
        if lines and pen.regular.width(f"{lines[-1]} {word}") * em < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    most = int(height / (em * LEADING))
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
    cut = max(1, int(width / em) - 1)  # No letter is much wider than an em.
    return " ".join(line if pen.regular.width(line) * em < width else f"{line[:cut]}…" for line in lines)
