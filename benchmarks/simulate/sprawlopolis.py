"""Deals legal games of Sprawlopolis or a sibling, from sprawling to heavily overlapped."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorer.database.load import load
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, square
from scorer.opolis.blocks import Block
from scorer.opolis.deck import CONDITIONS_IN_PLAY, HOUSE, RETAIL, Deck
from scorer.opolis.game import of_family
from scorer.opolis.position import Position
from scorer.opolis.state import Move, State

GAME = of_family(load().game("sprawlopolis"))


class Laid(NamedTuple):
    card: int
    cell: Cell
    turned: bool


class Dealt(NamedTuple):
    conditions: Sequence[int]
    moves: Sequence[Laid]
    blocks: dict[Cell, Block]
    game: str = GAME.name
    order: Sequence[int] = ()  # By the numbers on the backs, for a game that was played from a hand.

    def text(self, deck: str = "") -> str:
        keys = {"game": self.game, "conditions": ", ".join(map(str, self.conditions)), "deck": deck}
        keys |= {"order": ", ".join(map(str, self.order))} if self.order else {}
        return city_text([Stanza(keys, {cell: str(block) for cell, block in self.blocks.items()})])


def deal(deck: Deck, seed: int, cards: int | None = None, pairing: str = HOUSE) -> Dealt:
    """Each game draws its own taste for overlap: a covered block weighs a place by ½ up to 3½."""
    rng = random.Random(seed)
    overlap = 0.5 * 7 ** rng.random()
    order = rng.sample(list(deck.cards), len(deck.cards))
    conditions = [deck.back_of(face, pairing) for face in order[:CONDITIONS_IN_PLAY]]
    position = Position.dealt(deck, State(deck.ruleset, {}, []), order[CONDITIONS_IN_PLAY:][:cards])
    return Dealt(conditions, *_played(position, rng, overlap, lambda hand: hand[0]), deck.ruleset.name)


def from_a_hand(deck: Deck, conditions: Sequence[int], order: Sequence[int], seed: int) -> Dealt:
    """A game of this deal, in the retail pairing, that lays any card of the hand."""
    rng = random.Random(f"hand {seed}")
    position = Position.dealt(deck, State(deck.ruleset, {}, []), [deck.face_behind(back, RETAIL) for back in order])
    return Dealt(conditions, *_played(position, rng, 0.5 * 7 ** rng.random(), rng.choice), deck.ruleset.name, order)


def _played(
    position: Position, rng: random.Random, overlap: float, choose: Callable[[Sequence[int]], int]
) -> tuple[list[Laid], dict[Cell, Block]]:
    while not position.over:
        spots = position.spots()
        weights = [overlap ** sum(cell in position.state.blocks for cell in square(spot)) for spot in spots]
        move = Move(choose(position.hand), *rng.choices(spots, weights)[0], rng.random() < 0.5)
        position = position.play(move) if position.allows(move) else position
    return [Laid(move.card, move.spot, move.turned) for move in position.moves], dict(position.state.blocks)


def mistype(game: Dealt, seed: int) -> Dealt:
    """One block becomes another that a card could show, so that only the search can tell."""
    rng = random.Random(f"slip {seed}")
    cell = rng.choice(sorted(game.blocks))
    wrong = rng.choice(
        [
            block
            for block in load().deck(of_family(load().game(game.game))).ruleset.printable_blocks()
            if block != game.blocks[cell]
        ]
    )
    return game._replace(blocks={**game.blocks, cell: wrong})
