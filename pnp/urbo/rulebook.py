"""The Urbo rulebook. The scorer works its example, and judges each play that it shows."""

from collections.abc import Sequence
from functools import partial

from pnp.draw.colour import INK, WHITE
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.kit import Rulebook, example_table
from pnp.layout.book import Book, Figure, Panel, Row, grid_figure, in_rows, laid_out
from pnp.layout.pieces import POKER, Side
from pnp.urbo.cards import cards
from pnp.urbo.cover import COVER, draw_cover
from pnp.urbo.signs import draw_sign, ground_for_ink
from scorer.database.load import Database
from scorer.facts import Fact
from scorer.grid import Cell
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
    return Figure(COVER, lambda pen: pen.stamp("cover", partial(draw_cover, pen, deck)))


def _fronts(deck: Deck) -> dict[str, Side]:
    return {piece.alias: piece.front for piece in cards(deck)}


def _spread(sides: Sequence[Side], step: float) -> Figure:
    return laid_out([(side, at * step, 0) for at, side in enumerate(sides)], POKER)


def _pages(book: Book, deck: Deck, database: Database) -> None:
    words = book.pen.words(GAME)
    text, fronts, back = partial(passage, deck=deck, words=words), _fronts(deck), cards(deck)[0].back
    key = []
    for at, use in enumerate(deck.uses.values()):
        front = fronts[f"{use.letter}{min(at + 2, len(use.dollars))}"]
        key.append(Panel(_spread([front], 0), words.say("use-key", letter=use.letter, name=words.card(use.name))))
    book.section(text("rules-kit"), *in_rows(key, 7, 42))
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
    book.section(text("rules-challenges"))


def _play(database: Database, words: Speaker, id: str, text: str, last: Cell) -> Panel:
    state, deck = example_table(GAME, text.format(*database.deck(GAME).never_touch), database)
    new = max(state.city)
    before = state._replace(city={cell: card for cell, card in state.city.items() if cell != new}, last=last)
    legal = new in playable(state.city[new], before, deck)
    labels = {new: words.say("new-card"), last: words.say("last-card")}
    tiles = {cell: partial(_tile, card, deck, labels.get(cell), cell == new) for cell, card in state.city.items()}
    return Panel(grid_figure(tiles, _CELL, (2, 2)), words.say(id), legal)


def _tile(card: Card, deck: Deck, label: str | None, is_new: bool, pen: Pen) -> None:
    """A card, reduced to its colour, its intensity and its sign."""
    use, face, plate = deck.uses[card.use], Box(0, 0, *_CELL).grown(-0.7), Box(2.5, 22.4, 17, 6.2)
    pen.rect(face, ground_for_ink(use.colour), INK, 2)
    write(pen, str(card.intensity), Box(0, 0.5, _CELL[0], 14), centred(30, display="urbo"))
    draw_sign(pen, use, 7.2, 13.8, 7.6, INK)
    if is_new:
        pen.outline(face, INK, 1.4, 2)
    if label:
        pen.rect(plate, WHITE, INK, 3)
        write(pen, label, plate, centred(14, display="urbo"))


def _worked_score(book: Book, database: Database, words: Speaker) -> None:
    state, deck = example_table(GAME, _HANDS, database)
    score, fronts = GAME.score(state, deck), _fronts(deck)
    hands = []
    for player, result in zip(state.players, score.results, strict=True):
        amounts = [Fact("card-amount", amount=amount(card, state, deck)) for card in player.hand]
        dollars = Fact("card-amount", amount=result.lines[1].points)
        caption = words.say("example-hand", player=player.name, count=result.total, amounts=amounts, dollars=dollars)
        hands.append(Panel(_spread([fronts[card.name] for card in player.hand], 66), caption, share=len(player.hand)))
    (low, winner), (high, other) = sorted((result.lines[1].points, result.player) for result in score.results[:2])
    totals = {"low": Fact("card-amount", amount=low), "high": Fact("card-amount", amount=high)}
    why = [words.say("example-outcome", winner=winner, other=other, **totals)] if low < high else []
    topic = words.passage("rules-example")
    topic = topic._replace(paragraphs=[*topic.paragraphs, *why, f"**{words(score.outcome)}**"])
    book.section(topic, Row(hands, 33, together=True))


RULEBOOK = Rulebook(_pages, _cover)
