"""The filled score sheet, with its result code."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pnp.draw.codes import qr_modules
from pnp.draw.pen import Box
from pnp.draw.text import StandIns, Style, write
from pnp.layout.flow import BODY, HEADING, SMALL, Flow
from pnp.layout.paper import Paper, result_qr_side
from pnp.sheets.blank import credit, sheet_title, start_sheet
from pnp.sheets.boards import add_boards
from scorer.facts import Fact, Message
from scorer.formats.code import link
from scorer.formats.shared_keys import is_claim
from scorer.languages.speaker import PLAIN, Speaker
from scorer.referee import Report
from scorer.results import Result
from scorer.table import Table

_PLAYERS_ACROSS = 4
_LONGEST_REASON = 600  # Characters.
_SHOWN_APART = ("game", "title", "notes", "difficulty", "unsure", "round")  # Keys that the settings line leaves out.
Say = Callable[[Message | None], str]


def filled_sheet(report: Report, paper: Paper, font: Path | None, url: str | None) -> tuple[bytes, str]:
    """The PDF, and a warning if the font lacks some of its characters."""
    table, score, check = report
    flow = start_sheet(sheet_title(table.game, Fact("paper.result")), Fact("paper.result"), paper, font)
    speaker, stand_ins = flow.pen.words(table.game), StandIns(flow.pen, [result.player for result in score.results])

    def say(message: Message | None) -> str:
        return stand_ins(speaker(message))

    _head(flow, report, url, say)
    add_boards(flow, table, say)
    if score.results:
        flow.heading(say(Fact("paper.score")), 25)
        _scores(flow, score.results, say)
    problems = [problem.message for problem in check.problems] if check else []
    problems += [Fact("as-read", problem=problem.message) for problem in check.doubtful] if check else []
    parts: list[tuple[Message, Sequence[Message]]] = [
        (Fact("paper.problems"), problems),
        (Fact("verdict.what-was-checked"), [*check.checked, *check.on_trust] if check else []),
        *((note.heading, note.lines) for note in score.notes),
        (Fact("paper.warnings"), report.other_warnings),
    ]
    for heading, lines in parts:
        if lines:
            flow.heading(say(heading))
            for line in lines:
                flow.text(say(line), BODY._replace(size=9), after=0.5)
    if check and check.build:
        _steps(flow, [f"{number}. {say(step.fact)}" for number, step in enumerate(check.build, 1)])
    if warning := speaker.say("paper.stand-ins-in-result") if stand_ins.used else "":
        flow.y += 2
        flow.text(warning, SMALL)
    return flow.finish(), warning


def _head(flow: Flow, report: Report, url: str | None, say: Say) -> None:
    table, status = report.table, report.status
    payload = link(table.code, url)
    side = result_qr_side(qr_modules(payload))
    width = flow.title(table.game.title, payload, side)
    verdict = report.check and Fact("paper.verdict", verdict=status.verdict_name, undecided=report.check.undecided)
    for heading in filter(None, (say(table.about.get("title")), say(status.headline), say(verdict))):
        flow.text(heading, HEADING, width)
    settings = " · ".join(map(say, _settings(table)))
    for text in filter(None, (settings, say(_claims(report)), say(table.about.get("notes")))):
        flow.text(text, BODY, width)
    flow.text(credit(flow.pen, table.game), SMALL, width)
    if flow.pen.pages == 1:
        flow.y = max(flow.y, flow.area.y + side + 4)
    flow.text(flow.pen.say("paper.result-code"), SMALL, after=0)
    flow.text(table.code, Style(7))


def _settings(table: Table) -> Iterator[Message]:
    """A key that has no phrase stands as in the city file."""
    paper = Speaker(game=("paper",))
    for key, value in table.stanzas[0].keys.items():
        word, _, what = key.partition(" ")
        if word in _SHOWN_APART or is_claim(key):
            continue
        if table.speaker(PLAIN).has(ruling := f"{key}-{value}"):
            yield Fact(ruling)
        elif id := next(filter(paper.has, (f"setting-{word}-{value}", f"setting-{word}")), None):
            yield Fact(f"paper.{id}", what=what, value=value)
        else:
            yield f"{key}: {value}"


def _claims(report: Report) -> Fact | None:
    """What the players claimed, worded so that nobody takes it for the result."""
    labels = {f"claim {line.id}": line.label for result in report.score.results for line in result.lines}
    labels["claim"] = Fact("paper.claimed-total")
    claims = []
    for keys, _ in report.table.stanzas:
        for key, value in keys.items():
            if key == "winner":
                claims.append(Fact("paper.claimed-win", value=value))
            elif key in labels:
                id = "paper.claimed-own-points" if "player" in keys else "paper.claimed-points"
                claims.append(Fact(id, player=keys.get("player"), label=labels[key], value=value))
    return Fact("paper.claimed" if report.check else "paper.claimed-unchecked", claims=claims) if claims else None


def _scores(flow: Flow, results: Sequence[Result], say: Say) -> None:
    *columns, total = map(flow.pen.say, ("paper.line", "paper.why", "points", "total"))
    if len(results) == 1:
        rows = [[say(line.label), say(line.reason)[:_LONGEST_REASON], str(line.points)] for line in results[0].lines]
        flow.table([columns, *rows, [total, "", str(results[0].total)]], (30, 60, 10), total=True)
        return
    for start in range(0, len(results), _PLAYERS_ACROSS):
        some = results[start : start + _PLAYERS_ACROSS]
        lines = zip(*(result.lines for result in some), strict=True)
        rows = [[say(same[0].label), *(str(line.points) for line in same)] for same in lines]
        head = ["", *(say(result.player) for result in some)]
        foot = [total, *(str(result.total) for result in some)]
        flow.table([head, *rows, foot], [1] * len(head), total=True)
    for result in results:
        reasons = [f"{say(line.label)}: {say(line.reason)}" for line in result.lines if line.reason and line.points]
        if reasons:
            flow.need(4 * SMALL.line_height)
            flow.text(say(result.player), Style(SMALL.size, True), after=0)
            flow.text("\n".join(reasons), Style(SMALL.size))


def _steps(flow: Flow, steps: Sequence[str]) -> None:
    rows = -(-len(steps) // 3)
    flow.heading(flow.pen.say("paper.build"), min(rows, 10) * 4.2)
    for row in range(rows):
        x, y, width, height = flow.take(4.2)
        for column, step in enumerate(steps[row::rows]):
            write(flow.pen, step, Box(x + column * width / 3, y, width / 3 - 1, height), Style(8.5))
