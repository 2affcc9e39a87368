"""A score as text for the terminal. It reads the same without colour."""

import shutil
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from cli.console import bold, filled, speaker
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.code import looks_like_code
from scorer.grid import Cell, around, extent
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.referee import Report, totals_of
from scorer.results import Line, Part, Result, Step
from scorer.text import printable
from scorer.views import Board

if TYPE_CHECKING:
    from scorer.league.listing import Listing

_VERDICT_COLOURS = {"valid": "green", "scored": None, "undecided": "yellow"}
_MOST_CELLS = 60
_WIDEST_COLUMN = 40
_NARROWEST_NAME = 12  # On a map that is too wide, names are cut, but to no less than this.
_PROBLEM, _UNSURE = "!", "?"
_MARK_KEYS = {_PROBLEM: "terminal.mark-problem", _UNSURE: "terminal.mark-unsure"}
_NO_MARKS: Mapping[Cell, str] = {}


def padded(text: str, width: int, right: bool = False) -> str:
    """Pads to a width on screen, where a CJK character takes two columns and an accent none."""
    shown = sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
    space = " " * (width - shown)
    return space + text if right else text + space


def _screen_width() -> int:
    return min(shutil.get_terminal_size((100, 24)).columns, 110)


def paragraph(text: str, indent: int = 0, first: str | None = None) -> str:
    width = max(_screen_width(), indent + 25)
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


def board_lines(board: Board, marks: Mapping[Cell, str] = _NO_MARKS) -> Iterator[str]:
    """The map. A marked cell starts with its mark."""
    # A mark beside the city widens the map. One far from it does not, since a file may name any cell as unsure.
    rows, columns = extent([*board.tiles, *(cell for cell in around(board.tiles) if cell in marks)])
    with_roads = any(tile.road for tile in board.tiles.values())
    texts = {
        cell: own.drawn if with_roads else f" {speaker(own.name or own.text)} " for cell, own in board.tiles.items()
    }
    widths = dict.fromkeys(columns, 5 if with_roads else 4)
    for (_, column), text in texts.items():
        widths[column] = max(widths[column], len(text))
    widths = _narrowed(widths, _screen_width() - 5)

    def shown(cell: Cell) -> str:
        text, width = texts.get(cell, " ·"), widths[cell[1]]
        text = padded(f"{text[: width - 2]}…" if len(text) > width else text, width)
        mark, text = (bold(marks[cell], "red"), text[1:]) if cell in marks else ("", text)
        return mark + (filled(text, board.tiles[cell].colour) if cell in texts else text)

    yield "     " + "".join(f" {column}".ljust(widths[column]) for column in columns).rstrip()
    for row in rows:
        yield f"{row:>4} {''.join(shown((row, column)) for column in columns)}".rstrip()


def _narrowed(widths: Mapping[int, int], room: int) -> dict[int, int]:
    """The widest columns give way until all fit, if they can."""
    caps = range(room, _NARROWEST_NAME, -1)
    cap = next((own for own in caps if sum(min(width, own) for width in widths.values()) <= room), _NARROWEST_NAME)
    return {column: min(width, cap) for column, width in widths.items()}


def _marks(report: Report, board: Board) -> dict[Cell, str]:
    """The cells of this map that are unsure or break a rule. A problem with the whole city marks none."""
    table, score, check = report
    broken = (
        [own.cells for own in (*check.illegal, *check.doubtful) if own.player in (None, board.player)] if check else []
    )
    if board.player is None:
        broken += (cast(Sequence[Cell], warning.values.get("cells", ())) for warning in score.warnings)
    marks = {cell: _PROBLEM for cells in broken if len(cells) < len(board.tiles) for cell in cells}
    return marks | {cell: _UNSURE for doubt in table.doubts if doubt.player == board.player for cell in doubt.cells}


def _map(report: Report, board: Board, say: Speaker) -> Iterator[str]:
    marks = _marks(report, board)
    yield from board_lines(board, marks)
    if keys := [Fact(id, mark=mark) for mark, id in _MARK_KEYS.items() if mark in marks.values()]:
        yield f"      {say.say('parts', parts=keys)}"


