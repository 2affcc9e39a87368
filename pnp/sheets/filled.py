"""The filled score sheet, with its result code."""

from collections.abc import Callable, Sequence

from pnp.draw.codes import qr_modules
from pnp.draw.pen import Box, Look
from pnp.draw.text import StandIns, Style, write
from pnp.layout.flow import BODY, HEADING, SMALL, Flow
from pnp.layout.pages import Document, Setup
from pnp.layout.paper import result_qr_side
from pnp.sheets.blank import UNOFFICIAL
from pnp.sheets.boards import add_boards
from scorer.facts import Fact, Message
from scorer.formats.code import link
from scorer.languages.speaker import PLAIN
from scorer.reading.claims import is_claim
from scorer.referee import Report
from scorer.results import Result

_PLAYERS_ACROSS = 4
_LONGEST_REASON = 600  # Characters.
_STAND_INS = "The sheet's font lacks some characters, and shows '?' for each. The result code holds the true text."
Say = Callable[[Message | None], str]


def filled_sheet(
    report: Report, setup: Setup, look: Look, url: str | None = None, note: Callable[[str], None] = lambda text: None
) -> bytes:
    """The sheet as a PDF. If the font lacks some of its characters, `note` is called with a warning."""
    table, score, check = report
    document = Document(f"{table.game.title}: result", setup, look._replace(marks=False))
    flow = Flow(document, "Result")
    speaker, stand_ins = table.speaker(PLAIN), StandIns(flow.pen, [result.player for result in score.results])

    def say(message: Message | None) -> str:
        return stand_ins(speaker(message))

    _head(flow, report, url, say)
    add_boards(flow, table, say)
    if score.results:
        flow.heading("Score", 25)
        _scores(flow, score.results, say)
    problems = [problem.message for problem in check.problems] if check else []
    problems += [Fact("as-read", problem=problem.message) for problem in check.doubtful] if check else []
    parts: list[tuple[Message, Sequence[Message]]] = [
        ("Problems", problems),
        *score.notes,
        ("Warnings", report.warnings),
    ]
    for heading, lines in parts:
        if lines:
            flow.heading(say(heading))
            for line in lines:
                flow.text(say(line), BODY._replace(size=9), after=0.5)
    if check and check.build:
        _steps(flow, [f"{number}. {say(step.fact)}" for number, step in enumerate(check.build, 1)])
    if stand_ins.used:
        flow.y += 2
        flow.text(_STAND_INS, SMALL)
        note(_STAND_INS)
    flow.end()
    return document.pen.finish()


def _head(flow: Flow, report: Report, url: str | None, say: Say) -> None:
    table, _, check = report
    payload = link(table.code, url)
    side = result_qr_side(qr_modules(payload))
    width = flow.title(table.game.title, payload, side)
    settings = [
        f"{key}: {value}"
        for key, value in table.stanzas[0].keys.items()
        if key not in ("game", "title", "notes") and not key.startswith("round") and not is_claim(key)
    ]
    if title := table.about.get("title"):
        flow.text(say(title), HEADING, width)
    flow.text(say(report.status.headline), HEADING, width)
    if check:
        flow.text(f"Verdict: {check.verdict.replace('-', ' ')}. {say(check.undecided)}", HEADING, width)
    for text in filter(None, (" · ".join(settings), _claims(report, say), table.about.get("notes"))):
        flow.text(say(text), BODY, width)
    flow.text(f"{table.game.credit} {UNOFFICIAL}", SMALL, width)
    if flow.pen.pages == 1:
        flow.y = max(flow.y, flow.area.y + side + 4)
    flow.text(
        "Result code, to check again with citydeck. It holds the whole table, but is no signature.", SMALL, after=0
    )
    flow.text(table.code, Style(7))


def _claims(report: Report, say: Say) -> str:
    """What the players claimed, worded so that nobody takes it for the result."""
    labels = {f"claim {line.id}": say(line.label) for result in report.score.results for line in result.lines}
    labels |= {"claim": "total", "winner": "the win for"}
    claims = [
        " ".join(filter(None, (player and f"{player}'s", labels[key], value)))
        for stanza in report.table.stanzas
        for player in [stanza.keys.get("player")]
        for key, value in stanza.keys.items()
        if key in labels
    ]
    return f"Claimed{'' if report.check else ', and not checked'}: {'; '.join(claims)}." if claims else ""


def _scores(flow: Flow, results: Sequence[Result], say: Say) -> None:
    if len(results) == 1:
        rows = [[say(line.label), say(line.reason)[:_LONGEST_REASON], str(line.points)] for line in results[0].lines]
        flow.table([["Line", "Why", "Points"], *rows, ["Total", "", str(results[0].total)]], (30, 60, 10), total=True)
        return
    for start in range(0, len(results), _PLAYERS_ACROSS):
        some = results[start : start + _PLAYERS_ACROSS]
        lines = zip(*(result.lines for result in some), strict=True)
        rows = [[say(same[0].label), *(str(line.points) for line in same)] for same in lines]
        head, foot = (
            ["", *(say(result.player) for result in some)],
            ["Total", *(str(result.total) for result in some)],
        )
        flow.table([head, *rows, foot], [1] * len(head), total=True)
    for result in results:
        reasons = [f"{say(line.label)}: {say(line.reason)}" for line in result.lines if line.reason and line.points]
        if reasons:
            flow.need(4 * SMALL.line_height)
            flow.text(say(result.player), Style(SMALL.size, True), after=0)
            flow.text("\n".join(reasons), Style(SMALL.size))


def _steps(flow: Flow, steps: Sequence[str]) -> None:
    rows = -(-len(steps) // 3)
    flow.heading("One way to build it", min(rows, 10) * 4.2)
    for row in range(rows):
        x, y, width, height = flow.take(4.2)
        for column, step in enumerate(steps[row::rows]):
            write(flow.pen, step, Box(x + column * width / 3, y, width / 3 - 1, height), Style(8.5))
