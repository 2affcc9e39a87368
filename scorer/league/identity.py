"""Tells whether two tables are the same, however they lie and whatever is written beside them."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from scorer.grid import Cell, trimmed
from scorer.referee import Report
from scorer.views import Tile

Cells = frozenset[tuple[Cell, str, str]]  # Each cell's place, what is on it, and the sides that its road reaches.
_QUARTER_TURN, _MIRROR = str.maketrans("nesw", "eswn"), str.maketrans("ew", "we")
_DISTINCTIVE_CARDS = 3  # Two games with no city hardly ever end with so many cards alike.


def normalised_name(name: str) -> str:
    """A Mac writes the ë of Zoë as two characters, and other systems as one."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def names_in(team: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;&+/]| and ", team, flags=re.IGNORECASE) if name.strip()]


def team_key(players: str) -> Hashable:
    """Equal for the same names: `Ada, Ben` and `ben & ada` are one team."""
    return frozenset(names_in(unicodedata.normalize("NFKC", normalised_name(players).casefold()))) or players


class TableIdentity(NamedTuple):
    result: Hashable  # The game and its settings, and each player's points.
    cities: frozenset[tuple[Hashable, Cells]]  # By owner, each turned to one standard position.
    mirrored: frozenset[tuple[Hashable, Cells]]
    hands: frozenset[tuple[Hashable, str]]  # For a table with no city: the cards that it names, by player.

    @property
    def is_distinctive(self) -> bool:
        """Whether it says enough that another game would not look the same."""
        return bool(self.cities) or len(self.hands) >= _DISTINCTIVE_CARDS

    def key(self, when: Hashable) -> Hashable:
        """Equal for the same table. Without a city, it must also have been played at the same time."""
        return self.result, self.cities or (self.hands, when)

    def mirrors(self, other: "TableIdentity") -> bool:
        return self.cities != other.cities and self.mirrored == other.cities


def identity_of(report: Report) -> TableIdentity:
    table, score, _ = report
    boards = {team_key(board.player or ""): trimmed(board.tiles) for board in table.boards if board.tiles}
    cells = {owner: _cells(tiles) for owner, tiles in boards.items()}
    points = frozenset((team_key(r.player), line.id, line.points) for r in score.results for line in r.lines)
    hands = (
        (team_key(stanza.keys["player"]), word)
        for stanza in table.stanzas[1:]
        for word in stanza.keys.get("hand", "").split()
        if table.game.file_shape.is_cell_like(word) and not word.isdigit()
    )
    return TableIdentity(
        (table.game.name, table.stanzas[0].keys.get("difficulty"), points),
        frozenset((owner, _standard(own)) for owner, own in cells.items()),
        frozenset((owner, _standard(_mirrored(own))) for owner, own in cells.items()),
        frozenset(() if boards else hands),
    )


_Grid = Mapping[Cell, tuple[str, str]]


def _cells(tiles: Mapping[Cell, Tile]) -> _Grid:
    return {cell: (tile.text.replace(tile.road, ""), tile.road) for cell, tile in tiles.items()}


def _mirrored(grid: _Grid) -> _Grid:
    return {(row, -column): (what, sides.translate(_MIRROR)) for (row, column), (what, sides) in grid.items()}


def _turns(grid: _Grid) -> Iterator[_Grid]:
    for _ in range(4):
        grid = {(column, -row): (what, sides.translate(_QUARTER_TURN)) for (row, column), (what, sides) in grid.items()}
        yield trimmed(grid)


def _standard(grid: _Grid) -> Cells:
    """Of its four turns, the one that sorts first."""
    spelt = (sorted((cell, what, "".join(sorted(sides))) for cell, (what, sides) in t.items()) for t in _turns(grid))
    return frozenset(min(spelt))
