"""The Rome rulebook. The scorer works its example, and judges each city that it shows."""

from collections.abc import Collection, Mapping
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.colour import INK, WHITE, lighter
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, lettering, write
from pnp.kit import Rulebook, example_table
from pnp.layout.book import Book, Figure, Panel, Row, grid_figure, in_rows, laid_out
from pnp.layout.pieces import POKER, Piece, Side
from pnp.rome import figures, icons
from pnp.rome.art import PICTURE, draw_building
from pnp.rome.cards import cards
from pnp.rome.cover import cover
from pnp.rome.effects import MAIN, MORE, Term, draw_legend
from pnp.rome.ornament import PARCHMENT, inscribed
from pnp.rome.pieces import STRIP, TOKEN, extras, space_of
from scorer.database.load import Database
from scorer.grid import Cell
from scorer.languages.speaker import Speaker
from scorer.results import Part
from scorer.rome.deck import DECKS, Building, Deck
from scorer.rome.game import GAME
from scorer.rome.guide import building_table, check_emissaries, passage
from scorer.rome.state import Player
from scorer.rome.temples import condition
from scorer.views import Topic

_TILE = Box(0, 0, 54, 52)
EXAMPLE = """player: Ada
coins: 7
influence tokens: 5
point tokens: 4
influence cards: 6
farm      R2     arena aqueduct
concordia market R3    R3
R3        R3     baths sculptor
aqueduct  school R4    university
"""
_KEY = {
    "cost": "R4",
    "aqueduct": "aqueduct",
    "public": "market",
    "production": "kiln",
    "temple": "vesta",
    "influence": "influence-3",
}
# Each caption, a city, and its new building.
_BUILDS = (
    ("place-beside", "farm R2\n. market", (2, 2)),
    ("place-replace", "aqueduct R2\n. market", (1, 1)),
    ("place-corner", "farm R2 .\n. . market", (2, 3)),
    ("place-wide", "farm R2 market R3 kiln", (1, 5)),
    ("place-aqueducts", "aqueduct farm R2 aqueduct", (1, 4)),
)
_PLACING_RULES = ("detached", "too-large", "aqueducts-in-line")
_EMISSARIES = {"orange": 0, "purple": 2, "brown": 4}  # Each one's space, from the emperor.
_COST = 3  # Of the building that the second of them wants.


def _picture(pen: Pen, deck: Deck, building: Building) -> None:
    if building.art:
        draw_art(pen, building.art, Box(0, 0, *PICTURE))
    else:
        draw_building(pen, deck, building)


def _tile(deck: Deck, building: Building, is_new: bool, pen: Pen) -> None:
    """A card, reduced to its colour, its name, its picture and its value."""
    ground = pen.ground(deck.colour(building))
    pen.rect(_TILE.grown(-0.6), ground, INK, 2)
    name = pen.words(GAME).card(building.name)
    write(pen, name, Box(2, 1, 50, 13), inscribed(pen, 21, ground))
    pen.place(("small picture", building.id), partial(_picture, pen, deck, building), 2, 14)
    if building.value:
        pen.oval(43, 22, 8, WHITE, INK)
        write(pen, str(building.value), Box(35, 14, 16, 16), centred(33))
    if is_new:
        pen.outline(_TILE, INK, 3.4, 2)


def _city(city: Mapping[Cell, Building], deck: Deck, new: Cell | None = None, room: Cell | None = None) -> Figure:
    tiles = {cell: partial(_tile, deck, building, cell == new) for cell, building in city.items()}
    return grid_figure(tiles, (_TILE.width, _TILE.height), room)


def _scored_figure(buildings: Mapping[Cell, Building], deck: Deck, cells: Collection[Cell]) -> Figure:
    """A plain map that lights these cells."""

    def draw(pen: Pen) -> None:
        for (row, column), building in buildings.items():
            box, lit = Box(column * 10 - 10, row * 8 - 8, 10, 8).grown(-0.3), (row, column) in cells
            pen.rect(box, lighter(deck.colour(building), 0 if lit else 0.85), INK if lit else None, 1)
            if lit and building.value:
                write(pen, str(building.value), box, centred(15))
            elif lit and building.colour:
                with pen.at(*box.centre, scale=0.68):
                    icons.public(pen, deck, building.colour)

    return Figure((40, 32), draw)


