"""A game's cover, and a kit's first page, which adds what is on which page and how to print and cut it."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import BLACK, CREAM, GREY, INK, RULE, WHITE, darker, lighter
from pnp.draw.paths import polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, lettering, write, write_paragraphs
from pnp.games import kit_of
from pnp.layout.book import Figure, draw_figure
from pnp.layout.flow import Flow
from pnp.layout.imposition import GUTTER, MARK_GAP, SEAM
from pnp.layout.pages import Document
from pnp.sheets.blank import credit
from scorer.game import AnyGame, SomeDeck

_TEXT_HEIGHT = 164.0  # The cover has the rest of the page.
_COLUMNS_HEIGHT = 84.0
_CUTTING_HEIGHT = 32.0
_GAP = 6.0


def draw_wordmark(pen: Pen, game: AnyGame, deck: SomeDeck, box: Box) -> None:
    """The game's logo, centred and as large as fits."""
    kit, (x, y) = kit_of(game), box.centre
    if kit.wordmark:
        kit.wordmark(pen, deck, box)
        return
    ems, ink = pen.display(game.folder).width(game.title) + 1, darker(kit.accent(deck), 0.55)
    size = min(box.width / ems, box.height / 1.6)
    plate = Box(-ems * size / 2, -0.8 * size, ems * size, 1.6 * size)
    with pen.at(x, y):
        pen.solid(rounded(plate, size / 4), WHITE)
        pen.outline(plate, ink, size / 16, size / 4)
        lettering(pen, game.title, size, colour=ink, display=game.folder)


def draw_plate(pen: Pen, box: Box, colour: str) -> None:
    """A ground for text that lies on the scene."""
    pen.solid(rounded(box, 2), WHITE if pen.look.low_ink else lighter(CREAM, 0.4))
    pen.outline(box, colour, 0.45, 2)


def draw_scene(pen: Pen, game: AnyGame, deck: SomeDeck, box: Box, radius: float = 0) -> None:
    """Fill the box with the middle of the game's picture."""
    kit = kit_of(game)
    with pen.clipped(box, radius):
        pen.rect(box, pen.ground(kit.accent(deck)))
        if kit.rulebook:
            size, draw = kit.rulebook().cover(deck)
            once = Figure(size, lambda pen: pen.stamp(("cover", game.name), partial(draw, pen)))
            draw_figure(pen, once, box, fill=True)


def draw_cover(pen: Pen, game: AnyGame, deck: SomeDeck, box: Box, radius: float = 0) -> None:
    """The game's picture, with its wordmark in the top third."""
    draw_scene(pen, game, deck, box, radius)
    x, y, width, height = box
    draw_wordmark(pen, game, deck, Box(x + width * 0.06, y + height * 0.07, width * 0.88, height * 0.23))


def pitch(pen: Pen, game: AnyGame, deck: SomeDeck) -> list[str]:
    """For how many players the game is, and what it is about."""
    words = pen.words(game)
    if not words.has("tagline"):
        return []
    return [f"**{words.say('players', most=kit_of(game).most_players(deck))}.**", words.say("tagline")]


