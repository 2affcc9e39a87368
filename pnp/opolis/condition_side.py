"""The back of a card: a condition's number, its rule, and an example."""

import re

from pnp.draw.colour import CREAM, GREY, INK, RULE, WHITE, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, centred, sizes, wrapped, write
from pnp.opolis.colours import band
from pnp.opolis.example import BADGE, awards, draw_badge, draw_example
from pnp.opolis.wordmark import DISPLAY
from scorer.languages.speaker import Speaker
from scorer.opolis.conditions.sprawlopolis_rules import SQUARES
from scorer.opolis.deck import Card, Deck
from scorer.opolis.guide import card_text
from scorer.opolis.ruleset import Ruleset
from scorer.text import signed

PANEL = Box(3, 19.4, 57.5, 54)  # The rule and the example share it.
_RULE_SIZE = 9.5  # Points, at most.
_LEAST_EXAMPLE = 27.0  # Its height, which a long rule must leave.
_SPARE = 7.0  # How much of that a very long rule may take after all.
_TABLE, _NOTE = 12.0, 5.6  # Their heights.
_TOTAL = 19.0  # The width of the example's total.
_BY_TABLE = "squares"  # The rule whose points come from a table.
_POINTS = re.compile(r"(?<!\S)([+−][0-9]+)\b[,:]? *")
_COLUMN = re.compile(r"([0-9]+(?:–[0-9]+|\+)?): ([+−]?[0-9]+)")  # Of a table in a rule's text: 0–4: −2, 5+: +1
_LISTED = re.compile(r"(?:[0-9–]+: [+−]?[0-9]+, )+[0-9]+\+: [+−]?[0-9]+\.?")
Table = list[tuple[str, int]]  # Each column's count, and its points.


def draw_condition(pen: Pen, deck: Deck, card: Card, words: Speaker) -> None:
    pen.stamp("condition", lambda: _heading(pen, deck.ruleset))
    write(pen, str(card.number), Box(5.3, 3.7, 10.4, 12.6), centred(28))
    ink = INK if pen.look.low_ink else WHITE
    write(pen, words.card(card.name), Box(18.5, 4, 41, 12.6), Style(15, True, ink, rise=0.5, display=DISPLAY))

    text, tables = _without_tables(card, card_text(card, words))
    notes = notes_on(card, words)
    room = PANEL.height - _TABLE * len(tables) - _NOTE * len(notes) - (_LEAST_EXAMPLE if card.example else 0)
    y = _rule(pen, text, Box(PANEL.x + 1, PANEL.y + 1.2, PANEL.width - 1.5, room - 2), _SPARE if card.example else 0)
    for table in tables:
        _table(pen, table, Box(PANEL.x, y + 0.5, PANEL.width, _TABLE - 1))
        y += _TABLE
    for note in notes:
        write(pen, note, Box(PANEL.x + 1, y, PANEL.width - 1.5, _NOTE + 0.9), Style(6.5, colour=GREY, rise=0.3))
        y += _NOTE
    if card.example:
        _worked_example(pen, deck, card, words, Box(PANEL.x, y + 0.6, PANEL.width, PANEL.bottom - y - 0.6))


def notes_on(card: Card, words: Speaker) -> list[str]:
    """The small print below a rule."""
    notes = [words.say("card-ruling", ruling=words.card(card.ruling))] if card.ruling else []
    if card.target != card.number:
        notes.append(words.say("card-target", target=card.target))
    return notes


def _without_tables(card: Card, text: str) -> tuple[str, list[Table]]:
    """The rule's text without its lists of points by count, and those lists as tables."""
    if card.rule == _BY_TABLE:
        heads = [*map(str, range(len(SQUARES) - 1)), f"{len(SQUARES) - 1}+"]
        text = " ".join(sentence for sentence in re.split(r"(?<=\.)\s", text) if not _POINTS.search(sentence))
        return text, [[(head, card.parameters.points[name]) for head, name in zip(heads, SQUARES, strict=True)]]
    tables = [[(head, _number(points)) for head, points in _COLUMN.findall(run)] for run in _LISTED.findall(text)]
    return _LISTED.sub("", text), tables


