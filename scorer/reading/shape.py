"""What a game tells the reader about its city file."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorer.reading.columns import EMPTY
from scorer.reading.lines import Text


class FileShape(NamedTuple):
    table_keys: Sequence[str]
    player_keys: Sequence[str]
    grid_per_player: bool
    cell_like: str  # A pattern for words that are cells, or slips for cells.
    widest: int = 0  # If a legal row has at most so many cells, one that has them all hides no empty one.
    spelt_out: Callable[[Sequence[Text]], list[Text]] = list  # Turns rows that are drawn, not typed, into words.
    # Table keys that came after release 1, and take only numbers. With other words they are still free text.
    exact_keys: Sequence[str] = ()

    def is_cell_like(self, word: str) -> bool:
        return word in EMPTY or re.fullmatch(self.cell_like, word, re.IGNORECASE) is not None
