"""A score as text for the terminal. It reads the same without colour."""

import shutil
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from cli.console import bold, filled, speaker
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.code import looks_like_code
from scorer.grid import extent
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.referee import Report, totals_of
from scorer.results import Check, Line, Part, Result, Step
from scorer.text import printable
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
    return outcome.status.verdict or "scored"


def warning_lines(warnings: Iterable[Message], say: Speaker) -> Iterator[str]:
    return (paragraph(printable(say.say("terminal.warning", text=warning)), 9, "") for warning in warnings)


def build_lines(build: Iterable[Step], say: Speaker) -> Iterator[str]:
    return (f"{number:>4}. {say(step.fact)}" for number, step in enumerate(build, 1))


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
        shown = " ".join(f"r{row}c{column}" for row, column in list(part.cells)[:_MOST_CELLS])
        more = len(part.cells) - _MOST_CELLS
        cells = f"  [{say.say('and-more', shown=shown, more=more) if more > 0 else shown}]" if shown else ""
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
    yield bold(row(say.say("total"), [result.total for result in results]))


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
        yield bold(f"  {padded(say.say('total'), width)} {results[0].total:>5}")


def _check(check: Check, word: str, say: Speaker) -> Iterator[str]:
    if check.build:
        yield from ("", bold(say.say("terminal.build")), *build_lines(check.build, say))
    line = say.say("terminal.verdict", verdict=Fact(f"terminal.is-{word}"))
    yield from ("", bold(line, _VERDICT_COLOURS.get(word, "red")))
    yield from (paragraph(f"{say(problem.message)} ({problem.rule})", 4, "  - ") for problem in check.problems)
    if check.undecided:
        yield paragraph(say(check.undecided), 4, "  - ")
    for doubtful in check.doubtful:
        yield paragraph(f"{say(Fact('as-read', problem=doubtful.message))} ({doubtful.rule})", 4, "  - ")
    yield from (paragraph(printable(say(fact)), 4, "  - ") for fact in (*check.checked, *check.on_trust))


def report_text(report: Report) -> str:
    table, score, check = report
    say = table.speaker(TERMINAL)
    lines = [bold(" · ".join([table.game.title, *(table.about[k] for k in ("title", "date") if k in table.about)]))]
    lines += [*_scores(report, say), "", bold(say(report.status.headline))]
    for note in score.notes:
        lines += ["", bold(say(note.heading)), *(paragraph(say(line), 4, "  ") for line in note.lines)]
    if report.warnings:
        lines += ["", *warning_lines(report.warnings, say)]
    lines += ["", say.say("terminal.result-code", code=table.code)]
    if check:
        lines += _check(check, verdict(report), say)
    elif table.has_claim:
        lines.append(say.say("terminal.claim-unchecked"))
    return "\n".join(lines)


class Summary:
    """One row a source, written as each is done."""

    def __init__(self, names: Sequence[str]) -> None:
        self._width = min(48, max(11, *(len(short(name)) for name in names)))
        self._counts: Counter[str] = Counter()

    def _aligned(self, source: str, game: str, verdict: str, score: str) -> str:
        return f"{padded(source, self._width)}  {padded(game, 12)}  {verdict}  {score}".rstrip()

    def row(self, name: str, outcome: Report | CitydeckError) -> str:
        heads = (speaker.say(f"terminal.column-{id}") for id in ("source", "game", "verdict", "score"))
        lines = [] if self._counts else [bold(self._aligned(*(padded(head, 11) for head in heads)))]
        word = verdict(outcome)
        self._counts[word] += 1
        game, score, remarks = "", "", []
        if isinstance(outcome, Report):
            say = outcome.table.speaker(TERMINAL)
            game, score = outcome.table.game.name, say(outcome.status.headline)
            if outcome.status.has_result and len(outcome.score.results) > 1:
                score = say.say("terminal.with-totals", headline=score, totals=totals_of(outcome.score))
            remarks = [*map(say, outcome.check.remarks)] if outcome.check else []
            remarks += (say.say("terminal.warning", text=w) for w in map(say, outcome.warnings) if w not in remarks)
        shown = bold(padded(speaker.say(f"terminal.is-{word}"), 11), _VERDICT_COLOURS.get(word, "red"))
        lines.append(self._aligned(short(name), game, shown, score))
        return "\n".join([*lines, *(paragraph(printable(remark), 6, "    - ") for remark in remarks)])

    def foot(self) -> str:
        tally = self._counts.most_common()
        counts = [Fact("terminal.so-many", count=count, verdict=Fact(f"terminal.is-{word}")) for word, count in tally]
        return "\n" + speaker.say("terminal.sources", count=self._counts.total(), counts=counts)
