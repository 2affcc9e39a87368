"""Score sheets, blank and filled, and the rules pages: the same for every game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pnp.draw.codes import draw_qr, qr_modules
from pnp.draw.colour import GREY, RULE
from pnp.draw.pen import Box, Look
from pnp.draw.text import Style, centred, write
from pnp.flow import BODY, HEADING, SMALL, TITLE, Flow
from pnp.kit import kit_of
from pnp.pages import Document, Setup
from scorer.code import link
from scorer.game import Board, Game
from scorer.grid import extent
from scorer.report import Report
from scorer.results import Result
from scorer.table import Table

UNOFFICIAL = "This is an unofficial aid, with its own art and wording."
_PLAYERS_ACROSS = 4
_LABEL = 4.0  # The height of a tile's text, and of the column numbers.


def add_rules(document: Document, game: Game[Any, Any], deck: Any) -> None:
    flow = Flow(document, "Rules")
    flow.text(f"{game.title}: rules", TITLE)
    flow.text(f"{game.credit} {UNOFFICIAL}", SMALL)
    flow.topics(game.rules(deck))
    flow.topics(game.reference(deck, None), BODY._replace(size=8))
    flow.end()


def add_blank_sheet(document: Document, table: Table, url: str | None = None) -> None:
    """`table` holds only a set-up, which the QR code carries."""
    flow = Flow(document, "Score sheet")
    side = 26.0
    draw_qr(flow.pen, link(table.code, url), flow.area.right - side, flow.y, side)
    width = flow.area.width - side - 6
    flow.text(table.game.title, TITLE, width)
    flow.text(f"{table.game.credit} {UNOFFICIAL} The QR code carries this game's set-up.", SMALL, width, 5)
    flow.text(f"Title {'_' * 44}  Date {'_' * 18}", BODY, width)
    flow.y = max(flow.y, flow.area.y + side + 4)
    kit_of(table.game).blank_sheet(flow, table.state, table.deck)
    flow.end()


def blank_sheets(table: Table, setup: Setup, look: Look, copies: int, url: str | None) -> bytes:
    document = Document(f"{table.game.title}: score sheet", setup, look)
    for _ in range(copies):
        add_blank_sheet(document, table, url)
    return document.pen.finish()


def filled_sheet(report: Report, setup: Setup, look: Look, url: str | None = None) -> bytes:
    table, score, check = report
    document = Document(f"{table.game.title}: result", setup, look._replace(marks=False))
    flow = Flow(document, "Result")
    _head(flow, report, url)
    _boards(flow, table)
    if score.results:
        flow.heading("Score", 25)
        _scores(flow, score.results)
    problems = [problem.message for problem in check.problems] if check else []
    for heading, lines in (("Problems", problems), *score.notes, ("Warnings", report.warnings)):
        if lines:
            flow.heading(heading)
            for line in lines:
                flow.text(line, BODY._replace(size=9), after=0.5)
    if check and check.build:
        _steps(flow, [f"{number}. {step.text}" for number, step in enumerate(check.build, 1)])
    flow.end()
    return document.pen.finish()


def _head(flow: Flow, report: Report, url: str | None) -> None:
    table, score, check = report
    payload = link(table.code, url)
    side = min(90, max(42, qr_modules(payload) * 0.8))  # Modules stay large enough for a phone's camera.
    draw_qr(flow.pen, payload, flow.area.right - side, flow.y, side)
    width = flow.area.width - side - 7
    flow.text(table.game.title, TITLE, width)
    settings = [
        f"{key}: {value}"
        for key, value in table.blocks[0].keys.items()
        if key not in ("game", "title", "notes") and not key.startswith("round")
    ]
    if title := table.about.get("title"):
        flow.text(title, HEADING, width)
    flow.text(score.outcome, HEADING, width)
    if check:
        flow.text(f"Verdict: {check.verdict.replace('-', ' ')}. {check.undecided}", HEADING, width)
    for text in filter(None, (" · ".join(settings), table.about.get("notes"))):
        flow.text(text, BODY, width)
    flow.text(f"{table.game.credit} {UNOFFICIAL}", SMALL, width)
    if flow.pen.pages == 1:
        flow.y = max(flow.y, flow.area.y + side + 4)
    flow.text(
        "Result code, to check again with citydeck. It holds the whole table, but is no signature.",
        SMALL,
        after=0,
    )
    flow.text(table.code, Style(7))


def _boards(flow: Flow, table: Table) -> None:
    boards = [board for board in table.boards if board.tiles]
    across = min(len(boards), 2)
    for start in range(0, len(boards), across or 1):
        row = boards[start : start + across]
        width = flow.area.width / across - 3
        height = 100 if across == 1 else 62
        height = max(_board_height(table, board, width, height) for board in row)
        area = flow.take(height + 3)
        for number, board in enumerate(row):
            _board(flow, table, board, Box(area.x + number * (width + 6), area.y + 2, width, height))


def _cell(table: Table, board: Board, width: float, height: float) -> tuple[float, float, float]:
    """A cell's width and height in a box of this size, and the height of its label, if there is room for one."""
    kit = kit_of(table.game)
    rows, columns = map(len, extent(board.tiles))
    height -= _LABEL + HEADING.line_height * bool(board.player)
    aspect = kit.tile_size[1] / kit.tile_size[0]
    for label in (_LABEL * kit.labelled_tiles, 0):
        across = min(22, (width - 6) / columns, (height / rows - label) / aspect)
        if across >= 6:
            break
    return across, across * aspect + label, label


