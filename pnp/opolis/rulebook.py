"""The rulebook. The scorer works its example, and judges each card that it shows on the grid."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle, product

from pnp.draw.colour import GREY, INK, WHITE, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.kit import Rulebook
from pnp.layout.book import Book, Figure, Panel, Row, in_rows, laid_out
from pnp.layout.pieces import POKER, Piece
from pnp.opolis.art import HEIGHT, WIDTH, builder, draw_blocks, origin, road_path
from pnp.opolis.cards import cards
from pnp.opolis.condition_side import notes_on
from pnp.opolis.icons import draw_zone_sign
from pnp.opolis.marks import BLOCK, usual_ruleset
from scorer.database.load import Database
from scorer.grid import Cell, extent, square, trimmed
from scorer.languages.speaker import Speaker
from scorer.opolis.block_notation import parse_block
from scorer.opolis.blocks import Face, Grid
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Card, Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import card_text, passage
from scorer.opolis.position import START, Position
from scorer.opolis.ruleset import zone_name
from scorer.opolis.score import score as score_of
from scorer.opolis.state import Move, State
from scorer.results import Line
from scorer.views import Topic

_FACE = Box(-WIDTH, -HEIGHT, *POKER[::-1])
# A game that was played out with the retail pairing.
CONDITIONS = (5, 7, 12)
CITY = """
.   .   .   Ces Iew Rew Isw
Rew Cew Inw Cns P   P   Cns
Isw P   P   Rns P   P   Cns
Rnw P   P   Rne Rew Rsw Ins
Cew Iew Cnw P   Ins Ins Ins
.   .   Iew Cew Rnw Rns Cns
"""
# Its two middle columns are the box's front.
_COVER = """
Ies Rew Rsw Ies
Rns P   Cns Rns
Cnw Ces Rnw Cne
P   Ins P   Iew
"""
_MOST_CARDS_SHOWN = 20
# Each caption, the second card's top-left block and its turn, and whether it is tucked under.
_PLACINGS = (
    ("place-side", (2, 3), 0, False),
    ("place-cover", (2, 2), 0, False),
    ("place-turned", (3, 1), 180, False),
    ("place-corner", (3, 3), 0, False),
    ("place-upright", (1, 3), 90, False),
    ("place-under", (2, 2), 0, True),
)


def _size(grid: Grid) -> tuple[float, float]:
    rows, columns = extent(grid)
    return len(columns) * WIDTH, len(rows) * HEIGHT


def city_figure(grid: Grid, deck: Deck) -> Figure:
    return Figure(_size(grid), lambda pen: draw_blocks(pen, grid, deck.ruleset, builder(pen, deck)))


def _flat(pen: Pen, grid: Grid, deck: Deck, lit: Collection[Cell]) -> None:
    """Only the zones and roads, which read at any size. Blocks that are not `lit` are pale, with no sign."""
    for cell, block in grid.items():
        zone, (x, y) = deck.ruleset.zones[block.zone], origin(cell)
        pen.rect((x, y, *BLOCK), lighter(zone.colour, 0 if cell in lit else 0.65), WHITE)
        if cell in lit:
            with pen.at(x + 9.5, y + 6.8, scale=1.15):
                draw_zone_sign(pen, zone)
    for cell, block in grid.items():
        if block.sides:
            shade = lighter(deck.ruleset.networks[block.network].colour, 0 if cell in lit else 0.65)
            pen.paint(road_path(block.sides, 9), None, shade, 6, origin(cell))


def _placing_figure(deck: Deck, faces: Sequence[Face], cell: Cell, turn: int, under: bool) -> Figure:
    """The city's first card, pale, and a second with its top-left block at this cell."""
    width, height = POKER if turn % 180 else POKER[::-1]
    new = Box(*origin(cell), width, height)
    cards = [(faces[0], Box(0, 0, *POKER[::-1]), 0), (faces[1], new, turn)]
    size = 4 * WIDTH + 6, 4 * HEIGHT + 6  # The same for all, so that cards keep one size.
    spare = size[0] - max(new.right, 2 * WIDTH), size[1] - max(new.bottom, 2 * HEIGHT)

    def draw(pen: Pen) -> None:
        for face, box, angle in cards[::-1] if under else cards:
            grid = dict(zip(square(START), face, strict=True))
            with pen.at(spare[0] / 2, spare[1] / 2), pen.at(*box.centre, angle):
                with pen.at(_FACE.x, _FACE.y):
                    _flat(pen, grid, deck, grid if box is new else ())
                pen.outline(_FACE, INK if box is new else GREY, 1.8 if box is new else 1)

    return Figure(size, draw)


