"""The Urbo rulebook. The scorer works its example, and judges each play that it shows."""

from collections.abc import Mapping, Sequence
from functools import partial

from pnp.draw.colour import INK, WHITE, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.kit import Rulebook, example_table
from pnp.layout.book import CREDITS, Book, Figure, Panel, Row, laid_out
from pnp.layout.pieces import POKER, Side
from pnp.urbo.art import SCENE, draw_scene, draw_sign, pictured
from pnp.urbo.cards import cards
from scorer.database.load import Database
from scorer.grid import Cell, extent
from scorer.languages.speaker import Speaker
from scorer.urbo.deck import Card, Deck
from scorer.urbo.game import GAME
from scorer.urbo.guide import passage
from scorer.urbo.score import amount, playable

_CELL = (22.0, 30.0)
# Each caption, and a city. The new card is its last in reading order, and the last card played is at this cell.
_PLAYS = (
    ("place-use", "C2 C5", (1, 1)),
    ("place-intensity", "C2\nS2", (1, 1)),
    ("place-both", "P4 P2\nS4 S2", (1, 2)),
    ("place-mismatch", "P4 P2\nS4 C2", (1, 2)),
    ("place-never", "{}3 {}3", (1, 1)),
    ("place-elsewhere", "C2 C5\nS2", (1, 2)),
)
_HANDS = "player: Ada\nhand: C5 S2\nplayer: Ben\nhand: P6 R4\nplayer: Cy\nhand: R1 P1 P2"


def _cover(deck: Deck) -> Figure:
    uses = [*map(pictured, deck.uses.values())]

    def draw(pen: Pen) -> None:
        for at in range(15):
            use = uses[(at + at // 5 * 2) % len(uses)]
            with pen.at(at % 5 * SCENE[0], at // 5 * SCENE[1]), pen.clipped(Box(0, 0, *SCENE)):
                scene = use.art if isinstance(use.art, str) else "street", use.colour, 4 + at % 3
                pen.stamp(scene, partial(draw_scene, pen, *scene))

    return Figure((5 * SCENE[0], 3 * SCENE[1]), draw)


def _fronts(deck: Deck) -> dict[str, Side]:
    return {piece.alias: piece.front for piece in cards(deck)}


def _spread(sides: Sequence[Side], step: float) -> Figure:
    return laid_out([(side, at * step, 0) for at, side in enumerate(sides)], POKER)


def _pages(book: Book, deck: Deck, database: Database) -> None:
    words = book.pen.words(GAME)
    text, fronts, back = partial(passage, deck=deck, words=words), _fronts(deck), cards(deck)[0].back
    key = [
        Panel(
            _spread([fronts[f"{use.letter}{min(at + 2, len(use.dollars))}"]], 0),
            words.say("use-key", letter=use.letter, name=words.card(use.name)),
        )
        for at, use in enumerate(deck.uses.values())
    ]
    book.section(text("rules-kit"), *(Row(key[at : at + 7], 42) for at in range(0, len(key), 7)))
    some = [*fronts.values()] * 13 * deck.hand
    loan = laid_out([*((back, at, at) for at in (0, 1.5, 3)), (some[13], 80, 3)], POKER)
    hand = _spread(some[2::13][: deck.hand], 14)
    setup = Panel(loan, words.say("setup-loan")), Panel(hand, words.say("setup-hand", hand=deck.hand))
    book.section(text("rules-setup"), Row(setup, 38))
    book.section(text("rules-turn"))
    plays = [_play(database, words, *play) for play in _PLAYS]
    # Where other land uses never touch, a play that is meant as legal may not be. It is then left out.
    rows = [play for play in plays[:3] if play.legal], [play for play in plays[3:] if not play.legal]
    book.section(text("rules-placing"), *(Row(row, 34) for row in rows if row))
    book.section(text("rules-end"))
    _worked_score(book, database, words)
    book.section(text("rules-challenges"), keep=CREDITS)


def _play(database: Database, words: Speaker, id: str, text: str, last: Cell) -> Panel:
    state, deck = example_table(GAME, text.format(*database.deck(GAME).never_touch), database)
    new = max(state.city)
    before = state._replace(city={cell: card for cell, card in state.city.items() if cell != new}, last=last)
    legal = new in playable(state.city[new], before, deck)
    return Panel(_city(state.city, deck, last, new, words), words.say(id), legal)


def _city(city: Mapping[Cell, Card], deck: Deck, last: Cell, new: Cell, words: Speaker) -> Figure:
    rows, columns = map(len, extent(city))

    def draw(pen: Pen) -> None:
        for cell, card in city.items():
            use = deck.uses[card.use]
            ink = readable_on(pen.tint(use.colour))
            with pen.at((cell[1] - 1 + (2 - columns) / 2) * _CELL[0], (cell[0] - 1 + (2 - rows) / 2) * _CELL[1]):
                face = Box(0, 0, *_CELL).grown(-0.7)
                pen.rect(face, use.colour, INK, 2)
                write(pen, str(card.intensity), Box(0, 0.5, _CELL[0], 14), centred(30, colour=ink))
                draw_sign(pen, use, 7.2, 13.8, 7.6, ink)
                if cell == new:
                    pen.outline(face, INK, 1.4, 2)
                if cell in (last, new):
                    pen.rect((2.5, 22.4, 17, 6.2), WHITE, INK, 3)
                    write(
                        pen,
                        words.say("last-card" if cell == last else "new-card"),
                        Box(2.5, 22.4, 17, 6.2),
                        centred(13),
                    )

    return Figure((2 * _CELL[0], 2 * _CELL[1]), draw)


def _worked_score(book: Book, database: Database, words: Speaker) -> None:
    state, deck = example_table(GAME, _HANDS, database)
    score, fronts = GAME.score(state, deck), _fronts(deck)
    hands = [
        Panel(
            _spread([fronts[card.name] for card in player.hand], 66),
            words.say(
                "example-hand",
                player=player.name,
                count=result.total,
                amounts=[words.say("card-amount", amount=amount(card, state, deck)) for card in player.hand],
                dollars=words.say("card-amount", amount=result.lines[1].points),
            ),
            share=len(player.hand),
        )
        for player, result in zip(state.players, score.results, strict=True)
    ]
    book.section(words.passage("rules-example"), Row(hands, 33))
    book.paragraph(f"**{words(score.outcome)}**", align=0.5)


RULEBOOK = Rulebook(_pages, _cover)