def _board_height(table: Table, board: Board, width: float, most: float) -> float:
    down = _cell(table, board, width, most)[1]
    return len(extent(board.tiles)[0]) * down + _LABEL + HEADING.line_height * bool(board.player)


def _board(flow: Flow, table: Table, board: Board, box: Box) -> None:
    pen, kit = flow.pen, kit_of(table.game)
    rows, columns = extent(board.tiles)
    across, down, label = _cell(table, board, box.width, box.height)
    top, left = box.y + _LABEL, box.x + 6
    if board.player:
        write(pen, board.player, box._replace(height=HEADING.line_height), HEADING)
        top += HEADING.line_height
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
            fits = (
                pen.regular.width(tile.text) * 1.8 < across - 0.6
            )  # At the floor size; the code has it in full.
            text = tile.text if fits else tile.text[: max(1, int(across / 1.8) - 1)] + "…"
            write(pen, text, Box(cell.x + 0.3, cell.bottom - label, across - 0.6, label), centred(7, False))


def _scores(flow: Flow, results: Sequence[Result]) -> None:
    if len(results) == 1:
        rows = [[line.label, line.reason[:600], str(line.points)] for line in results[0].lines]
        flow.table(
            [["Line", "Why", "Points"], *rows, ["Total", "", str(results[0].total)]], (30, 60, 10), total=True
        )
        return
    for start in range(0, len(results), _PLAYERS_ACROSS):
        some = results[start : start + _PLAYERS_ACROSS]
        lines = zip(*(result.lines for result in some), strict=True)
        rows = [[same[0].label, *(str(line.points) for line in same)] for same in lines]
        head, foot = (
            ["", *(result.player for result in some)],
            ["Total", *(str(result.total) for result in some)],
        )
        flow.table([head, *rows, foot], [1] * len(head), total=True)
    for result in results:
        reasons = (f"{line.label}: {line.reason}" for line in result.lines if line.reason and line.points)
        flow.text(f"{result.player}. {'. '.join(reasons)}", SMALL, after=0.6)


def _steps(flow: Flow, steps: Sequence[str]) -> None:
    rows = -(-len(steps) // 3)
    flow.heading("One way to build it", min(rows, 10) * 4.2)
    for row in range(rows):
        x, y, width, height = flow.take(4.2)
        for column, step in enumerate(steps[row::rows]):
            write(flow.pen, step, Box(x + column * width / 3, y, width / 3 - 1, height), Style(8.5))
