"""A table as the page holds it while it is entered, and the help that a game gives there and in the terminal.

A game's help is its `Game.entering`. A game with none is typed in as a city file.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.grid import Cell, extent
from scorer.results import Score

DeckT = TypeVar("DeckT")
StateT = TypeVar("StateT")
Hints = dict[str, object]
ROW, MORE = "(row)", "(more)"  # Among the keys that a game asks for: a row of its grid, and whatever else may be said.


@dataclass
class EnteredPart:
    """The keys and the grid of the whole table, or of one player. Cells may be any whole numbers."""

    keys: dict[str, str] = field(default_factory=dict)
    grid: dict[Cell, str] = field(default_factory=dict)
    marks: dict[str, list[Cell]] = field(default_factory=dict)  # The keys that name cells.
    counts: dict[str, dict[str, int]] = field(default_factory=dict)  # A game's own numbers, such as tokens by round.
    id: str = ""
    name: str = ""
    wins: bool = False
    absent: bool = False  # The player is left out of the city file.

    @property
    def offset(self) -> Cell:
        """What to add to a place in a report, to get the cell here."""
        rows, columns = extent(self.grid)
        return rows.start - 1, columns.start - 1


class Entered(NamedTuple):
    game: str
    shared: EnteredPart
    players: list[EnteredPart]
    laid: int | None = None  # How many cards are laid, in a game that is played on the page.


class TileLook(NamedTuple):
    name: str  # As it is read aloud.
    art: str = ""  # Which of the palette's pictures it uses.
    colour: str = ""
    label: str = ""
    corner: str = ""  # A number that its card shows beside the name.


class Entering(NamedTuple, Generic[DeckT, StateT]):
    palette: Callable[[DeckT], Sequence[str]] = lambda deck: ()  # The tiles to tap.
    look: Callable[[str, DeckT], TileLook] = lambda text, deck: TileLook(text, label=text)  # May raise BadCell.
    offers: Callable[[DeckT], Mapping[str, object]] = lambda deck: {}  # Its own part of the catalogue.
    to_keys: Callable[[Entered, DeckT], None] = lambda *_: None  # Prepares an entry for its city file.
    from_keys: Callable[[Entered, DeckT, StateT], None] = lambda *_: None  # The reverse of `to_keys`.
    hints: Callable[[Entered, DeckT, StateT | None, Score | None], Hints] = lambda *_: {}  # Sent with each score.
    # The keys of a finished table, in order, each with its question: a label, and below it how to answer.
    asks: Callable[[DeckT], Mapping[str, Fact]] = lambda deck: {}
    sample: Callable[[DeckT], Sequence[Stanza]] = lambda deck: [Stanza({})]  # A valid table, as people would type it.


def cell_name(cell: Cell) -> str:
    """A cell as the page writes it, such as "2,-1"."""
    return f"{cell[0]},{cell[1]}"
