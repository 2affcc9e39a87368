"""A playtest's report, as one page of charts."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.draw.colour import GREY, INK, RULE, lighter
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import FLOOR, StandIns, Style, wrapped, write
from pnp.layout.flow import BODY, SMALL, TITLE
from pnp.layout.paper import Paper
from pnp.sheets.blank import credit, start_sheet
from scorer.facts import Fact, Message
from scorer.languages.speaker import Speaker
from scorer.playtest.estimates import Estimate, decimal
from scorer.playtest.outcome import Outcome
from scorer.playtest.trial import SEAT_WINS, CardId, Measure
from scorer.text import printable

_MARK, _ALARM, _FAIR = "#2f6690", "#c2371f", "#e3f0e4"
_LABEL, _HEAD, _TICK, _NOTE = Style(7.5, rise=0.5), Style(8.5, True), Style(6, False, GREY, 0.5), Style(7, colour=GREY)
_ROW_HEIGHTS = 3.5, 6.5  # The least and the most, in millimetres.
_HEAD_HEIGHT, _AXIS_HEIGHT, _GAP = 5, 4, 4
_NAME_WIDTH, _TARGET_WIDTH, _FIGURE_WIDTH, _TICK_ROOM = 32, 19, 8, 6
_OVERVIEW_HEIGHT = 40
_MOST_BARS, _MOST_REMARKS, _MOST_SEATS = 24, 5, 8


class _Axis(NamedTuple):
    box: Box
    low: float
    high: float
    step: float

    def x(self, value: float) -> float:
        return self.box.x + self.box.width * (value - self.low) / (self.high - self.low)


def playtest_sheet(outcome: Outcome, paper: Paper, font: Path | None) -> bytes:
    words, title = Speaker(), Fact("playtest.title")
    flow = start_sheet(title, title, paper, font)
    stand_ins = StandIns(flow.pen, [])

    def said(message: Message) -> str:
        return stand_ins(printable(words(message)))

    flow.text(said(Fact("playtest.title-of", game=outcome.game.title)), TITLE._replace(size=18))
    flow.text(said(outcome.heading()), BODY._replace(bold=True))
    flow.text(words.say("playtest.caution", method=outcome.trial.method), SMALL, after=3)
    _overview(flow.pen, outcome, flow.take(_OVERVIEW_HEIGHT))
    remarks = [*outcome.remarks()] or [Fact("playtest.no-standouts")]
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS - 1 :] = [Fact("playtest.more-standouts", count=len(remarks) - _MOST_REMARKS + 1)]
    flow.y += 2
    flow.text(said(Fact("sentences", sentences=remarks)), BODY._replace(bold=True, size=8.5), after=3)
    notes = [words.say("playtest.chart-key"), *map(words, outcome.legend()), said(credit(flow.pen, outcome.game))]
    note_lines = 1 + sum(len(wrapped(flow.pen, note, flow.area.width, _NOTE)) for note in notes)
    room = flow.room - note_lines * _NOTE.line_height - _HEAD_HEIGHT - _AXIS_HEIGHT - _GAP
    cards = _most_telling(outcome, int(room / _ROW_HEIGHTS[0]))
    names = [_shortened(flow.pen, said(outcome.trial.cards[card])) for card in cards]
    height = min(room, len(cards) * _ROW_HEIGHTS[1]) + _HEAD_HEIGHT + _AXIS_HEIGHT
    _card_charts(flow.pen, outcome, cards, names, flow.take(height))
    flow.y += _GAP - 1
    if left_out := len(outcome.trial.cards) - len(cards):
        notes.insert(0, words.say("playtest.left-out", count=left_out))
    for note in notes:
        flow.text(note, _NOTE, after=0)
    return flow.finish()


def _shortened(pen: Pen, name: str) -> str:
    """A name that is too wide even in small type loses its middle, since its end may be a number."""
    start, end = name[:-2], name[-2:]
    while pen.bold.width(name) * FLOOR * POINT > _NAME_WIDTH - 1:
        start = start[:-1]
        name = f"{start}…{end}"
    return name


def _most_telling(outcome: Outcome, most: int) -> list[CardId]:
    """All cards if they fit. Otherwise those that stand out, and then the highest and the lowest."""
    measure = next(measure for measure in outcome.trial.card_measures if measure.fair)
    values = {card: found.value for card in outcome.trial.cards if (found := outcome.estimate(measure, card))}
    ranked = sorted(values, key=values.__getitem__)
    ends = [card for pair in zip(reversed(ranked), ranked, strict=True) for card in pair]
    wanted = dict.fromkeys([*(standout.card for standout in outcome.standouts()), *ends, *outcome.trial.cards])
    chosen = [*wanted][:most]
    return [card for card in outcome.trial.cards if card in chosen]


def _overview(pen: Pen, outcome: Outcome, box: Box) -> None:
    """Side by side: the figures of whole games, the wins by seat, and how the totals were spread."""
    seats = outcome.seats()[:_MOST_SEATS]
    figures, *middle, last = _columns(box, 3 if seats else 2, 2 * _GAP)
    write(pen, pen.say("playtest.the-games"), figures, _HEAD)
    for row, measure in zip(_rows(figures, len(outcome.trial.measures)), outcome.trial.measures, strict=True):
        write(pen, Speaker()(measure.label), row, _LABEL)
        write(pen, outcome.shown(measure), row, _LABEL._replace(bold=True, align=1))
    for panel in middle:
        id = "playtest.seat-wins" if len(seats) == outcome.trial.players else "playtest.first-seats"
        write(pen, pen.say(id), panel, _HEAD)
        for number, row in enumerate(_rows(panel, len(seats)), 1):
            write(pen, pen.say("playtest.seat", seat=number), row, _LABEL)
        chart = Box(panel.x + 11, panel.y, panel.width - 11, panel.height)
        _dot_chart(pen, chart, SEAT_WINS, seats, even=1 / outcome.trial.players)
    write(pen, pen.say("playtest.totals"), last, _HEAD)
    write(pen, Speaker()(outcome.spread()), Box(last.x, last.y + _HEAD_HEIGHT - 1, last.width, 4), _NOTE)
    _histogram(pen, outcome.observed.totals, Box(last.x, last.y + 9, last.width, last.height - 9 - _AXIS_HEIGHT))


def _card_charts(pen: Pen, outcome: Outcome, cards: Sequence[CardId], names: Sequence[str], box: Box) -> None:
    standing_out = {(standout.card, standout.measure) for standout in outcome.standouts()}
    targets = outcome.suggested_targets()
    target_width = _TARGET_WIDTH if targets else 0
    if targets:
        head = Box(box.right - target_width, box.y - _HEAD_HEIGHT, target_width, 2 * _HEAD_HEIGHT)
        write(pen, pen.say("playtest.suggested-target"), head, _HEAD._replace(align=1, rise=0.7))
    for card, name, row in zip(cards, names, _rows(box, len(cards)), strict=True):
        if card in targets:
            write(pen, decimal(targets[card], 0), row, _LABEL._replace(align=1))
        pen.line((row.x, row.bottom, row.right, row.bottom), lighter(RULE, 0.6))
        strong = any(own == card for own, _ in standing_out)
        write(pen, name, row._replace(width=_NAME_WIDTH), _LABEL._replace(bold=strong))
    measures = outcome.trial.card_measures
    charts = Box(box.x + _NAME_WIDTH, box.y, box.width - _NAME_WIDTH - target_width, box.height)
    for measure, panel in zip(measures, _columns(charts, len(measures), _GAP), strict=True):
        write(pen, Speaker()(measure.label), panel, _HEAD)
        marked = [at for at, card in enumerate(cards) if (card, measure) in standing_out]
        _dot_chart(pen, panel, measure, [outcome.estimate(measure, card) for card in cards], marked)


def _columns(box: Box, count: int, gap: float) -> list[Box]:
    width = (box.width - gap * (count - 1)) / count
    return [Box(box.x + at * (width + gap), box.y, width, box.height) for at in range(count)]


def _rows(panel: Box, count: int) -> list[Box]:
    """Between a panel's head and its axis."""
    height = min(_ROW_HEIGHTS[1], (panel.height - _HEAD_HEIGHT - _AXIS_HEIGHT) / count)
    return [Box(panel.x, panel.y + _HEAD_HEIGHT + at * height, panel.width, height) for at in range(count)]