def _strip_figure(side: Side, deck: Deck, emissaries: Mapping[str, int]) -> Figure:
    """An action strip, with each colour's emissary below its space."""

    def draw(pen: Pen) -> None:
        side.draw(pen, 0)
        pen.outline(Box(0, 0, *STRIP), INK, 0.3)
        for colour, space in emissaries.items():
            with pen.at(space_of(space).centre[0], STRIP[1] + 15, scale=1.1):
                figures.emissary(pen, deck, deck.player_colours[colour])

    return Figure((STRIP[0], STRIP[1] + 15), draw)


def _standees_figure(deck: Deck) -> Figure:
    emissaries = (partial(figures.emissary, deck=deck, toga=colour) for colour in deck.player_colours.values())
    row = [*emissaries, partial(figures.emperor, deck=deck), partial(figures.standard, deck=deck)]

    def draw(pen: Pen) -> None:
        for at, figure in enumerate(row):
            with pen.at(6 + 12 * at, 21):
                figure(pen)

    return Figure((12 * len(row), 21), draw)


def _strips_figure(side: Side, deck: Deck) -> Figure:
    strips = laid_out([(side, 22 + at, 4.5 - at) for at in (0, 1.5, 3)], STRIP)

    def draw(pen: Pen) -> None:
        with pen.at(10, 34, scale=1.6):
            figures.emperor(pen, deck)
        strips.draw(pen)

    return Figure(strips.size, draw)


def _pages(book: Book, deck: Deck, database: Database) -> None:
    check_emissaries(deck)
    words = book.pen.words(GAME)
    text, pieces = partial(passage, deck=deck, words=words), cards(deck)
    fronts = {piece.alias: piece.front for piece in pieces}
    shown = {id: fronts[name] for id, name in _KEY.items() if name in fronts}
    key = [Panel(laid_out([(front, 0, 0)], POKER), words.say(f"key-{id}")) for id, front in shown.items()]
    tokens = {piece.alias: piece.front for piece in extras(deck) if piece.size == TOKEN}
    supply = laid_out([(side, at * 20, 0) for at, side in enumerate(tokens.values())], TOKEN)
    small = [
        Panel(supply, words.say("key-tokens"), share=1.7),
        Panel(_standees_figure(deck), words.say("key-standees")),
    ]
    book.section(text("rules-kit"), *in_rows(key, 3, 53), Row(small, 19))
    book.section(words.passage("rules-icons"), *_legend(deck, book.narrow))
    panels = _setup(deck, pieces, words)
    book.section(text("rules-setup"), Row([_deck_one(deck, words), *panels[:1]], 52), Row(panels[1:], 34))
    book.section(text("rules-round"))
    book.section(text("rules-turn"), Row([_strip(deck, words)], 36))
    builds = [_build(database, words, *build) for build in _BUILDS]
    book.section(text("rules-placing"), Row(builds[:3], 32), Row(builds[3:], 16))
    book.section(text("rules-scoring"))
    _worked_score(book, database, words)
    book.section(text("rules-two"))
    book.section(Topic(words.say("rules-buildings"), [], table=building_table(deck, words)))