def _number(points: str) -> int:
    return int(points.replace("−", "-"))


def _worked_example(pen: Pen, deck: Deck, card: Card, words: Speaker, plate: Box) -> None:
    """The picture, and below it the working and the total."""
    example, small = card.worked_example(), Style(max(5.5, FLOOR / pen.scale), rise=0.5)
    working = "\n".join(words(part.reason).replace(" × ", "\u00a0×\u00a0") for part in example.parts)
    width = plate.width - _TOTAL - 2
    height = min(max(5, len(wrapped(pen, working, width, small)) * small.line_height), plate.height * 0.7)
    foot = Box(plate.x + 1.6, plate.bottom - height - 0.6, width, height)
    pen.rect(plate, pen.ground(CREAM), radius=2)
    picture = Box(plate.x + 1.2, plate.y + 1.2, plate.width - 2.4, foot.y - plate.y - 1.6)
    found = [*awards(card.example, example.parts, card.rule == _BY_TABLE)]
    draw_example(pen, deck.ruleset, card, found, picture)
    write(pen, working, foot, small)
    total = f"{words.say('card-example')}: {signed(example.points)}"
    write(
        pen, total, foot._replace(x=foot.right, width=_TOTAL - 1), Style(8.5, True, align=1, rise=0.5, display=DISPLAY)
    )


def _heading(pen: Pen, ruleset: Ruleset) -> None:
    """A photo reads the number from its white disc on this dark band, so neither may move."""
    pen.rect((3, 3, 57.5, 14.8), pen.ground(band(ruleset)), radius=2)
    stripe = 53.5 / len(ruleset.zones)
    for at, zone in enumerate(ruleset.zones.values()):
        pen.rect((5 + at * stripe, 17.8, stripe, 1.1), zone.colour)
    pen.paint(ellipse(10.5, 10.3, 6.5, 6.5), WHITE, INK, 0.5)


def _rule(pen: Pen, text: str, box: Box, spare: float) -> float:
    """Set the rule as large as fits, with a badge in the margin for each of its points. Returns where it ends.

    Only at the smallest size may it run past the box, by up to `spare`.
    """
    intro, *rest = (piece.strip() for piece in _POINTS.split(text))
    clauses = [(_number(points), clause) for points, clause in zip(rest[::2], rest[1::2], strict=True)]
    rows: list[tuple[int | None, str]] = [(None, intro), *clauses] if intro else [*clauses]
    for size in sizes(pen, text, _RULE_SIZE, 0.5):
        style = Style(size, rise=0.5)
        heights = [_height(pen, *row, box.width, style) for row in rows]
        if sum(heights) <= box.height + (spare if size == FLOOR / pen.scale else 0):
            break
    y = box.y
    for (points, clause), height in zip(rows, heights, strict=True):
        indent = _indent(points)
        if points is not None:
            side = min(BADGE + 1, height - 0.4)
            draw_badge(pen, points, box.x + (BADGE + 1) / 2, y + height / 2, side)
        write(pen, clause, Box(box.x + indent, y, box.width - indent, height), style)
        y += height
    return y


def _indent(points: int | None) -> float:
    return 0 if points is None else BADGE + 2.6


def _height(pen: Pen, points: int | None, clause: str, width: float, style: Style) -> float:
    """A row with a badge is at least as high as a line and a half."""
    count = len(wrapped(pen, clause, width - _indent(points), style))
    return max(count, 1 if points is None else 1.5) * style.line_height + 0.8


def _table(pen: Pen, table: Table, box: Box) -> None:
    width = box.width / len(table)
    pen.rect((box.x, box.y, box.width, 4), lighter(RULE, 0.6), radius=1)
    for at, (count, points) in enumerate(table):
        column = Box(box.x + at * width, box.y, width, 4)
        write(pen, count, column, centred(8.5))
        draw_badge(pen, points, column.centre[0], box.y + 7.7, min(6.6, width))
