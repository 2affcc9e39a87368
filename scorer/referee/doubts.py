"""What a photo left unsure, and what a referee may still say of such a table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell
from scorer.results import Check, Problem

CITY = "city"  # Cards may be missing, at no cell that can be named.
CLAIM = "claim"  # Something that came with the table may be a claim, and is not its score.


class Doubt(NamedTuple):
    """About one grid: a player's, or the table's."""

    player: str | None
    cells: Sequence[Cell]  # An unsure empty cell may lie outside the grid.
    parts: Sequence[str]  # CITY, CLAIM, or a key such as `conditions`.

    @property
    def fact(self) -> Fact:
        things = [Fact("unsure-cells", cells=self.cells)] * bool(self.cells)
        things += (Fact(f"unsure-{part}") for part in self.parts if part != CLAIM)
        photo = Fact("unsure", things=things)
        sentences = [photo if self.player is None else Fact("whose", player=self.player, what=photo)] * bool(things)
        return Fact("sentences", sentences=sentences + [Fact("unsure-claim")] * (CLAIM in self.parts))


def doubted(check: Check, doubts: Sequence[Doubt], firm_rules: Collection[str]) -> Check:
    """Never valid. A problem that a wrong guess could have caused is shown, but convicts nobody."""

    doubts = [doubt for doubt in doubts if doubt.cells or {*doubt.parts} != {CLAIM}]

    def stands(problem: Problem) -> bool:
        values = problem.fact.values
        bearing = [d for d in doubts if problem.player in (None, d.player) or values.get("across_players")]
        if problem.rule in firm_rules or (problem.rule == "claim-line" and values["line"] in firm_rules):
            return not any(set(d.cells) & set(problem.cells) or values.get("key") in d.parts for d in bearing)
        return not bearing

    return check._replace(
        illegal=[*filter(stands, check.illegal)],
        wrong_claims=[*filter(stands, check.wrong_claims)],
        doubtful=[problem for problem in check.problems if not stands(problem)],
        undecided=Fact("unsure-table"),
    )