def _dot_chart(
    pen: Pen,
    panel: Box,
    measure: Measure,
    estimates: Sequence[Estimate | None],
    marked: Sequence[int] = (),
    even: float | None = None,
) -> None:
    """A row for each estimate. `marked` rows stand out, and a line is drawn at `even`."""
    rows = _rows(panel, len(estimates))
    plot = Box(panel.x + _FIGURE_WIDTH + 2, rows[0].y, panel.width - _FIGURE_WIDTH - 3, rows[-1].bottom - rows[0].y)
    values = [value for estimate in filter(None, estimates) for value in estimate if value is not None]
    axis = _axis_for([0, *values], plot)
    if fair := measure.fair:
        left, right = (axis.x(min(max(bound, axis.low), axis.high)) for bound in fair)
        pen.rect((left, plot.y, right - left, plot.height), _FAIR)
    _draw_axis(pen, axis, measure.rate)
    if even is not None:
        pen.line((axis.x(even), plot.y, axis.x(even), plot.bottom), INK, 0.25)
    for at, (row, estimate) in enumerate(zip(rows, estimates, strict=True)):
        colour, (_, y) = _ALARM if at in marked else _MARK, row.centre
        if estimate is None:
            continue
        text = f"{estimate.value:.0%}" if measure.rate else decimal(estimate.value)
        write(pen, text, row._replace(width=_FIGURE_WIDTH), Style(7, at in marked, INK, 1, 0.5))
        if estimate.low is not None and estimate.high is not None:
            pen.line((axis.x(estimate.low), y, axis.x(estimate.high), y), colour, 0.4)
        x = axis.x(estimate.value)
        if at in marked:
            pen.poly((x - 1.3, y, x, y - 1.3, x + 1.3, y, x, y + 1.3), colour)
        else:
            pen.oval(x, y, 0.65, colour)


