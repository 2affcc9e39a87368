"""The back of a card: a condition's number, its target, its rule, and an example."""

import re

from pnp.draw.colour import CREAM, GREY, INK, RULE, WHITE, lighter
from pnp.draw.paths import ellipse, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, centred, lettering, sizes, wrapped, write
from pnp.opolis.colours import band
from pnp.opolis.example import BADGE, HIGHLIGHT, awards, draw_badge, draw_example
from pnp.opolis.wordmark import DISPLAY
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.opolis.conditions.rule import is_worthless
from scorer.opolis.conditions.sprawlopolis_rules import SQUARES
from scorer.opolis.deck import Card, Deck
from scorer.opolis.guide import card_text, with_target_plates
from scorer.opolis.ruleset import PHOTOGRAPHED, Ruleset
from scorer.text import signed

PANEL = Box(3, 19.4, 57.5, 54)  # The rule and the example share it.
_RULE_SIZE = 9.5  # Points, at most.
_LEAST_EXAMPLE = 27.0  # Its height, which a long rule must leave.
_SPARE = 7.0  # How much of that a very long rule may take after all.
_TABLE, _NOTE = 12.0, 5.6  # Their heights.
_TOTAL = 19.0  # The width of the example's total.
_PLATE = 14.0  # The width of the plate with a card's target.
_BY_TABLE = "squares"  # The rule whose points come from a table.
_POINTS = re.compile(r"(?<!\S)([+−][0-9]+)\b[,:]? *")
_COLUMN = re.compile(r"([0-9]+(?:–[0-9]+|\+)?): ([+−]?[0-9]+)")  # Of a table in a rule's text: 0–4: −2, 5+: +1
_LISTED = re.compile(r"(?:[0-9–]+: [+−]?[0-9]+, )+[0-9]+\+: [+−]?[0-9]+\.?")
Table = list[tuple[str, int]]  # Each column's count, and its points.
Passage = tuple[str, Table]  # Some text, and any table that follows it.
Row = tuple[int | None, str]  # The points for its badge, and its words.


def draw_condition(pen: Pen, deck: Deck, card: Card, words: Speaker) -> None:
    _heading(pen, deck, card, words)
    passages = _passages(card, card_text(card, words))
    room = PANEL.height - _TABLE * sum(bool(table) for _, table in passages)
    room -= (_NOTE if card.ruling else 0) + (_LEAST_EXAMPLE if card.example else 0)
    box = Box(PANEL.x + 1, PANEL.y + 1.2, PANEL.width - 1.5, room - 2)
    try:
        y = _rule(pen, passages, box, _SPARE if card.example else 0)
    except CitydeckError as error:
        cause = error.causes[0]
        if card.template or not isinstance(cause, Fact) or cause.id != "paper.text-too-long":
            raise
        names = [f"{{{name}}}" for name in card.counts]
        raise CitydeckError(Fact("paper.wording-too-long", size=cause.values["size"], values=names)) from None
    if card.ruling:
        write(pen, _ruling(card, words), box._replace(y=y, height=_NOTE + 0.9), Style(6.5, colour=GREY, rise=0.3))
        y += _NOTE
    if card.example:
        _worked_example(pen, deck, card, words, Box(PANEL.x, y + 0.6, PANEL.width, PANEL.bottom - y - 0.6))


def _ruling(card: Card, words: Speaker) -> str:
    return words.say("card-ruling", ruling=words.card(card.ruling))


def notes_on(card: Card, words: Speaker) -> list[str]:
    """What a list of the conditions says after a rule."""
    notes = [_ruling(card, words)] if card.ruling else []
    if card.target != card.number:
        notes.append(words.say("card-target", target=card.target))
    return notes


def _passages(card: Card, text: str) -> list[Passage]:
    """The rule's text, parted at each list of points by count, which becomes a table."""
    if card.rule == _BY_TABLE:
        heads = [*map(str, range(len(SQUARES) - 1)), f"{len(SQUARES) - 1}+"]
        text = " ".join(sentence for sentence in re.split(r"(?<=\.)\s", text) if not _POINTS.search(sentence))
        return [(text, [(head, card.parameters.points[name]) for head, name in zip(heads, SQUARES, strict=True)])]
    tables = [[(head, _number(points)) for head, points in _COLUMN.findall(run)] for run in _LISTED.findall(text)]
    return [*zip(_LISTED.split(text), [*tables, []], strict=True)]


def _number(points: str) -> int:
    return int(points.replace("−", "-"))


