"""Deals legal Sprawlopolis games, from sprawling to heavily overlapped."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from scorer.grid import Cell, around, square
from scorer.sprawlopolis.blocks import PRINTABLE, Block
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, Deck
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


def deal(deck: Deck, seed: int, cards: int | None = None) -> Dealt:
    """Each game draws its own taste for overlap: a covered block weighs a place by ½ up to 3½."""
    rng = random.Random(seed)
    overlap = 0.5 * 7 ** rng.random()
    order = rng.sample(list(deck.cards), len(deck.cards))
    blocks: dict[Cell, Block] = {}
    moves = []
    for number in order[CONDITIONS_IN_PLAY:][:cards]:
        reach = [*blocks, *around(blocks)] or [(0, 0)]
        spots = sorted({spot for row, column in reach for spot in square((row - 1, column - 1))})
        weights = [overlap ** sum(cell in blocks for cell in square(spot)) for spot in spots]
        move = Laid(number, rng.choices(spots, weights)[0], rng.random() < 0.5)
        blocks.update(zip(square(move.cell), deck.cards[number].shows(move.turned), strict=True))
        moves.append(move)
    return Dealt(order[:CONDITIONS_IN_PLAY], moves, blocks)


def mistype(game: Dealt, seed: int) -> Dealt:
    """One block becomes another that a card could show, so that only the search can tell."""
    rng = random.Random(f"slip {seed}")
    cell = rng.choice(sorted(game.blocks))
    wrong = rng.choice([block for block in PRINTABLE if block != game.blocks[cell]])
    return game._replace(blocks={**game.blocks, cell: wrong})
