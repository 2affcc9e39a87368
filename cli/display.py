"""A score as text for the terminal. It reads the same without colour."""

import shutil
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cli.console import bold, filled
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.code import looks_like_code
from scorer.grid import extent, places
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.referee import Report
from scorer.results import Check, Line, Part, Result
from scorer.text import counted, printable
from scorer.views import Board, Tile

if TYPE_CHECKING:
    from scorer.league.listing import Listing

_VERDICT_COLOURS = {"valid": "green", "scored": None, "undecided": "yellow"}
_MOST_CELLS = 60
_WIDEST_COLUMN = 40


def padded(text: str, width: int, right: bool = False) -> str:
    """Pads to a width on screen, where a CJK character takes two columns and an accent none."""
    shown = sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
    space = " " * (width - shown)
    return space + text if right else text + space


def paragraph(text: str, indent: int = 0, first: str | None = None) -> str:
    width = max(min(shutil.get_terminal_size((100, 24)).columns, 110), indent + 25)
    margin = " " * indent
    return textwrap.fill(
        text, width, initial_indent=margin if first is None else first, subsequent_indent=margin, break_on_hyphens=False
    )


def columns(listing: "Listing") -> str:
    """If the last column is prose, it goes below its row."""
    rows = [[*map(printable, row if listing.prose else [*row, ""])] for row in listing.rows]
    *figures, _ = zip(*rows, strict=True)
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) + 2 for column in figures]
    lines = [bold(paragraph(printable(listing.heading)))]
    for at, (*cells, prose) in enumerate(rows):
        lines.append("".join(padded(f"{cell}  ", width) for cell, width in zip(cells, widths, strict=True)).rstrip())
        if at and prose:
            lines.append(paragraph(prose, 6, "    - "))
    return "\n".join(lines)


def short(name: str) -> str:
    return printable(f"{name[:24]}…" if len(name) > 25 and looks_like_code(name) else name)


def verdict(outcome: Report | CitydeckError) -> str:
    if isinstance(outcome, CitydeckError):
        return "unreadable"
    return outcome.check.verdict if outcome.check else "scored"


def _tile(tile: Tile, width: int, with_roads: bool) -> str:
    return filled(tile.drawn if with_roads else f" {tile.text}".ljust(width), tile.colour)


def board_lines(board: Board) -> Iterator[str]:
    rows, columns = extent(board.tiles)
    with_roads = any(tile.road for tile in board.tiles.values())
    width = 5 if with_roads else max(2, *(len(tile.text) for tile in board.tiles.values())) + 2
    yield "     " + "".join(f" {column}".ljust(width) for column in columns).rstrip()
    for row in rows:
        tiles = (board.tiles.get((row, column)) for column in columns)
        cells = (_tile(tile, width, with_roads) if tile else " ·".ljust(width) for tile in tiles)
        yield f"{row:>4} {''.join(cells)}".rstrip()


def _line(line: Line, width: int, say: Speaker) -> Iterator[str]:
    head = f"  {padded(say(line.label), width)} {line.points:>5}  "
    for at, part in enumerate(line.parts or [Part(line.points, line.reason, line.cells)]):
        cells = f"  [{places(part.cells, _MOST_CELLS)}]" if part.cells else ""
        yield paragraph(say(part.reason) + cells, width + 10, head if at == 0 else None) or head.rstrip()


def _score_pad(results: Sequence[Result], width: int, say: Speaker) -> Iterator[str]:
    """Every player side by side."""
    widths = [max(6, len(result.player)) + 2 for result in results]

    def row(label: str, values: Sequence[object]) -> str:
        return f"  {padded(label, width)}" + "".join(
            padded(str(v), w, True) for v, w in zip(values, widths, strict=True)
        )

    yield bold(row("", [result.player for result in results]))
    for same in zip(*(result.lines for result in results), strict=True):
        yield row(say(same[0].label), [line.points for line in same])
    yield bold(row("Total", [result.total for result in results]))