def _histogram(pen: Pen, totals: Counter[int], box: Box) -> None:
    width = math.ceil((max(totals) - min(totals) + 1) / _MOST_BARS)
    bars = Counter[int]()
    for total, count in totals.items():
        bars[total // width * width] += count
    axis = _axis_for([min(bars), max(bars) + width], box)
    _draw_axis(pen, axis, rate=False)
    for start, count in bars.items():
        height = box.height * count / max(bars.values())
        left, right = axis.x(start), axis.x(start + width)
        pen.rect((left, box.bottom - height, 0.85 * (right - left), height), _MARK)


def _axis_for(values: Iterable[float], box: Box) -> _Axis:
    """It spans the values, and its ticks fall on round numbers."""
    low, high = min(values := [*values]), max(values)
    rough = (high - low or 1) / min(6, box.width // _TICK_ROOM - 1)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    start = math.floor(low / step) * step
    return _Axis(box, start, max(math.ceil(high / step - 1e-9) * step, start + step), step)


def _draw_axis(pen: Pen, axis: _Axis, rate: bool) -> None:
    for tick in range(round((axis.high - axis.low) / axis.step) + 1):
        value = axis.low + tick * axis.step
        x = axis.x(value)
        pen.line((x, axis.box.y, x, axis.box.bottom), RULE)
        text = f"{value * 100:g}%" if rate else f"{value:zg}".replace("-", "−")
        write(pen, text, Box(x - 6, axis.box.bottom + 0.5, 12, _AXIS_HEIGHT - 1), _TICK)
