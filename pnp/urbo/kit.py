"""Urbo's kit: its cards, aids and score sheets."""

from pnp.draw.pen import Pen
from pnp.kit import Kit, Rulebook
from pnp.layout.flow import SMALL, Flow
from pnp.urbo.blocks import TILE, draw_tile
from pnp.urbo.cards import aid, cards
from pnp.urbo.cover import draw_wordmark
from scorer.urbo.deck import Deck
from scorer.urbo.game import GAME
from scorer.urbo.guide import most_players, recommended_players
from scorer.urbo.notation import parse_card
from scorer.urbo.state import State

_RESULTS = ("sheet-cards", "sheet-dollars", "sheet-place")


def _seats(deck: Deck) -> int:
    return min(max(most_players(deck), 2), 12)


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    words = flow.pen.words(GAME)
    head = [*map(words.say, ("player", "sheet-hand", *_RESULTS))]
    flow.table([head, *[[""] * 5] * _seats(deck)], (24, 37, 15, 14, 10), least=7.5)
    letters = [f"{use.letter} {words.card(use.name)}" for use in deck.uses.values()]
    flow.text(words.say("sheet-help", letters=letters), SMALL)
    flow.grid(flow.take(flow.room), 14, 14)


def _pad(flow: Flow, deck: Deck) -> None:
    words, seats = flow.pen.words(GAME), _seats(deck)
    games = int(flow.room / ((seats + 1) * 6 + 3))
    height = (flow.room / games - 3) / (seats + 1)
    for number in range(1, games + 1):
        head = [f"{words.say('game-number', number=number)}: {words.say('player')}", *map(words.say, _RESULTS)]
        flow.table([head, *[[""] * 4] * seats], (3, 1, 1, 1), height)
        flow.y += 1


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    card = parse_card(text, deck, retail=True)
    draw_tile(pen, deck.uses.get(card.use), card.intensity)


def _accent(deck: Deck) -> str:
    return [*deck.uses.values()][-1].colour


def _rulebook() -> Rulebook[Deck]:
    from pnp.urbo.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=lambda deck: [aid(deck)] * recommended_players(deck),
    tile=_tile,
    tile_size=TILE,
    labelled_tiles=True,
    blank_sheet=_blank_sheet,
    pad=_pad,
    accent=_accent,
    most_players=recommended_players,
    rulebook=_rulebook,
    wordmark=draw_wordmark,
)
