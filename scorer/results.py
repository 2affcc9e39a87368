"""What scoring and checking give back, in the same shape for every game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorer.grid import Cell


class Part(NamedTuple):
    """Points, why, and the cells behind them."""

    points: int
    reason: str
    cells: Sequence[Cell] = ()


class Line(NamedTuple):
    """One line of a score pad. `parts` itemises it, where it has several items."""

    id: str
    label: str
    points: int
    reason: str = ""
    cells: Sequence[Cell] = ()
    parts: Sequence[Part] = ()


class Result(NamedTuple):
    player: str
    total: int
    lines: Sequence[Line]


class Note(NamedTuple):
    """More of the story than the lines tell: a ranking, the influence rounds, another ruling."""

    heading: str
    lines: Sequence[str]


class Score(NamedTuple):
    results: Sequence[Result]
    winners: Sequence[str]
    outcome: str
    warnings: Sequence[str] = ()
    notes: Sequence[Note] = ()
    target: int | None = None
    extra: Mapping[str, Any] = {}  # The game's own JSON keys.


class Problem(NamedTuple):
    rule: str
    message: str
    cells: Sequence[Cell] = ()
    player: str | None = None


class Step(NamedTuple):
    """One move of a build: its JSON, its words, and what it puts on the table."""

    move: Mapping[str, Any]
    text: str
    lays: Mapping[Cell, str]


class Check(NamedTuple):
    """What a referee found. `undecided` says why a search ended without an answer."""

    illegal: Sequence[Problem] = ()
    wrong_claims: Sequence[Problem] = ()
    build: Sequence[Step] | None = None
    undecided: str = ""

    @property
    def problems(self) -> list[Problem]:
        return [*self.illegal, *self.wrong_claims]

    @property
    def verdict(self) -> str:
        if self.illegal:
            return "illegal"
        if self.wrong_claims:
            return "wrong-claim"
        return "undecided" if self.undecided else "valid"


def summed(player: str, lines: Sequence[Line]) -> Result:
    return Result(player, sum(line.points for line in lines), lines)


def itemised(id: str, label: str, parts: Sequence[Part], nothing: str) -> Line:
    """A line that is the sum of its parts."""
    cells = sorted({cell for part in parts for cell in part.cells})
    reason = "; ".join(part.reason for part in parts) or nothing
    return Line(id, label, sum(part.points for part in parts), reason, cells, parts)


class OutOfTime(Exception):
    """A search reached its deadline."""


def out_of_time(time_limit: float) -> str:
    return f"The search did not finish in {time_limit:g} s. Allow more with --time-limit."
