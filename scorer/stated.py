"""What people state about a table, beside its cards: its deck, their claims and their doubts.

The reader reports these as it finds them. Claims are compared with the score here, alike in every game.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell
from scorer.results import Problem, Result, Score, problem

TOTAL = "total"
Claims = Mapping[str, int]  # Claimed points, by line id or TOTAL.

CITY = "city"  # In a doubt: cards may be missing, at no cell that can be named.
CLAIM = "claim"  # In a stored table's doubt: something that came with it may be a wrong claim.


class Stated(StrEnum):
    """Which deck a table says that it used, in a game whose own deck is a house deck."""

    NONE = ""  # House values apply, but may be overridden, with a warning.
    HOUSE = "citydeck"  # Anything that the house deck lacks is illegal.
    RETAIL = "retail"


class Doubt(NamedTuple):
    """What is unsure in one grid: a player's, or the table's."""

    player: str | None
    cells: Sequence[Cell]  # An unsure empty cell may lie outside the grid.
    parts: Sequence[str]  # CITY, CLAIM, or a key such as `conditions`.

    @property
    def is_about_cards(self) -> bool:
        return bool(self.cells) or {*self.parts} != {CLAIM}

    @property
    def fact(self) -> Fact:
        things = [Fact("unsure-cells", cells=self.cells)] if self.cells else []
        things += (Fact(f"unsure-{part}") for part in self.parts if part != CLAIM)
        sentences = []
        if things:
            photo = Fact("unsure", things=things)
            sentences.append(photo if self.player is None else Fact("whose", player=self.player, what=photo))
        if CLAIM in self.parts:
            sentences.append(Fact("unsure-claim"))
        return Fact("sentences", sentences=sentences)


def _compared(claimed: int, points: int) -> dict[str, object]:
    gap = Fact("too-high" if claimed > points else "too-low", by=abs(claimed - points))
    return {"claimed": claimed, "points": points, "gap": gap}


def wrong_claims(claims: Claims, result: Result, named: bool = True) -> list[Problem]:
    problems = []
    if claims.get(TOTAL, result.total) != result.total:
        problems.append(problem("claim-total", **_compared(claims[TOTAL], result.total)))
    for line in result.lines:
        if claims.get(line.id, line.points) != line.points:
            values = _compared(claims[line.id], line.points)
            problems.append(problem("claim-line", line.cells, line=line.id, label=line.label, **values))
    return [found._replace(player=result.player if named else None) for found in problems]


def wrong_winner(claimed: Sequence[str], score: Score) -> list[Problem]:
    if not claimed or set(claimed) == set(score.winners):
        return []
    return [problem("claim-winner", claimed=claimed, outcome=score.outcome)]