def add_opening(document: Document, game: AnyGame, deck: SomeDeck) -> Callable[[], None]:
    """Add the page. Call what it returns when the kit is complete, to fill in the page numbers."""
    pen, setup = document.pen, document.setup
    flow, accent = Flow(document, pen.say("opening")), darker(kit_of(game).accent(deck), 0.42)
    draw_cover(pen, game, deck, flow.take(flow.room - _TEXT_HEIGHT), radius=3)
    flow.y += 5
    about = pitch(pen, game, deck)
    if pen.words(game).has("playing-time"):
        about[0] += f" {pen.words(game).say('playing-time')}"
    write_paragraphs(pen, about, flow.take(24).grown(-1), 12, 0.5)
    flow.y += 2

    x, y, width, height = flow.take(_COLUMNS_HEIGHT)
    left = Box(x, y, width * 0.42, height)
    right = Box(left.right + _GAP, y, width - left.width - _GAP, height)
    for box, heading in (left, "opening-contents"), (right, "opening-printing"):
        pen.rect(box, pen.ground(lighter(CREAM, 0.25)), radius=3)
        write(
            pen,
            pen.say(heading),
            Box(box.x + 4, y + 3, box.width - 8, 8),
            Style(13.5, True, accent, display=game.folder),
        )
    steps = (
        pen.say("opening-size", paper=setup.paper.name),
        pen.say(f"opening-{setup.layout}"),
        *([pen.say("opening-calibrate")] if setup.duplex else []),
        pen.say("opening-shared-cuts" if setup.gutter == 0 else "opening-cuts-below"),
        pen.say("opening-play"),
    )
    numbered = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    write_paragraphs(pen, numbered, Box(right.x + 4, y + 13, right.width - 8, height - 16), 10, accent=accent)
    flow.y += 3
    _advice(pen, flow.take(_CUTTING_HEIGHT), setup.gutter != 0, kit_of(game).accent(deck))
    write(pen, credit(pen, game), flow.take(flow.room), centred(8, False, GREY))
    fill_in = pen.reserve("contents")
    flow.end()
    return partial(fill_in, partial(_contents, document, Box(x + 4, y + 12, left.width - 8, height - 15)))


def _advice(pen: Pen, box: Box, gutters: bool, colour: str) -> None:
    """How to cut cards that have gutters between them, with a picture; and the options that are most often wanted."""
    pen.rect(box, pen.ground(lighter(CREAM, 0.25)), radius=3)
    room, paragraphs = box.grown(-3), [pen.say("opening-options")]
    if gutters:
        picture = room._replace(width=44)
        _four_corners(pen, picture, lighter(colour, 0.35))
        room = room._replace(x=picture.right + 4, width=room.width - picture.width - 4)
        paragraphs.insert(0, pen.say("opening-cuts"))
    write_paragraphs(pen, paragraphs, room, 10)


def _four_corners(pen: Pen, box: Box, colour: str) -> None:
    """Where four cards meet, three times as large, with the cuts numbered."""
    edge, gap, (across, down) = 1.5 * GUTTER, 3 * MARK_GAP, (box.width / 2, box.height / 2)
    pen.rect(box, colour, radius=1.5)
    with pen.at(*box.centre):
        for turn, reach in (0, across), (90, down):
            with pen.at(0, 0, turn):
                pen.line((-reach, 0, reach, 0), WHITE, 3 * SEAM)
                marks = [(gap - edge, y, edge - gap, y) for y in (-edge, edge)]
                pen.lines(marks, WHITE, 2)
                trims = [(end * edge, y, end * reach, y) for y in (-edge, edge) for end in (-1, 1)]
                pen.dashed(" ".join(map(polyline, trims)), INK, 0.2, 0.7)
        for turn in 0, 90:
            with pen.at(0, 0, turn):
                pen.lines(marks, BLACK, 0.5)
        for number, x, y in ("1", 5 - across, 0), ("2", across - 5, -edge), ("2", across - 5, edge):
            with pen.at(x, y):
                pen.oval(0, 0, 2.4, WHITE, INK)
                lettering(pen, number, 3.4)


def _contents(document: Document, box: Box) -> None:
    """A row for each part: its name, whether it needs card or paper, and its pages."""
    pen, (_, *parts) = document.pen, document.parts.items()
    height = min(13, box.height / len(parts))
    for at, (title, pages) in enumerate(parts):
        row = Box(box.x, box.y + at * height, box.width, height)
        span = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])
        on_card = pages[0] in document.cuts and title != pen.say("booklet")
        stock = pen.say("opening-on-card" if on_card else "opening-on-paper")
        pen.line((row.x, row.y, row.right, row.y), RULE)
        write(pen, title, row._replace(width=row.width - 18, height=height * 0.58), Style(10.5, True, rise=1))
        write(pen, stock, row._replace(y=row.y + height * 0.56, height=height * 0.4), Style(7.5, colour=GREY))
        write(pen, span, row, Style(11, True, align=1, rise=0.5))