def _legend(deck: Deck, narrow: bool) -> list[Row]:
    """In a booklet it comes in two halves, so that its words stay large enough."""

    def row(terms: Mapping[str, Term], columns: int, height: float) -> Row:
        box = Box(0, 0, 27 * columns if narrow else 37.5 * columns, 7.6 * -(-len(terms) // columns))
        figure = Figure((box.width, box.height), partial(draw_legend, terms, deck, box=box, columns=columns))
        return Row([Panel(figure, "")], height)

    return [row(MAIN, 2, 110), row(MORE, 2, 42)] if narrow else [row(MAIN | MORE, 4, 54)]


def _setup(deck: Deck, pieces: list[Piece], words: Speaker) -> list[Panel]:
    decks = filter(None, ([piece for piece in pieces if piece.pile == name] for name in DECKS))
    piles = [
        (side, at * 68, y)
        for at, pile in enumerate(decks)
        for side, y in ((pile[0].back, 0), (pile[len(pile) * (at + 1) // 5].front, 93))
    ]
    colour = next(iter(deck.player_colours))
    city = [(piece.front, at * POKER[0], 0) for at, piece in enumerate(p for p in pieces if p.pile == colour)]
    whose = words.say("setup-city", player=words.say(f"colour-{colour}").capitalize())
    panels = [Panel(laid_out(piles, POKER), words.say("setup-decks"), share=1.7)] if piles else []
    panels.append(Panel(_strips_figure(extras(deck)[0].front, deck), words.say("setup-strips"), share=1.15))
    return panels + ([Panel(laid_out(city, POKER), whose, share=0.9)] if city else [])


def _deck_one(deck: Deck, words: Speaker) -> Panel:
    """Deck I pulled apart: packets of buildings, each above an influence card."""
    depths = [*deck.standard.influence]
    counts = [depth - above for above, depth in zip([0, *depths], depths, strict=False)]
    leaf, gap, red = 0.9, 6.2, deck.deck_colours[DECKS[0]]

    def card(pen: Pen, x: float, y: float, colour: str) -> None:
        outline = x, y + 5, x + 9, y, x + 37, y, x + 28, y + 5
        pen.paint(polyline(outline) + " h", colour, PARCHMENT, 0.35)

    def draw(pen: Pen) -> None:
        y = leaf * sum(counts) + 2 * gap * len(counts) - gap
        for count, value in reversed([*zip(counts, deck.standard.influence.values(), strict=True)]):
            card(pen, 22, y, deck.deck_colours["IV"])
            with pen.at(60, y + 2.5):
                icons.laurel(pen, deck)
                lettering(pen, str(value), 5)
            y -= gap
            with pen.at(5, y + 3.4 - leaf * count / 2):
                lettering(pen, str(count), 7)
            for _ in range(count):
                card(pen, 10, y, red)
                y -= leaf
            y -= gap

    size = 66, leaf * sum(counts) + 2 * gap * len(counts) + 2
    return Panel(Figure(size, draw), words.say("setup-stack"))


def _strip(deck: Deck, words: Speaker) -> Panel:
    order, prices = deck.pieces.strips[0], deck.prices
    has = {colour: (order[: at + 1].count("B"), order[: at + 1].count("C")) for colour, at in _EMISSARIES.items()}
    names = {colour: words.say(f"colour-{colour}").capitalize() for colour in has}
    lines = [
        words.say("strip-turn", player=names[colour], place=_EMISSARIES[colour] + 1, bricks=bricks, cogs=cogs)
        for colour, (bricks, cogs) in has.items()
    ]
    buyer = [*has][1]
    bricks, cogs = max(0, _COST - has[buyer][0]), max(0, prices.cogs_to_produce - has[buyer][1])
    coins = bricks * prices.brick_price + cogs * prices.cog_price
    lines.append(words.say("strip-buy", player=names[buyer], cost=_COST, bricks=bricks, cogs=cogs, coins=coins))
    return Panel(_strip_figure(extras(deck)[0].front, deck, _EMISSARIES), "\n".join(lines))


def _build(database: Database, words: Speaker, id: str, text: str, new: Cell) -> Panel:
    state, deck = example_table(GAME, f"player: Ada\n{text}", database)
    problems = GAME.verify(state, deck, GAME.score(state, deck), 0).illegal
    legal = not any(problem.rule in _PLACING_RULES for problem in problems)
    size = (2, 3) if "\n" in text else (1, 5)
    return Panel(_city(state.players[0].city, deck, new, size), words.say(id), legal)


def _worked_score(book: Book, database: Database, words: Speaker) -> None:
    state, deck = example_table(GAME, EXAMPLE, database)
    player, result = state.players[0], GAME.score(state, deck).results[0]
    heading, intro, *_ = words.passage(
        "rules-example",
        player=player.name,
        coins=player.coins,
        tokens=player.influence_tokens,
        points=player.point_tokens,
        cards=[*(player.influence_cards or ())],
    )
    areas = result.lines[0].parts
    reasons = {line.id: words(line.reason) for line in result.lines}
    reasons["residential"] = " + ".join(str(area.points) for area in areas)
    temple_rules = (building.scores for building in player.city.values() if building.scores)
    reasons["temples"] = " ".join(words(condition(rule)) for rule in temple_rules).removesuffix(".")
    lines = [
        f"- {words(line.label)}: **{line.points}**" + ("" if why in ("", str(line.points)) else f" ({why})")
        for line, why in zip(result.lines, reasons.values(), strict=True)
    ]
    total = f"**{words.say('total')}: {result.total}**"
    maps = [Panel(_scored_figure(player.city, deck, area.cells), _area(area, player, words)) for area in areas]
    book.section(Topic(heading, [*intro, *lines, total]), *in_rows(maps, 4, 17), beside=_city(player.city, deck))


def _area(area: Part, player: Player, words: Speaker) -> str:
    buildings = [player.city[cell] for cell in area.cells]
    values, colours = [b.value for b in buildings if b.value], {b.colour for b in buildings if b.colour}
    return words.say("example-area", values=values, colours=len(colours), points=area.points)


RULEBOOK = Rulebook(_pages, cover)