def _line(line: Line, width: int, in_full: bool, say: Speaker) -> Iterator[str]:
    """A line with a reason of its own, such as "8 roads", is itemised only in full."""
    head = f"  {padded(say(line.label), width)} {line.points:>5}  "
    is_itemised = line.parts and (in_full or (line.reason and line.reason.id == "parts"))
    for at, part in enumerate(line.parts if is_itemised else [Part(line.points, line.reason, line.cells)]):
        text = say(part.reason) + (_cells(part.cells, say) if in_full else "")
        yield paragraph(text, width + 10, head if at == 0 else None) or head.rstrip()


def _cells(cells: Sequence[Cell], say: Speaker) -> str:
    shown = " ".join(f"r{row}c{column}" for row, column in list(cells)[:_MOST_CELLS])
    more = len(cells) - _MOST_CELLS
    return f"  [{say.say('and-more', shown=shown, more=more) if more > 0 else shown}]" if shown else ""


def _has_total(result: Result) -> bool:
    """Whether its lines add up. Where they do not, its total only repeats one of them."""
    return result.total == sum(line.points for line in result.lines)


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
    if all(map(_has_total, results)):
        yield bold(row(say.say("total"), [result.total for result in results]))


def _scores(report: Report, in_full: bool, say: Speaker) -> Iterator[list[str]]:
    """The passages of the score. Several players get a pad, and a map only if it has something to point at."""
    results = report.score.results
    boards = {board.player: board for board in report.table.boards if board.tiles}
    width = max((len(say(line.label)) for result in results for line in result.lines), default=0)
    is_alone = len(results) == 1
    if None in boards and (in_full or len(results) < 2 or _marks(report, boards[None])):
        yield [*_map(report, boards[None], say)]
    if len(results) > 1:
        yield [*_score_pad(results, width, say)]
    if not (is_alone or in_full):
        briefs = ((result.player, [line.brief for line in result.lines if line.brief]) for result in results)
        yield [
            paragraph(say.say("whose", player=who, what=Fact("parts", parts=own)), 4, "  ")
            for who, own in briefs
            if own
        ]
    for result in results:
        board = boards.get(result.player)
        lines = (
            [text for line in result.lines for text in _line(line, width, in_full, say)] if is_alone or in_full else []
        )
        if is_alone and _has_total(result):
            lines.append(bold(f"  {padded(say.say('total'), width)} {result.total:>5}"))
        if board and (lines or _marks(report, board)):
            lines += _map(report, board, say)
        yield [bold(result.player), *lines] if lines and report.score.target is None else lines


def _findings(report: Report, say: Speaker) -> Iterator[str]:
    """What was checked, what was not, and then what is wrong."""
    if check := report.check:
        briefly = report.table.speaker(("listed", *TERMINAL))
        trusted = [say.say("terminal.on-trust", things=[*map(briefly, check.on_trust)])] if check.on_trust else []
        if checked := " ".join([*map(say, check.checked), *trusted]):
            yield paragraph(printable(checked))
    elif report.table.has_claim:
        yield paragraph(say.say("terminal.claim-unchecked"))
    yield from warning_lines(report.other_warnings, say)
    if check and check.remarks:
        yield from ("", bold(say.say("terminal.problems")))
        yield from (paragraph(printable(say(remark)), 4, "  - ") for remark in check.remarks)


def report_text(report: Report, in_full: bool = False) -> str:
    """It ends with the outcome and the verdict, so that they are in view. In full, it has the cells and the build."""
    table, score, check = report
    say = table.speaker(TERMINAL)
    title = bold(" · ".join([table.game.title, *(table.about[k] for k in ("title", "date") if k in table.about)]))
    passages = [*_scores(report, in_full, say)]
    for note in score.notes:
        if in_full or not note.is_detail:
            passages.append([bold(say(note.heading)), *(paragraph(say(line), 4, "  ") for line in note.lines)])
    if in_full and check and check.build:
        passages.append([bold(say.say("terminal.build")), *build_lines(check.build, say)])
    passages.append([say.say("terminal.result-code", code=table.code), *_findings(report, say)])
    passages.append([bold(paragraph(say(report.status.headline)))])
    if check:
        line = say.say("terminal.verdict", verdict=Fact(f"terminal.is-{check.verdict}"))
        passages[-1].append(bold(line, _VERDICT_COLOURS.get(check.verdict, "red")))
    return f"{title}\n" + "\n\n".join("\n".join(lines) for lines in passages if lines)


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
