"""What lies on a Sprawlopolis table."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.claims import Claims
from scorer.sprawlopolis.blocks import Grid
from scorer.sprawlopolis.city import READINGS, Rulings
from scorer.sprawlopolis.deck import Card

CHOICES = {"difficulty": ("normal", "easy", "hard"), **READINGS, "deck": ("any", "citydeck")}


class State(NamedTuple):
    blocks: Grid
    conditions: Sequence[Card]
    difficulty: str
    rulings: Rulings
    deck: str
    players: str
    claims: Claims