def _scored_figure(grid: Grid, deck: Deck, line: Line) -> Figure:
    """A plain map that lights the blocks behind one line of the score, and numbers the roads."""
    numbered: Sequence[Cell] = (
        [part.cells[len(part.cells) // 2] for part in line.parts] if line.id[:-1] in deck.ruleset.networks else ()
    )

    def draw(pen: Pen) -> None:
        _flat(pen, grid, deck, line.cells)
        for cell in () if numbered else line.cells:
            pen.outline(Box(*origin(cell), *BLOCK), INK, 1.6)
        for number, cell in enumerate(numbered, 1):
            spot = Box(*origin(cell), *BLOCK)
            pen.paint(ellipse(*spot.centre, 14, 14), WHITE, INK, 1.5)
            write(pen, str(number), spot, centred(58))

    return Figure(_size(grid), draw)


def _grid(text: str, deck: Deck) -> Grid:
    rows = enumerate(text.strip().splitlines(), 1)
    words = {(r, c): word for r, row in rows for c, word in enumerate(row.split(), 1) if word != "."}
    return {cell: parse_block(deck.ruleset, word) for cell, word in words.items()}


def _has_usual_blocks(deck: Deck) -> bool:
    return deck.ruleset.printable_blocks() == usual_ruleset().printable_blocks()


def _cover(deck: Deck) -> Figure:
    if _has_usual_blocks(deck):
        return city_figure(_grid(_COVER, deck), deck)
    corners = product((1, 3), (1, 3))
    laid = (Move(card, *corner, False).lays(deck) for corner, card in zip(corners, cycle(deck.cards)))
    return city_figure({cell: block for card in laid for cell, block in card.items()}, deck)


def _finished_game(deck: Deck, numbers: list[int]) -> State:
    """For another ruleset, the city comes from playing the other cards in order, each where it scores most."""
    state = State(deck.ruleset, {}, [deck.cards[number] for number in numbers])
    if _has_usual_blocks(deck):
        return state._replace(blocks=_grid(CITY, deck))
    faces = [deck.face_behind(back, deck.pairings[0]) for back in deck.cards if back not in numbers]
    position, totals = Position.dealt(deck, state, faces[:_MOST_CARDS_SHOWN]), Totals(state)
    while moves := position.legal_moves():
        position = position.play(max(zip(totals.of_moves(position, moves), moves, strict=True))[1])
    return state._replace(blocks=trimmed(position.state.blocks))


def _pages(book: Book, deck: Deck, database: Database) -> None:
    words = book.pen.words(game_of(deck.ruleset))
    if deck.ruleset.second_hand:  # No card is pictured, since none is printed.
        book.section(passage("rules-kit", deck, words), Row(_zone_key(deck, words), 20))
        for id in "setup", "turn", "placing", "scoring":
            book.section(passage(f"rules-{id}", deck, words))
    else:
        _illustrated(book, deck, words)
    book.section(passage("rules-terms", deck, words))
    conditions = [_condition(card, words) for card in deck.cards.values()]
    book.section(Topic(words.say("rules-conditions"), conditions))


def _illustrated(book: Book, deck: Deck, words: Speaker) -> None:
    text = partial(passage, deck=deck, words=words)
    pieces = dict(zip(deck.cards, cards(deck, deck.pairings[0]), strict=True))
    numbers = [*CONDITIONS] if deck.cards.keys() >= {*CONDITIONS} else [*deck.cards][:CONDITIONS_IN_PLAY]
    state = _finished_game(deck, numbers)
    aside = laid_out([(pieces[number].back, at * 67, 0) for at, number in enumerate(numbers)], POKER)
    others = [piece for number, piece in pieces.items() if number not in numbers] * 5

    book.section(text("rules-kit"), Row(_key(others[0], deck, words), 27))
    target = words.say("setup-target", numbers=[card.target for card in state.conditions], target=state.target)
    pile = laid_out([*((others[1].front, at, at) for at in (0, 1.5, 3)), (others[2].front, 3, 76)], POKER)
    hand = laid_out([(piece.front, at * 14, at * 26) for at, piece in enumerate(others[5:8] or others)], POKER)
    setup = (Panel(aside, target, share=2), Panel(pile, words.say("setup-deck")), Panel(hand, words.say("setup-hand")))
    book.section(text("rules-setup"), Row(setup, 39))
    book.section(text("rules-turn"))
    placings = _placings(deck, words)
    book.section(text("rules-placing"), Row(placings[:3], 36), Row(placings[3:], 36))
    book.section(text("rules-scoring"))
    _worked_score(book, state, deck, words)


def _condition(card: Card, words: Speaker) -> str:
    text = " ".join([card_text(card, words).replace("\n", " "), *notes_on(card, words)])
    return f"**#{card.number} {words.card(card.name)}.** {text}"


def _key(piece: Piece, deck: Deck, words: Speaker) -> list[Panel]:
    return [
        Panel(laid_out([(piece.front, 0, 0)], POKER), words.say("city-side"), share=1.7),
        Panel(laid_out([(piece.back, 0, 0)], POKER), words.say("condition-side"), share=1.15),
        *_zone_key(deck, words),
    ]


def _zone_key(deck: Deck, words: Speaker) -> list[Panel]:
    panels = []
    for name, zone in deck.ruleset.zones.items():
        block = deck.ruleset.block(name, "ew", zone.networks[0]) if zone.networks else deck.ruleset.block(name)
        caption = words.say("zone-key", letter=zone.letter, zone=zone_name(name))
        panels.append(Panel(city_figure({START: block}, deck), caption))
    return panels


def _placings(deck: Deck, words: Speaker) -> list[Panel]:
    number = next(iter(deck.cards))
    spots = Position.dealt(deck, State(deck.ruleset, {}, []), [number]).play(Move(number, *START, False)).spots()
    faces, panels = [card.face for card in deck.cards.values()][:2], []
    for id, cell, turn, under in _PLACINGS:
        legal = cell in spots and turn % 180 == 0 and not under
        panels.append(Panel(_placing_figure(deck, faces, cell, turn, under), words.say(id), legal))
    return panels


def _worked_score(book: Book, state: State, deck: Deck, words: Speaker) -> None:
    score = score_of(state, deck)
    lines = score.results[0].lines
    topic = words.passage("rules-example", conditions=[card.number for card in state.conditions], target=score.target)
    topic = topic._replace(paragraphs=[*topic.paragraphs, *(_condition(card, words) for card in state.conditions)])
    sums = " ".join(f"{'−' if line.points < 0 else '+'} {abs(line.points)}" for line in lines).removeprefix("+ ")
    total = f"{words.say('example-sum', sum=sums, total=score.results[0].total)}\n**{words(score.outcome)}**"
    maps = []
    for line in lines:
        caption = f"{words.say('line-points', label=line.label, points=line.points)}\n{words(line.reason)}"
        maps.append(Panel(_scored_figure(state.blocks, deck, line), caption))
    whole = Row([Panel(city_figure(state.blocks, deck), total)], 78)
    book.section(topic, whole, *in_rows(maps, (len(maps) + 1) // 2, 24))


RULEBOOK = Rulebook(_pages, _cover)
