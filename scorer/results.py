"""What scoring and checking give back, in the same shape for every game. It is all facts, and no words."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell


class Part(NamedTuple):
    """Points, why, and the cells behind them."""

    points: int
    reason: Fact | None
    cells: Sequence[Cell] = ()
    things: Sequence[Sequence[Cell]] = ()  # The cells of each thing that was counted, such as a road or a row.


class Line(NamedTuple):
    """One line of a score pad. `parts` itemises it, where it has several items."""

    id: str
    label: Fact
    points: int
    reason: Fact | None = None
    cells: Sequence[Cell] = ()
    parts: Sequence[Part] = ()
    brief: Fact | None = None  # What is worth saying of it, beside a pad of several players.


class Result(NamedTuple):
    player: str
    total: int
    lines: Sequence[Line]


class Note(NamedTuple):
    """More of the story than the lines tell: a ranking, the influence rounds, another ruling."""

    heading: Fact
    lines: Sequence[Fact]
    is_detail: bool = False  # Whether a short result can do without it.


class Score(NamedTuple):
    results: Sequence[Result]
    winners: Sequence[str]
    outcome: Fact
    warnings: Sequence[Fact] = ()
    notes: Sequence[Note] = ()
    target: int | None = None
    extra: Mapping[str, object] = {}  # The game's own JSON keys.
    over: bool = True  # False if the table itself shows a game in progress.


class Problem(NamedTuple):
    """A broken rule or a wrong claim."""

    fact: Fact
    cells: Sequence[Cell] = ()
    player: str | None = None

    @property
    def rule(self) -> str:
        """Its public id: its fact's, unless a value gives another."""
        return str(self.fact.values.get("rule") or self.fact.key)

    @property
    def message(self) -> Fact:
        return self.fact if self.player is None else Fact("whose", player=self.player, what=self.fact)


class Step(NamedTuple):
    """One move of a build: its JSON, its fact, and what it puts on the table."""

    move: Mapping[str, object]
    fact: Fact
    lays: Mapping[Cell, str]


class Check(NamedTuple):
    """What a referee found. `undecided` says why there is no answer."""

    illegal: Sequence[Problem] = ()
    wrong_claims: Sequence[Problem] = ()
    build: Sequence[Step] | None = None
    undecided: Fact | None = None
    doubtful: Sequence[Problem] = ()  # Found, but perhaps only because an unsure cell was guessed wrongly.
    pairing: str = ""  # In a game whose cards have two sides: the `deck` that the build is from.
    claim: str = ""  # What came of the claims: "none", "matched", "wrong" or "unchecked".
    on_trust: Sequence[Fact] = ()  # What the table cannot show to be true.

    @property
    def problems(self) -> list[Problem]:
        return [*self.illegal, *self.wrong_claims]

    @property
    def remarks(self) -> list[Fact]:
        """All that stands between the table and `valid`."""
        doubtful = [Fact("as-read", problem=problem.message) for problem in self.doubtful]
        return [*(problem.message for problem in self.problems), *filter(None, [self.undecided]), *doubtful]

    @property
    def checked(self) -> list[Fact]:
        """Which pairing built the city, and what came of the claims. A wrong one is among the problems."""
        pairing = [Fact(f"verdict.built-{self.pairing}")] if self.build and self.pairing else []
        return pairing + ([Fact(f"verdict.claim-{self.claim}")] if self.claim not in ("", "wrong") else [])

    @property
    def verdict(self) -> str:
        if self.illegal:
            return "illegal"
        if self.wrong_claims:
            return "wrong-claim"
        return "undecided" if self.undecided else "valid"


def problem(id: str, cells: Sequence[Cell] = (), /, **values: object) -> Problem:
    return Problem(Fact(id, cells=cells, **values), cells)


def summed(player: str, lines: Sequence[Line]) -> Result:
    return Result(player, sum(line.points for line in lines), lines)


def itemised(id: str, label: Fact, parts: Sequence[Part], nothing: Fact | None = None) -> Line:
    """A line that is the sum of its parts."""
    cells = sorted({cell for part in parts for cell in part.cells})
    reason = Fact("parts", parts=[part.reason for part in parts]) if parts else nothing
    return Line(id, label, sum(part.points for part in parts), reason, cells, parts)


class Unscorable(Exception):
    """The table lacks something that its score needs."""

    def __init__(self, fact: Fact) -> None:
        self.fact = fact


class OutOfTime(Exception):
    """A search reached its deadline."""


def check_deadline(deadline: float) -> None:
    if time.monotonic() >= deadline:
        raise OutOfTime


def out_of_time(time_limit: float) -> Fact:
    return Fact("out-of-time", seconds=f"{time_limit:g}")
