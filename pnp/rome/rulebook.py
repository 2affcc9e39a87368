"""The Rome rulebook. The scorer works its example, and judges each city that it shows."""

from collections.abc import Collection, Mapping
from functools import partial
from itertools import cycle, product

from pnp.draw.colour import INK, WHITE, lighter, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.kit import Rulebook, example_table
from pnp.layout.book import Book, Figure, Panel, Row, grid_figure, in_rows, laid_out
from pnp.layout.pieces import POKER, Piece, Side
from pnp.rome import icons
from pnp.rome.architecture import PICTURE
from pnp.rome.art import draw_building
from pnp.rome.cards import cards, draw_picture
from pnp.rome.effects import MAIN, MORE, draw_legend
from pnp.rome.pieces import STRIP, TOKEN, extras, space_of
from scorer.database.load import Database
from scorer.grid import Cell
from scorer.languages.speaker import Speaker
from scorer.results import Part
from scorer.rome.deck import DECKS, Building, Deck
from scorer.rome.game import GAME
from scorer.rome.guide import building_table, passage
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
_COVER = ("ceres", "concordia", "pomona", "market", "colosseum", "R4", "aqueduct", "forum", "harbour")
_COST = 3  # Of the building that the second of them wants.


def _tile(deck: Deck, building: Building, is_new: bool, pen: Pen) -> None:
    """A card, reduced to its colour, its name, its picture and its value."""
    ground = pen.ground(deck.colour(building))
    pen.rect(_TILE.grown(-0.6), ground, INK, 2)
    name = pen.words(GAME).card(building.name)
    write(pen, name, Box(2, 1, 50, 13), centred(21, colour=readable_on(pen.tint(ground))))
    pen.place(("small picture", building.id), partial(draw_picture, pen, deck, building, Box(0, 0, *PICTURE)), 2, 14)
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

    return Figure((40, 32), draw)


def _strip_figure(side: Side, deck: Deck, emissaries: Mapping[str, int]) -> Figure:
    """An action strip, with each colour's emissary below its space."""

    def draw(pen: Pen) -> None:
        side.draw(pen, 0)
        pen.outline(Box(0, 0, *STRIP), INK, 0.3)
        for colour, space in emissaries.items():
            with pen.at(space_of(space).centre[0], STRIP[1] + 2, scale=1.7):
                icons.figure(pen, deck.player_colours[colour])

    return Figure((STRIP[0], STRIP[1] + 11), draw)


def _stack_figure(side: Side, emperor: Side) -> Figure:
    strips = laid_out([(side, 22 + at, 4.5 - at) for at in (0, 1.5, 3)], STRIP)

    def draw(pen: Pen) -> None:
        laid_out([(emperor, 0, 9)], TOKEN).draw(pen)
        strips.draw(pen)

    return Figure(strips.size, draw)


def _cover(deck: Deck) -> Figure:
    buildings = [deck.buildings[id] for id in _COVER if id in deck.buildings] or [*deck.buildings.values()]

    def draw(building: Building, pen: Pen) -> None:
        pen.stamp(("picture", building.id), partial(draw_building, pen, deck, building))

    pictures = [partial(draw, building) for building in buildings]
    return grid_figure(dict(zip(product((1, 2, 3), (1, 2, 3)), cycle(pictures))), PICTURE)


def _pages(book: Book, deck: Deck, database: Database) -> None:
    words = book.pen.words(GAME)
    text, pieces = partial(passage, deck=deck, words=words), cards(deck)
    fronts = {piece.alias: piece.front for piece in pieces}
    shown = {id: fronts[name] for id, name in _KEY.items() if name in fronts}
    key = [Panel(laid_out([(front, 0, 0)], POKER), words.say(f"key-{id}")) for id, front in shown.items()]
    tokens = {piece.alias: piece.front for piece in extras(deck) if piece.size == TOKEN}
    supply = laid_out([(side, at * 20, 0) for at, side in enumerate(tokens.values())], TOKEN)
    book.section(text("rules-kit"), *in_rows(key, 3, 53), Row([Panel(supply, words.say("key-tokens"))], 11))
    legend = Figure((150, 50), partial(draw_legend, MAIN | MORE, deck, box=Box(0, 0, 150, 50), columns=4))
    book.section(words.passage("rules-icons"), Row([Panel(legend, "")], 58))
    book.section(text("rules-setup"), Row(_setup(deck, pieces, tokens["emperor"], words), 52))
    book.section(text("rules-round"))
    book.section(text("rules-turn"), Row([_strip(deck, words)], 36))
    builds = [_build(database, words, *build) for build in _BUILDS]
    book.section(text("rules-placing"), Row(builds[:3], 32), Row(builds[3:], 16))
    book.section(text("rules-scoring"))
    _worked_score(book, database, words)
    book.section(text("rules-two"))
    book.topics([Topic(words.say("rules-buildings"), [], table=building_table(deck, words))], 7.5)


def _setup(deck: Deck, pieces: list[Piece], emperor: Side, words: Speaker) -> list[Panel]:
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
    panels.append(Panel(_stack_figure(extras(deck)[0].front, emperor), words.say("setup-strips"), share=1.15))
    return panels + ([Panel(laid_out(city, POKER), whose, share=0.9)] if city else [])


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


RULEBOOK = Rulebook(_pages, _cover)