def _scores(report: Report, say: Speaker) -> Iterator[str]:
    results = report.score.results
    boards = {board.player: board for board in report.table.boards if board.tiles}
    width = max((len(say(line.label)) for result in results for line in result.lines), default=0)
    if None in boards:
        yield from ("", *board_lines(boards[None]))
    for result in results:
        yield ""
        if report.score.target is None:
            yield bold(result.player)
        if result.player in boards:
            yield from board_lines(boards[result.player])
        for line in result.lines:
            yield from _line(line, width, say)
    if len(results) > 1:
        yield from ("", *_score_pad(results, width, say))
    elif results:
        yield bold(f"  {padded('Total', width)} {results[0].total:>5}")


def _check(check: Check, has_claim: bool, say: Speaker) -> Iterator[str]:
    if check.build:
        yield from ("", bold("One way to build it"))
        yield from (f"{number:>4}. {say(step.fact)}" for number, step in enumerate(check.build, 1))
    yield ""
    yield bold(f"Verdict: {check.verdict}", _VERDICT_COLOURS.get(check.verdict, "red"))
    yield from (paragraph(f"{say(problem.message)} ({problem.rule})", 4, "  - ") for problem in check.problems)
    if check.undecided:
        yield paragraph(say(check.undecided), 4, "  - ")
    for doubtful in check.doubtful:
        yield paragraph(f"{say(Fact('as-read', problem=doubtful.message))} ({doubtful.rule})", 4, "  - ")
    if not has_claim:
        yield "  - There is no claim, so only the table was checked."


def report_text(report: Report) -> str:
    table, score, check = report
    say = table.speaker(TERMINAL)
    lines = [bold(" · ".join([table.game.title, *(table.about[k] for k in ("title", "date") if k in table.about)]))]
    lines += [*_scores(report, say), "", bold(say(report.status.headline))]
    for note in score.notes:
        lines += ["", bold(say(note.heading)), *(paragraph(say(line), 4, "  ") for line in note.lines)]
    if report.warnings:
        lines += ["", *(paragraph(printable(say(warning)), 9, "Warning: ") for warning in report.warnings)]
    lines += ["", f"Result code: {table.code}"]
    if check:
        lines += _check(check, table.has_claim, say)
    elif table.has_claim:
        lines.append("The claim was not checked: `citydeck verify` does that.")
    return "\n".join(lines)


class Summary:
    """One row a source, written as each is done."""

    def __init__(self, names: Sequence[str]) -> None:
        self._width = min(48, max(6, *(len(short(name)) for name in names)))
        self._counts: Counter[str] = Counter()

    def row(self, name: str, outcome: Report | CitydeckError) -> str:
        lines = [] if self._counts else [bold(f"{'Source':<{self._width}}  {'Game':<12}  {'Verdict':<11}  Score")]
        word = verdict(outcome)
        self._counts[word] += 1
        game, score, remarks = "", "", []
        if isinstance(outcome, Report):
            game, score = outcome.table.game.name, outcome.table.speaker(TERMINAL)(outcome.status.headline)
            say = outcome.table.speaker(TERMINAL)
            remarks = [*map(say, outcome.check.remarks)] if outcome.check else []
            remarks += (f"Warning: {warning}" for warning in map(say, outcome.warnings) if warning not in remarks)
        shown = bold(word.ljust(11), _VERDICT_COLOURS.get(word, "red"))
        lines.append(f"{padded(short(name), self._width)}  {game:<12}  {shown}  {score}".rstrip())
        return "\n".join([*lines, *(paragraph(printable(remark), 6, "    - ") for remark in remarks)])

    def foot(self) -> str:
        counts = ", ".join(f"{count} {word}" for word, count in self._counts.most_common())
        return f"\n{counted(self._counts.total(), 'source')}: {counts}"