def _worked_example(pen: Pen, deck: Deck, card: Card, words: Speaker, plate: Box) -> None:
    """The picture, and below it the working and the total."""
    example, small = card.worked_example(), Style(max(5.5, FLOOR / pen.scale), rise=0.5)
    parts = [part for part in example.parts if not is_worthless(part)]
    told = parts if card.counts else example.parts  # A named rule's second line may refer to its first.
    working = "\n".join(words(part.reason).replace(" × ", "\u00a0×\u00a0") for part in told)
    width, least = plate.width - _TOTAL - 2, Style(FLOOR / pen.scale)
    if len(wrapped(pen, working, width, least)) * least.line_height > plate.height / 2:
        working = ""  # A designer cannot shorten it, and it would crowd out the picture.
    height = min(max(5, len(wrapped(pen, working, width, small)) * small.line_height), plate.height * 0.7)
    foot = Box(plate.x + 1.6, plate.bottom - height - 0.6, width, height)
    pen.rect(plate, pen.ground(CREAM), radius=2)
    picture = Box(plate.x + 1.2, plate.y + 1.2, plate.width - 2.4, foot.y - plate.y - 1.6)
    found = [*awards(card.example, parts, card.rule == _BY_TABLE)]
    draw_example(pen, deck.ruleset, card, found, picture)
    write(pen, working, foot, small)
    total = f"{words.say('card-example')}: {signed(example.points)}"
    write(
        pen, total, foot._replace(x=foot.right, width=_TOTAL - 1), Style(8.5, True, align=1, rise=0.5, display=DISPLAY)
    )


def _heading(pen: Pen, deck: Deck, card: Card, words: Speaker) -> None:
    """A plate with the target takes the place of the number's disc, except where a photo must read that."""
    plated = card.number in with_target_plates(deck)
    name, box = words.card(card.name), Box(18.5, 4, 41, 12.6)
    pen.stamp("condition", lambda: _band(pen, deck.ruleset))
    if plated and deck.ruleset.name != PHOTOGRAPHED:
        _target_plate(pen, card.target, words, 4)
        name, box = f"#{card.number} {name}", box._replace(x=19.3, width=40.2)
    else:
        # A photo reads the number from this white disc on the dark band, so neither may move.
        pen.paint(ellipse(10.5, 10.3, 6.5, 6.5), WHITE, INK, 0.5)
        write(pen, str(card.number), Box(5.3, 3.7, 10.4, 12.6), centred(28))
        if plated:
            _target_plate(pen, card.target, words, box.right - _PLATE)
            box = box._replace(width=box.width - _PLATE - 1)
    write(pen, name, box, Style(15, True, INK if pen.look.low_ink else WHITE, rise=0.5, display=DISPLAY))


def _band(pen: Pen, ruleset: Ruleset) -> None:
    pen.rect((3, 3, 57.5, 14.8), pen.ground(band(ruleset)), radius=2)
    stripe = 53.5 / len(ruleset.zones)
    for at, zone in enumerate(ruleset.zones.values()):
        pen.rect((5 + at * stripe, 17.8, stripe, 1.1), zone.colour)


def _target_plate(pen: Pen, target: int, words: Speaker, left: float) -> None:
    pen.paint(rounded(Box(left, 3.9, _PLATE, 13), 1.5), pen.ground(HIGHLIGHT), INK, 0.5)
    write(pen, words.say("target-plate"), Box(left + 0.5, 4.2, _PLATE - 1, 3.8), centred(8))
    with pen.at(left + _PLATE / 2, 12.3):
        text = str(target).replace("-", "−")
        lettering(pen, text, min(9, (_PLATE - 2) / pen.bold.width(text)))


def _rows(text: str) -> list[Row]:
    intro, *rest = (piece.strip() for piece in _POINTS.split(text))
    clauses = [(_number(points), clause) for points, clause in zip(rest[::2], rest[1::2], strict=True)]
    return [(None, intro), *clauses] if intro else [*clauses]


def _rule(pen: Pen, passages: list[Passage], box: Box, spare: float) -> float:
    """Set the rule as large as fits, with a badge in the margin for each of its points. Returns where it ends.

    The box is as high as the words may be, without the tables. Only at the smallest size may they take `spare` more.
    """
    whole = " ".join(text for text, _ in passages)
    rows = [row for text, _ in passages for row in _rows(text)]
    for size in sizes(pen, whole, _RULE_SIZE, 0.5):
        style, room = Style(size, rise=0.5), box.height + (spare if size == FLOOR / pen.scale else 0)
        if sum(_height(pen, *row, box.width, style) for row in rows) <= room:
            break
    y = box.y
    for text, table in passages:
        for points, clause in _rows(text):
            indent, height = _indent(points), _height(pen, points, clause, box.width, style)
            if points is not None:
                side = min(BADGE + 1, height - 0.4)
                draw_badge(pen, points, box.x + (BADGE + 1) / 2, y + height / 2, side)
            write(pen, clause, Box(box.x + indent, y, box.width - indent, height), style)
            y += height
        if table:
            _table(pen, table, Box(PANEL.x, y + 0.5, PANEL.width, _TABLE - 1))
            y += _TABLE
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
