"""Deals legal Sprawlopolis games, from sprawling to heavily overlapped."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from scorer.grid import Cell, square
from scorer.sprawlopolis.blocks import PRINTABLE, Block
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, HOUSE, Deck
from scorer.sprawlopolis.position import Position
from scorer.sprawlopolis.state import Move, State
from scorer.writing import Stanza, city_text


class Laid(NamedTuple):
    card: int
    cell: Cell
    turned: bool


class Dealt(NamedTuple):
    conditions: Sequence[int]
    moves: Sequence[Laid]
    blocks: dict[Cell, Block]

    def text(self, deck: str = "any") -> str:
        keys = {"game": "sprawlopolis", "conditions": ", ".join(map(str, self.conditions)), "deck": deck}
        return city_text([Stanza(keys, {cell: str(block) for cell, block in self.blocks.items()})])


def deal(deck: Deck, seed: int, cards: int | None = None, pairing: str = HOUSE) -> Dealt:
    """Each game draws its own taste for overlap: a covered block weighs a place by ½ up to 3½."""
    rng = random.Random(seed)
    overlap = 0.5 * 7 ** rng.random()
    order = rng.sample(list(deck.cards), len(deck.cards))
    conditions = [deck.back_of(face, pairing) for face in order[:CONDITIONS_IN_PLAY]]
    position = Position.dealt(deck, State({}, []), order[CONDITIONS_IN_PLAY:][:cards])
    while not position.over:
        spots = position.spots()
        weights = [overlap ** sum(cell in position.state.blocks for cell in square(spot)) for spot in spots]
        position = position.play(Move(position.hand[0], *rng.choices(spots, weights)[0], rng.random() < 0.5))
    moves = [Laid(move.card, move.spot, move.turned) for move in position.moves]
    return Dealt(conditions, moves, dict(position.state.blocks))


def mistype(game: Dealt, seed: int) -> Dealt:
    """One block becomes another that a card could show, so that only the search can tell."""
    rng = random.Random(f"slip {seed}")
    cell = rng.choice(sorted(game.blocks))
    wrong = rng.choice([block for block in PRINTABLE if block != game.blocks[cell]])
    return game._replace(blocks={**game.blocks, cell: wrong})
