"""The build proof: finds a build of a city, or shows where none can exist."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from scorer.grid import Cell
from scorer.opolis.blocks import Block, Grid
from scorer.opolis.deck import Card
from scorer.opolis.proof.formula import Formula
from scorer.opolis.ruleset import Ruleset
from scorer.opolis.state import Move
from scorer.results import OutOfTime

# With cells left open, a wrong order is a counting puzzle that can keep the solver for minutes.
_EXPLAINING_A_DEAL = 0.5


class Refutation(NamedTuple):
    cells: Sequence[Cell]  # No build shows all of these as typed. Empty if the outline itself is impossible.
    slips: Mapping[Cell, Block]  # Each change alone makes the city buildable. `combined` puts the likeliest first.


def prove(
    ruleset: Ruleset, city: Grid, cards: Sequence[Card], played: int, deadline: float, dealt: bool = False
) -> list[Move] | Callable[[], Refutation]:
    """A build of `played` of these cards, or else a function that finds out why there is none. Raises OutOfTime."""
    formula = Formula(city, cards, played, deadline, dealt, ruleset.never_meet)
    typed = {cell: formula.shows(cell, block) for cell, block in sorted(city.items())}
    return (
        formula.build() if formula.holds([*typed.values()]) else partial(_explain, formula, typed, city, ruleset, dealt)
    )


def _explain(formula: Formula, typed: Mapping[Cell, int], city: Grid, ruleset: Ruleset, dealt: bool) -> Refutation:
    """If time runs out, the explanation is rougher, but the verdict stands."""
    if dealt:
        formula.hurry(_EXPLAINING_A_DEAL)
    conflict = formula.conflict()
    cells = [cell for cell, literal in typed.items() if literal in conflict]
    slips: dict[Cell, Block] = {}
    with suppress(OutOfTime):
        for cell in cells:
            if block := _repair(formula, typed, cell, city[cell], ruleset):
                slips[cell] = block
        if not slips:
            cells = _unexplained(formula, typed)
    return Refutation(cells, slips)


def combined(refutations: Sequence[Refutation], city: Grid) -> Refutation:
    """For a city that may be built of any one of several sets of cards: all slips, or else the fewest cells."""
    slips: dict[Cell, Block] = {}
    every = (slip for found in refutations for slip in found.slips.items())
    for cell, block in sorted(every, key=lambda slip: _distance(city[slip[0]], slip[1])):
        slips.setdefault(cell, block)
    return Refutation(sorted(slips) or min((found.cells for found in refutations), key=len), slips)


def _distance(typed: Block, meant: Block) -> int:
    """Roughly how many keystrokes differ."""
    return 2 * (typed.zone != meant.zone) + len(set(typed.text[1:]) ^ set(meant.text[1:]))


def _repair(formula: Formula, typed: Mapping[Cell, int], cell: Cell, block: Block, ruleset: Ruleset) -> Block | None:
    """The block nearest to the typed one with which the city can be built."""
    rest = [literal for other, literal in typed.items() if other != cell]
    if not formula.holds(rest):
        return None
    options = sorted(ruleset.printable_blocks(), key=lambda option: _distance(block, option))
    return next((option for option in options if formula.holds([formula.shows(cell, option), *rest])), None)


def _unexplained(formula: Formula, typed: Mapping[Cell, int]) -> list[Cell]:
    """A minimal set of cells without which the rest can be built."""
    kept = dict(typed)
    while not formula.holds([*kept.values()]):
        conflict = formula.conflict()
        if not conflict:
            return []
        kept = {cell: literal for cell, literal in kept.items() if literal not in conflict}
    for cell, literal in typed.items():
        if cell not in kept and formula.holds([literal, *kept.values()]):
            kept[cell] = literal
    return [cell for cell in typed if cell not in kept]
